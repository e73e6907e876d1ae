// The lanes of the sea, each in the colour of its speed. The arrows say the same by their number.
import { html } from "../../base/html.js";
import { centre, hexagon, RADIUS } from "../model/geometry.js";

/** @import { Board } from "../../net/wire.js" */

/** A board of one's own may have faster lanes, which look like the fastest of these. */
const SPEEDS = [1, 2, 3];

/** @param {{ board: Board }} props */
export function Lanes({ board }) {
  const sea = Object.keys(board.hexes).filter((hex) => board.hexes[hex].currents);
  const speeds = sea.map((hex) => Math.min(speedAt(board, hex), SPEEDS.length));
  return SPEEDS.map((speed) => {
    const hexes = sea.filter((_, index) => speeds[index] === speed);
    const d = hexes.map((hex) => `M${hexagon(RADIUS, centre(board, hex))}z`).join("");
    return html`<path class="lane speed-${speed}" d=${d} />`;
  });
}

/**
 * A fork has two speeds, and takes the colour of the lane that it lies in.
 * @param {Board} board
 * @param {string} name
 */
function speedAt({ hexes }, name) {
  const own = hexes[name];
  const speeds = Object.values(own.currents ?? {});
  if (speeds.length === 1) return speeds[0];
  const lane = Object.values(hexes).filter(({ x }) => x === own.x);
  const others = lane.map(({ currents = {} }) => Object.values(currents));
  return (others.find((counts) => counts.length === 1) ?? speeds)[0];
}
