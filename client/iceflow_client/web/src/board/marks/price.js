// What a way costs. It is dark, with numerals and outlines, so that nobody takes it for loot.
import { classes, html } from "../../base/html.js";

/** @import { Choice } from "../../net/wire.js" */

const [NUMERAL, FIGURE] = [13, 16];

/** @param {Pick<Choice, "cost" | "tolls"> & { lacking?: boolean, y?: number }} props */
export function Price({ cost = {}, tolls, lacking, y = 0 }) {
  const kinds = ["rope", "fish"].filter((kind) => cost[kind]);
  // Both kinds leave no room for the sign.
  const sign = kinds.length > 1 ? 0 : 7;
  const width = sign + kinds.length * (NUMERAL + FIGURE) + 8;
  const left = 4 - width / 2;
  return (
    kinds.length > 0 &&
    html`
      <g transform="translate(0 ${y})">
        <g class=${classes({ price: true, toll: tolls, lacking })}>
          <rect x=${-width / 2} y="-11" width=${width} height="22" rx="8" />
          ${sign > 0 && html`<path d="M${left + 1} 0h4" />`}
          ${kinds.map((kind, index) => {
            const x = left + sign + index * (NUMERAL + FIGURE);
            return html`<text x=${x + NUMERAL / 2} y="7">${cost[kind]}</text
              ><use href="#${kind}-due" x=${x + NUMERAL + FIGURE / 2} />`;
          })}
        </g>
      </g>
    `
  );
}
