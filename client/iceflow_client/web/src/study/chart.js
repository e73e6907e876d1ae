import { html } from "../html.js";
import { t } from "../text.js";

/** @import { Analysis, View } from "../wire.js" */

const [WIDTH, HEIGHT, LEFT, MARGIN] = [300, 84, 30, 9];

/** @param {{ view: View, analysis: Analysis, count: number, onPick: (count: number) => void }} props */
export function Chart({ view, analysis: { standings, turning_points }, count, onPick }) {
  const last = standings.length - 1;
  /** @param {number} index */
  const x = (index) => (index / (last || 1)) * WIDTH;
  /** @param {number} chance */
  const y = (chance) => (1 - chance) * HEIGHT;
  const shown = Math.max(
    standings.findLastIndex((each) => each.step_count <= count),
    0,
  );
  const turn = x(1);

  /** @param {number} seat */
  const line = (seat) => html`
    <g class="colour-${view.colours[seat]}">
      <polyline
        points=${standings.map(({ chances }, index) => `${x(index)},${y(chances[seat])}`).join(" ")}
      />
      <use
        href="#explorer-${view.colours[seat]}"
        transform="translate(${x(shown)} ${y(standings[shown].chances[seat]) + 2}) scale(0.36)"
      />
    </g>
  `;
  return html`
    <svg
      class="chart"
      viewBox="${-LEFT} ${-MARGIN} ${WIDTH + LEFT + MARGIN} ${HEIGHT + 2 * MARGIN}"
      role="img"
      aria-label=${t("study.chart")}
    >
      ${standings.map(
        ({ step_count }, index) =>
          turning_points.includes(step_count) &&
          html`<rect class="turning" x=${x(index - 1)} width=${turn} height=${HEIGHT} />`,
      )}
      ${[0, 0.5, 1].map((level) => html`<path class="level" d="M0 ${y(level)}H${WIDTH}" /><text x="-6" y=${y(level) + 3}>${level * 100}%</text>`)}
      <path class="now" d="M${x(shown)} 0V${HEIGHT}" />
      ${view.seats.map((_, seat) => line(seat))}
      ${standings.map(({ step_count }, index) => html`<rect class="target" x=${x(index) - turn / 2} width=${turn} height=${HEIGHT} onClick=${() => onPick(step_count)} />`)}
    </svg>
  `;
}
