// The marks that show what the selection can do: ghosts, paths and prices.
import { classes, html } from "../html.js";
import { Floe } from "./floe.js";
import { at, bearing, centre, hexagon, PITCH, points, RADIUS, towards } from "./geometry.js";
import { Cargo } from "./pieces.js";
import { aimable, buttons } from "./selection.js";

/** @import { Board, Choice, Counts, Game } from "../wire.js" */
/** @import { Selection } from "./selection.js" */

const RING = hexagon(RADIUS - 3);

/** @param {{ board: Board, game: Game, choices: Choice[], selection: Selection, preview?: Choice }} props */
export function Hints({ board, game, choices, selection, preview }) {
  const { origin, target, turned } = selection;
  const aims = aimable(choices, selection);
  const offered = buttons(choices, selection);
  const drawn = game.decision?.drawn;
  const ready = origin
    ? []
    : choices.filter(({ kind }) => kind === "move").map((choice) => choice.at);
  const picked = preview ?? (target ? offered[0] : undefined);
  const lines = picked ? [picked] : offered.filter(({ side }) => side);

  /**
   * @param {string | undefined} hex
   * @param {unknown} content
   */
  const on = (hex, content) => hex && html`<g transform=${at(centre(board, hex))}>${content}</g>`;
  /** @param {string} look */
  const ring = (look) => html`<polygon class="ring ${look}" points=${RING} />`;

  return html`
    ${[...new Set(ready)].map((hex) => on(hex, ring("ready")))}
    ${on(game.decision?.at, ring("danger")) || on(origin, ring("selected"))}
    ${aims.map(({ kind, at: from, to }) => {
      const floe = kind === "drift" && from && game.floes[from];
      const ghost =
        floe &&
        html`<g class="ghost"
          ><${Floe} board=${board} id=${floe.id} degrees=${floe.turned * 60}
        /></g>`;
      return on(to, [
        ghost,
        ring(classes({ aim: true, picked: to === target, chase: kind === "divert" })),
      ]);
    })}
    ${drawn && on(target, html`<${Floe} board=${board} id=${drawn.id} degrees=${turned * 60} /><${Cargo} items=${drawn.items} />${ring("selected")}`)}
    ${lines.map((choice) => html`<${Course} board=${board} choice=${choice} />`)}
    ${Object.entries(picked?.ropes_left ?? {}).map(([hex, rope]) =>
      on(
        hex,
        html`<g class="ghost" transform="translate(-24 -22) scale(0.8)"
          ><${Cargo} items=${{ rope }}
        /></g>`,
      ),
    )}
    ${priced(aims, picked).map(({ to, cost }) => on(to, html`<${Price} cost=${cost ?? {}} />`))}
  `;
}

/**
 * An arrow along a choice's path, and on over the edge if that is where it goes.
 * @param {{ board: Board, choice: Choice }} props
 */
function Course({ board, choice: { path, to, side, kind } }) {
  if (!path) return null;
  const stops = path.map((hex) => centre(board, hex));
  if (!to && side) stops.push(towards(stops[stops.length - 1], bearing(side), PITCH * 0.8));
  const [first, second] = stops;
  const [before, last] = stops.slice(-2);
  /** @type {(from: typeof first, to: typeof first) => number} */
  const heading = (from, next) => (Math.atan2(next.x - from.x, from.y - next.y) * 180) / Math.PI;
  const tip = towards(last, heading(before, last), -22);
  const line = points([towards(first, heading(first, second), 24), ...stops.slice(1, -1), tip]);
  return html`
    <g class=${classes({ course: true, chase: kind === "divert" })}>
      <polyline class="casing" points=${line} />
      <polyline points=${line} />
      <path d="M0-10 10 8H-10z" transform="${at(tip)} rotate(${heading(before, last)})" />
    </g>
  `;
}

/** @param {{ cost: Counts }} props */
function Price({ cost }) {
  const items = [...Array(cost.rope ?? 0).fill("rope"), ...Array(cost.fish ?? 0).fill("fish")];
  const width = items.length * 23 + 20;
  return html`
    <g class="price" transform="translate(0 -36)">
      <rect x=${-width / 2} y="-12" width=${width} height="24" rx="12" />
      <path d="M${7 - width / 2} 0h7" />
      ${items.map((item, index) => html`<use href="#${item}" transform="translate(${(index - (items.length - 1) / 2) * 23 + 6} 0) scale(0.7)" />`)}
    </g>
  `;
}

/**
 * @param {Choice[]} aims
 * @param {Choice} [picked]
 * @returns {Choice[]} for each hex that costs something to reach, the one way whose price is shown
 */
function priced(aims, picked) {
  /** @param {Choice} choice */
  const size = ({ cost }) => (cost?.rope ?? 0) + (cost?.fish ?? 0);
  const dearestFirst = aims
    .filter(({ kind }) => kind !== "divert")
    .sort((one, other) => size(other) - size(one));
  const shown = new Map(
    [...dearestFirst, ...(picked?.to ? [picked] : [])].map((choice) => [choice.to, choice]),
  );
  return [...shown.values()].filter(size);
}
