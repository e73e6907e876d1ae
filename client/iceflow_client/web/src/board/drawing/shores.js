// Siberia, Alaska and the islands, drawn to fit any board. What there is much of is one path, so
// that a shore costs little to lay out and paint.
import { html } from "../../base/html.js";
import { at, centre, frame, ORIGIN, PITCH, points, quirk, towards } from "../model/geometry.js";

/** @import { Board } from "../../net/wire.js" */
/** @import { Point } from "../model/geometry.js" */

/** How far the coast stands out from a hex's middle, at each quarter of the way to the next. */
const COAST = [51, 38, 17, 38];

/** @param {{ board: Board }} props */
export function Shores({ board }) {
  const names = Object.keys(board.hexes);
  const [west, east] = [names[0], names[names.length - 1]].map((corner) =>
    names.filter((name) => name[0] === corner[0]),
  );
  const land = coast(board, west, 1) + coast(board, east, -1);
  const ashore = [...west, ...east];
  return html`<g class="shores">
    <path class="shallows" d=${land} />
    <path class="breakers" d=${land} transform="translate(0 4)" />
    <path class="shelf" d=${land} transform="translate(0 6)" />
    <path class="snowfield" d=${land} />
    <path class="snowdrifts" d=${ashore.map((name) => snowdrift(board, name)).join("")} />
    <path class="sledge-track" d=${track(board, west, 1) + track(board, east, -1)} />
    ${ashore.map((name) => html`<g transform=${at(centre(board, name))}>${landmark(board, name)}</g>`)}
    ${forest(board, west, 1)}${forest(board, east, -1)}
  </g>`;
}

/** @param {{ name: string }} props around (0, 0), with a flat top for whatever stands on it */
export function Island({ name }) {
  /** @type {(radius: number, rough: number) => Point[]} */
  const outline = (radius, rough) =>
    Array.from({ length: 12 }, (_, index) =>
      towards(
        ORIGIN,
        index * 30,
        radius * ((index % 2 ? 1 : 0.9) - quirk(name, index + radius) * rough),
      ),
    );
  const top = outline(45, 0.1);
  const crevices = top.slice(3, 10).map(({ x, y }) => `M${points([{ x, y: y - 3 }])}v9`);
  return html`<g class="shores">
    <polygon class="breakers" points=${points(top)} transform="translate(0 3) scale(0.9)" />
    <polygon class="crag-side" points=${points(top)} transform="translate(0 5)" />
    <path class="crevices" d=${crevices.join("")} />
    <polygon class="crag-top" points=${points(top)} transform="translate(0 -4)" />
    <path class="snowcap" d="M${rounded(outline(44, 0.28))}z" transform="translate(-2 -9)" />
    <path class="boulders" d="M-33 19l3-9 8-2 5 10zM-16 27l3-6 6 1 2 6zM19-27l4-9 7 2 3 9z" />
  </g>`;
}

/**
 * @param {Board} board
 * @param {string[]} column
 * @param {number} seaward 1 if the sea is to the east, or else -1
 */
function coast(board, column, seaward) {
  const [{ x, y }, box] = [centre(board, column[0]), frame(board)];
  // It begins two hexes north of the board and ends two south, so that no end of it is seen.
  const line = Array.from({ length: (column.length + 4) * COAST.length }, (_, index) => ({
    x: x + seaward * (COAST[index % COAST.length] + quirk(column[0], index) * 9 - 5),
    y: y + (index / COAST.length - 2) * PITCH + quirk(column[0], -index) * 10 - 5,
  }));
  return `M${rounded(line)}H${seaward > 0 ? box.x - 40 : box.x + box.width + 40}V${line[0].y}z`;
}

/** @param {Point[]} corners a path's data that cuts each of them */
const rounded = ([first, ...corners]) =>
  points([first]) +
  corners
    .map((corner, index) => {
      const next = corners[index + 1] ?? corner;
      return `Q${points([corner, { x: (corner.x + next.x) / 2, y: (corner.y + next.y) / 2 }])}`;
    })
    .join("");

/** @type {(board: Board, name: string) => string} */
function snowdrift(board, name) {
  const { x, y } = centre(board, name);
  const start = { x: x - 34 + quirk(name, 3) * 14, y: y + 38 + quirk(name, 4) * 6 };
  return `M${points([start])}q13-11 27-4 9 4 20 1-11 8-24 4-11-3-23-1z`;
}

/** @type {(board: Board, column: string[], seaward: number) => string} from one neighbour to the next */
const track = (board, column, seaward) =>
  column
    .filter((name, row) => [name, column[row + 1] ?? ""].every((each) => inhabited(board, each)))
    .map((name) => `M${points([centre(board, name)])}m0 25q${seaward * -14} 18 0 36`)
    .join("");

/** @type {(board: Board, name: string) => boolean} */
const inhabited = ({ hexes }, name) => ["camp", "station"].includes(hexes[name]?.kind);

/** @type {(board: Board, name: string) => unknown} */
function landmark(board, name) {
  const { kind } = board.hexes[name];
  if (kind === "cliff") {
    const [flip, inland] = [quirk(name, 1) < 0.5 ? -1 : 1, board.hexes[name].x > 0 ? 7 : -7];
    return html`<g
      transform="translate(${inland} 2) scale(${flip} ${0.95 + quirk(name, 2) * 0.35})"
    >
      <path class="snowdrifts" d="M-36 18-25-12l8 9L9-36l10 17 5-5 12 42z" /><use href="#crag" />
    </g>`;
  }
  return html`
    <ellipse class="yard ${kind}" cy="8" rx="37" ry="29" />
    ${
      kind === "camp"
        ? html`<use href="#tent" y="-10" /><path class="logs" d="M-11 29l22 7M11 29l-22 7" />`
        : html`<path class="lamplight" d="M3 9h11l13 22H3z" />
            <path class="smoke" d="M12-31q-5-5 1-8t4-8" /><use href="#hut" y="-8" />`
    }
  `;
}

/**
 * Spruces, between the rows' numbers at the picture's edge.
 * @type {(board: Board, column: string[], seaward: number) => unknown}
 */
function forest(board, column, seaward) {
  const trees = column.flatMap((name) => {
    const { x, y } = centre(board, name);
    return [0, 1].map((nearer) => ({
      x: x - seaward * (56 - nearer * 16 - quirk(name, 5 + nearer) * 5),
      y: y + 20 + nearer * 11 + quirk(name, 7 + nearer) * 9,
    }));
  });
  /** @param {string} shape from a tree's tip */
  const each = (shape) => trees.map((tip) => `M${points([tip])}${shape}`).join("");
  return html`<path class="spruces" d=${each("l6 11h-3l6 9h-4l6 9h-9v4h-4v-4h-9l6-9h-4l6-9h-3z")} />
    <path class="frosting" d=${each("l4 7-4-1-4 2zm-3 13 4 1-7 4zm-1 9 5 1-10 4z")} />`;
}
