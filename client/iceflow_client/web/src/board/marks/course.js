import { html } from "../../base/html.js";
import { at, bearing, centre, PITCH, points, towards } from "../model/geometry.js";

/** @import { Board } from "../../net/wire.js" */
/** @import { Point } from "../model/geometry.js" */

/**
 * An arrow along a path, and on over the edge if that is where it goes.
 * @param {{ board: Board, path?: string[], to?: string, side?: string, look: string }} props
 */
export function Course({ board, path, to, side, look }) {
  if (!path) return null;
  const stops = path.map((hex) => centre(board, hex));
  if (!to && side) stops.push(towards(stops[stops.length - 1], bearing(side), PITCH * 0.8));
  const [first, second] = stops;
  const [before, last] = stops.slice(-2);
  const tip = towards(last, heading(before, last), -26);
  const line = points([towards(first, heading(first, second), 24), ...stops.slice(1, -1), tip]);
  return html`
    <g class="course ${look}">
      <polyline class="casing" points=${line} />
      <polyline points=${line} />
      <path d="M0-10 10 8H-10z" transform="${at(tip)} rotate(${heading(before, last)})" />
    </g>
  `;
}

/** @type {(from: Point, to: Point) => number} */
const heading = (from, to) => (Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI;
