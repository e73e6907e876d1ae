// The eight stages as ports on a sea chart, from Alaska to Siberia.
import { classes, html } from "../../base/html.js";
import { listed, t, translated } from "../../base/text.js";
import { Face } from "./faces.js";

/** @import { Stage } from "../../net/wire.js" */

const [WIDTH, HEIGHT] = [360, 230];
const PORTS = [
  [292, 172],
  [308, 70],
  [238, 42],
  [220, 152],
  [148, 176],
  [146, 62],
  [72, 44],
  [62, 150],
];
const ALASKA = "M360 0H344l-8 18 12 16-4 40 8 24-14 22 10 22 2 46-12 18-22 8-6 16h50z";
const SIBERIA = "M0 0h34l-12 22 8 24-14 30 6 26-12 20 6 50-4 22 22 14 30 6 8 16H0z";
const FLOES =
  "M186 104l14-6 12 7-4 11-16 2zM96 118l12-8 14 4 1 11-17 5zM272 112l9-5 9 5-3 8-11 1zM192 16l10-4 8 6-6 7-10-1zM104 206l10-5 11 5-5 8-12 1z";

/** @param {{ stages: Stage[], shown: Stage, onPick: (level: string) => void }} props */
export function SeaChart({ stages, shown, onPick }) {
  /** @param {number} index of the port that it leaves */
  function leg(index) {
    const [[x, y], [toX, toY]] = [PORTS[index], PORTS[index + 1]];
    const bend = `${(x + toX) / 2 + (toY - y) / 5} ${(y + toY) / 2 + (x - toX) / 5}`;
    const sailed = stages[index].stars[0];
    return html`<path
      class=${classes({ leg: true, sailed })}
      d="M${x} ${y}Q${bend} ${toX} ${toY}"
    />`;
  }
  /** @param {Stage} stage @param {number} index */
  function port({ rung: { level }, character, stars }, index) {
    const [x, y] = PORTS[index];
    const count = stars.filter(Boolean).length;
    const label = [
      translated("bot", character),
      translated("level", level),
      t("voyage.stars", { count }),
    ];
    return html`<li key=${level} style="left:${(100 * x) / WIDTH}%;top:${(100 * y) / HEIGHT}%">
      <button
        aria-pressed=${level === shown.rung.level}
        aria-label=${listed(label)}
        onClick=${() => onPick(level)}
      >
        <${Face} character=${character} /><b>${index + 1}</b>
      </button>
      <span class="stars" aria-hidden="true"
        >${stars.map((met) => html`<${Star} met=${met} />`)}</span
      >
    </li>`;
  }
  return html`<div class="sea-chart">
    <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" aria-hidden="true">
      <path class="land" d="${ALASKA}${SIBERIA}" />
      <path class="ice" d=${FLOES} />
      ${stages.slice(1).map((_, index) => leg(index))}
    </svg>
    <ol>
      ${stages.map(port)}
    </ol>
  </div>`;
}

/** @param {{ met: boolean }} props */
export const Star = ({ met }) =>
  html`<svg class=${classes({ star: true, met })} viewBox="-11 -11 22 22" aria-hidden="true">
    <path d="M0-10L3-3.5L10-2.8L4.7 2L6.2 9L0 5.4L-6.2 9L-4.7 2L-10-2.8L-3-3.5z" />
  </svg>`;
