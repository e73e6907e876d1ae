import { html } from "../../base/html.js";
import { bearing, ORIGIN, points, SIDES, towards } from "../model/geometry.js";

/** @import { Board } from "../../net/wire.js" */

const EDGE = 46;
const TEETH = 3;
const BITE = 9;

/**
 * A floe around (0, 0), turned through `degrees`.
 * @param {{ board: Board, id: number, degrees: number }} props
 */
export function Floe({ board, id, degrees }) {
  const jagged = board.floes[id];
  const outline = points(SIDES.flatMap((side) => edge(side, jagged.includes(side))));
  const turned = { transform: `rotate(${degrees}deg)` };
  return html`
    <g transform="translate(0 4)"
      ><polygon class="floe-side turning" points=${outline} style=${turned}
    /></g>
    <g class="turning" style=${turned}>
      <polygon class="floe-top" points=${outline} />
      <${Jagged} ...${{ board, id }} />
    </g>
  `;
}

/** @param {{ board: Board, id: number }} props */
export const Jagged = ({ board, id }) =>
  board.floes[id].map(
    (side) => html`<polyline class="jagged" points=${points(edge(side, true))} />`,
  );

/**
 * @param {string} side
 * @param {boolean} jagged
 * @returns {import("../model/geometry.js").Point[]} from corner to corner, clockwise
 */
function edge(side, jagged) {
  const heading = bearing(side);
  const start = towards(ORIGIN, heading - 30, EDGE);
  const corners = jagged ? TEETH * 2 : 1;
  return Array.from({ length: corners + 1 }, (_, index) => {
    const along = towards(start, heading + 90, (EDGE * index) / corners);
    return jagged && index % 2 ? towards(along, heading, -BITE) : along;
  });
}
