// The goal and a turn, in three pictures, for those who wait. They are drawn at the board's scale.
import { html } from "../base/html.js";
import { t } from "../base/text.js";
import { Floe } from "../board/drawing/floe.js";
import { at, hexagon, PITCH, RADIUS } from "../board/model/geometry.js";

const HEX = hexagon(RADIUS - 4);
const FLOES = { floes: { 1: [], 2: ["SW"], 3: ["N", "NE"] } };

/** @type {(column: number, row: number) => string} */
const cell = (column, row) => at({ x: 58 + column * RADIUS * 1.5, y: 66 + row * PITCH });

/** @type {(id: number) => unknown} */
const floe = (id) => html`<${Floe} board=${FLOES} id=${id} degrees=${0} />`;

/** @type {(name: string, x: number, y: number, scale: number) => unknown} */
const figure = (name, x, y, scale) =>
  html`<use href="#${name}" transform="translate(${x} ${y}) scale(${scale})" />`;

/** @type {(shaft: string, x: number, y: number, degrees: number) => unknown} */
const arrow = (shaft, x, y, degrees) => html`
  <g class="pointer">
    <path d=${shaft} />
    <path d="M16-13 0 0l16 13" transform="translate(${x} ${y}) rotate(${degrees})" />
  </g>
`;

/** @type {(item: string, x: number, y: number) => unknown} */
const price = (item, x, y) => html`
  <g class="toll" transform="translate(${x} ${y})">
    <rect x="-42" y="-25" width="84" height="50" rx="25" /><path d="M-30 0h13" />
    ${figure(item, 11, 0, 1.5)}
  </g>
`;

const PICTURES = {
  goal: () => html`
    <path class="shore" d="M0 0h104l18 37-18 37 18 36-18 37 18 37-18 36H0z" />
    <path class="shore" d="M340 0h-58l-18 37 18 37-18 36 18 37-18 37 18 36h58z" />
    ${[44, 114, 184].map((y) => figure("tent", 36, y, 1.2))} ${figure("hut", 308, 112, 1.1)}
    ${figure("explorer-0", 80, 44, 1.25)} ${figure("explorer-0", 80, 184, 1.25)}
    <g transform="translate(216 114) scale(0.9)">${floe(1)}${figure("explorer-0", 0, 0, 1.45)}</g>
    ${arrow("M166 114H84", 82, 114, 0)}
  `,
  floe: () => html`
    <polygon class="berth" points=${HEX} transform="translate(104 62)" />
    <g transform="translate(104 62)"
      ><path class="chevrons" d="M-15 2 0-12 15 2M-15 20 0 6l15 14"
    /></g>
    <g transform="translate(104 160)">
      <g class="drifting">${floe(1)}${figure("explorer-0", 0, 0, 1.4)}</g>
    </g>
    ${arrow("M32 160V66", 32, 62, 90)}
    <g transform="translate(244 122)"><g class="rotating">${floe(3)}</g></g>
    ${arrow("M206 60A73 73 0 0 1 304 80", 307, 84, 235)}
  `,
  explorer: () => html`
    ${[
      [0, 0.5, 1],
      [2, 0.5, 1],
      [3, 0, 2],
    ].map(([column, row, id]) => html`<g transform=${cell(column, row + 0.05)}>${floe(id)}</g>`)}
    ${arrow("M262 84 208 114Q133 60 62 112", 58, 115, -35)} ${figure("explorer-0", 286, 66, 1.4)}
    ${price("rope", 272, 168)} ${price("fish", 133, 44)}
  `,
};

export function Primer() {
  return html`
    <ol class="primer" aria-label=${t("primer.title")}>
      ${Object.entries(PICTURES).map(
        ([topic, picture]) => html`
          <li>
            <svg viewBox="0 0 340 220" aria-hidden="true">
              <rect width="340" height="220" fill="url(#deep)" />
              ${picture()}
            </svg>
            <p>
              <strong>${t(`primer.${topic}`)}</strong> <span>${t(`primer.${topic}.text`)}</span>
            </p>
          </li>
        `,
      )}
    </ol>
  `;
}
