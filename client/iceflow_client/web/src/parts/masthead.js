// The game's name, over the strait as seen from the water.
import { html } from "../base/html.js";
import { t } from "../base/text.js";

/** @type {[x: number, y: number, size: number, rider?: string][]} from the far ones to the near */
const FLOES = [
  [176, 62, 0.45],
  [232, 70, 0.75, "bear"],
  [128, 84, 0.85, "explorer-2"],
  [280, 108, 0.95, "explorer-3"],
  [192, 118, 1.1, "explorer-1"],
  [88, 128, 1.15, "explorer-0"],
];
const RIPPLES =
  "M150 100h14M24 128h18M236 142h20M318 138h16M136 150h16M202 84h10M84 68h12M268 62h9";

export function Masthead() {
  return html`
    <div class="masthead">
      <h1>${t("title")}</h1>
      <p>${t("lobby.tagline")}</p>
      <svg viewBox="0 0 360 160" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
        <linearGradient id="strait" x2="0" y2="1">
          <stop stop-color="#1d6fa5" />
          <stop offset="1" stop-color="#0a3a63" />
        </linearGradient>
        <path d="M-900 50h2160v111H-900z" fill="url(#strait)" />
        <path class="ripples" d=${RIPPLES} />
        ${[-150, -96, -44, 8, 56, 322, 376, 430, 490].map((x, n) => html`<use href="#crag" transform="translate(${x} ${n % 2 ? 26 : 32}) scale(${n % 2 ? 1.2 : 0.95})" />`)}
        <path class="bank" d="M-900 54H104l-22 12 6 8-26 10-4 12-58 12-900 30z" />
        <path class="land" d="M-900 49H104l-22 12 6 8-26 10-4 12-58 12-900 30z" />
        <path class="bank" d="M1260 54H284l20 12-6 8 24 12 38 10 900 30z" />
        <path class="land" d="M1260 49H284l20 12-6 8 24 12 38 10 900 30z" />
        ${[
          [62, 52, 0.5],
          [16, 60, 0.58],
          [38, 74, 0.68],
        ].map(
          ([x, y, size]) =>
            html`<use href="#tent" transform="translate(${x} ${y}) scale(${size})" />`,
        )}
        <use href="#hut" transform="translate(334 62) scale(0.75)" />
        ${FLOES.map(floe)}
      </svg>
    </div>
  `;
}

/**
 * @param {(typeof FLOES)[number]} floe
 * @param {number} index
 */
function floe([x, y, size, rider], index) {
  return html`
    <g transform="translate(${x} ${y}) scale(${size})">
      <g class="afloat" style=${{ animationDelay: `${-index * 1.3}s` }}
        ><${OnIce} name=${rider}
      /></g>
    </g>
  `;
}

/**
 * A floe from the side, around (0, 0), and the figure that stands on it.
 * @param {{ name?: string }} props
 */
export function OnIce({ name }) {
  return html`
    <path class="bank" d="M-34 0v6l17 11h34L34 6V0z" />
    <path class="land" d="M-34 0l17-11h34L34 0 17 11h-34z" />
    ${name && html`<use href="#${name}" y=${name === "bear" ? -14 : -18} />`}
  `;
}
