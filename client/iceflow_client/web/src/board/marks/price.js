// What a way costs: a picture of each thing that is paid, on a dark tag that nobody takes for loot.
import { classes, html } from "../../base/html.js";

/** @import { Choice } from "../../net/wire.js" */

const [FIGURE, NUMERAL, SIGN, HEIGHT] = [29, 30, 13, 30];
/** So many pictures fit across a hex. Only a way that cannot be paid for takes more. */
const MOST_PICTURES = 3;

/** @param {Pick<Choice, "cost" | "tolls"> & { lacking?: boolean, y?: number }} props */
export function Price({ cost = {}, tolls, lacking, y = 0 }) {
  const kinds = ["rope", "fish"].filter((kind) => cost[kind]);
  if (kinds.length === 0) return null;
  const each = kinds.flatMap((kind) => Array(cost[kind]).fill(kind));
  const counted = each.length > MOST_PICTURES;
  const [pictures, pitch] = counted ? [kinds, FIGURE + NUMERAL] : [each, FIGURE];
  const sign = pictures.length * pitch < MOST_PICTURES * FIGURE ? SIGN : 0;
  const width = sign + pictures.length * pitch + 8;
  const left = 4 - width / 2;
  return html`
    <g transform="translate(0 ${y}) scale(${sign ? 1.2 : 1})">
      <g class=${classes({ price: true, toll: tolls, lacking })}>
        <rect x=${-width / 2} y=${-HEIGHT / 2} width=${width} height=${HEIGHT} rx="11" />
        ${sign > 0 && html`<path d="M${left + 2} 0h8" />`}
        ${pictures.map((kind, index) => {
          const x = left + sign + index * pitch;
          return html`<use
              href="#${kind}"
              x=${x + FIGURE / 2}
            />${counted && html`<text x=${x + FIGURE + NUMERAL / 2} y="8">×${cost[kind]}</text>`}`;
        })}
      </g>
    </g>
  `;
}
