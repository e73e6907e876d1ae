// The arrows that say which way a hex's current runs, and how far.
import { html } from "../../base/html.js";
import { bearing } from "../model/geometry.js";

/** @import { HexView } from "../../net/wire.js" */

/** @param {{ hex: HexView }} props in the middle of the hex, where nothing else is */
export function Current({ hex: { currents = {} } }) {
  const fork = Object.keys(currents).length > 1;
  return Object.entries(currents).map(([side, count]) => {
    const [width, gap] = fork ? [8, Math.min(8, 21 / count)] : [11, Math.min(12, 44 / count)];
    const d = chevrons(count, width, gap, fork ? -(count - 1) * gap * 0.5 - 13 : 0);
    return html`<path class="arrows" d=${d} transform="rotate(${bearing(side)})" />`;
  });
}

/** @param {{ hex: HexView }} props to one side, clear of what a floe carries */
export function Undertow({ hex: { currents = {} } }) {
  /** @param {string} side */
  const eastward = (side) => Math.sin((bearing(side) * Math.PI) / 180);
  return Object.entries(currents)
    .sort(([one], [other]) => eastward(one) - eastward(other))
    .map(([side, count], index) => {
      const d = chevrons(count, 7, Math.min(8, 26 / count), 0);
      return html`<g transform="translate(${index ? 26 : -26} 0) rotate(${bearing(side)})"
        ><path class="casing" d=${d} /><path class="arrows" d=${d}
      /></g>`;
    });
}

/** @type {(count: number, width: number, gap: number, middle: number) => string} */
function chevrons(count, width, gap, middle) {
  const [first, rise] = [middle + ((count - 1) * gap) / 2 + width / 3, width * 0.7];
  return Array.from(
    { length: count },
    (_, index) => `M${-width} ${first - index * gap}l${width} ${-rise}l${width} ${rise}`,
  ).join("");
}
