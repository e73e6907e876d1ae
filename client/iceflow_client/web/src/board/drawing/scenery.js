// All that never changes: the sea and its currents, the coasts and the islands.
import { html } from "../../base/html.js";
import { t } from "../../base/text.js";
import {
  at,
  bearing,
  centre,
  frame,
  hexagon,
  PITCH,
  points,
  quirk,
  RADIUS,
  towards,
} from "../model/geometry.js";
import { Current } from "./current.js";
import { Lanes } from "./lanes.js";
import { Offing } from "./offing.js";
import { Island, Shores } from "./shores.js";

/** @import { Board, HexView } from "../../net/wire.js" */
/** @typedef {{ board: Board }} Props */

/** @param {Props} props */
export const Sea = ({ board }) =>
  html`<rect ...${frame(board)} fill="url(#deep)" /><${Lanes} board=${board} />`;

/** @param {Props} props */
export function Flow({ board }) {
  const streaks = Object.entries(board.hexes).flatMap(([name, hex]) =>
    currents(hex)
      .slice(0, 1)
      .flatMap(([side]) => [-29, 29].map((aside) => streak(board, name, side, aside))),
  );
  return html`<path class="flow" d=${streaks.join("")} />`;
}

/** @param {Props} props */
export function Land({ board }) {
  const offshore = Object.entries(board.hexes).filter(([, { kind }]) =>
    ["sea", "island"].includes(kind),
  );
  return html`
    <${Offing} board=${board} />
    <${Shores} board=${board} />
    ${offshore.map(([name, hex]) => html`<g transform=${at(centre(board, name))}>${hex.kind === "sea" ? water(hex) : html`<${Island} name=${name} />`}</g>`)}
    <${Labels} board=${board} />
  `;
}

/** @param {HexView} hex */
const water = (hex) => html`
  <polygon class="water" points=${hexagon(RADIUS)} />
  ${hex.source && html`<circle class="source" r="33" />`}
  <${Current} hex=${hex} />
`;

/** @param {Props} props */
function Labels({ board }) {
  const box = frame(board);
  const names = Object.keys(board.hexes);
  const [west, east] = [names[0][0], names[names.length - 1][0]];
  return html`
    <g class="labels">
      ${names.map((name) => {
        const { x, y } = centre(board, name);
        const [column, row] = [name[0], name.slice(1)];
        const coastal = column === west || column === east;
        const heading = coastal ? t(column === west ? "board.west" : "board.east") : column;
        return html`
          ${row === "1" && html`<text class=${coastal ? `country ${column === west ? "west" : "east"}` : "column"} x=${column === west ? box.x + 6 : column === east ? box.x + box.width - 6 : x} y=${box.y + 6} dy="0.8em">${heading}</text>`}
          ${coastal && html`<text class="row ${column === west ? "west" : "east"}" x=${column === west ? box.x + 2 : box.x + box.width - 2} y=${y} dy="0.35em">${row}</text>`}
        `;
      })}
    </g>
  `;
}

/**
 * @param {Board} board
 * @param {string} name
 * @param {string} side
 * @param {number} aside how far from the middle of the hex the streak runs
 */
function streak(board, name, side, aside) {
  const heading = bearing(side);
  const middle = towards(centre(board, name), heading + 90, aside + quirk(name, aside) * 8 - 4);
  const start = towards(middle, heading, -PITCH * (0.2 + quirk(name, aside + 1) * 0.4));
  const bend = towards(middle, heading + 90, 7);
  return `M${points([start])}Q${points([bend, towards(start, heading, PITCH * 0.8)])}`;
}

/** @param {HexView} hex */
function currents(hex) {
  return Object.entries(hex.currents ?? {});
}
