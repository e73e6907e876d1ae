import { html } from "../base/html.js";
import { nameOf, t } from "../base/text.js";
import { SeatIcon } from "../parts/art.js";
import { explorerOf } from "../parts/outfits.js";
import { chancesInWords, indexAt, turnAt } from "./standings.js";

/** @import { Analysis, View } from "../net/wire.js" */

const [WIDTH, HEIGHT, LEFT, MARGIN, BELOW] = [300, 84, 30, 9, 14];
const MOST_TICKS = 7;

/** @param {{ view: View, analysis: Analysis, count: number, onPick: (count: number) => void }} props */
export function Chart({ view, analysis: { standings, turning_points }, count, onPick }) {
  const last = standings.length - 1;
  /** @param {number} index */
  const x = (index) => (index / (last || 1)) * WIDTH;
  /** @param {number} chance */
  const y = (chance) => (1 - chance) * HEIGHT;
  const shown = indexAt(standings, count);
  const turn = x(1);
  const every = [1, 2, 5, 10, 20, 50, 100].find((gap) => last / gap <= MOST_TICKS) ?? 100;
  const ticks = standings.flatMap(({ seat }, index) =>
    seat !== undefined && turnAt(standings, index) % every === 0 ? index : [],
  );

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const counts = standings.map((each) => each.step_count);
    const [back, on] = [
      counts.filter((each) => each < count).pop(),
      counts.find((each) => each > count),
    ];
    /** @type {Record<string, number | undefined>} */
    const keys = {
      ArrowLeft: back,
      ArrowDown: back,
      ArrowRight: on,
      ArrowUp: on,
      Home: counts[0],
      End: counts[last],
    };
    if (!(event.key in keys)) return;
    event.preventDefault();
    onPick(keys[event.key] ?? count);
  }

  /** @param {number} seat */
  const line = (seat) => html`
    <g class="colour-${view.colours[seat]}">
      <polyline
        points=${standings.map(({ chances }, index) => `${x(index)},${y(chances[seat])}`).join(" ")}
      />
      <use
        href="#${explorerOf(view, seat)}"
        transform="translate(${x(shown)} ${y(standings[shown].chances[seat]) + 2}) scale(0.36)"
      />
    </g>
  `;
  return html`
    <svg
      class="chart"
      viewBox="${-LEFT} ${-MARGIN} ${WIDTH + LEFT + MARGIN} ${HEIGHT + MARGIN + BELOW}"
      role="slider"
      tabindex="0"
      aria-valuemin="0"
      aria-valuemax=${last}
      aria-valuenow=${shown}
      aria-valuetext="${t("study.after", { turn: turnAt(standings, shown) })}: ${chancesInWords(view, standings[shown])}"
      onKeyDown=${onKeyDown}
      aria-label=${t("study.chart")}
    >
      ${standings.map(
        ({ step_count, seat }, index) =>
          seat !== undefined &&
          turning_points.includes(step_count) &&
          html`<rect class="turning" x=${x(index - 1)} width=${turn} height=${HEIGHT} />`,
      )}
      ${[0, 0.5, 1].map((level) => html`<path class="level" d="M0 ${y(level)}H${WIDTH}" /><text x="-6" y=${y(level) + 3}>${level * 100}%</text>`)}
      <text x="-6" y=${HEIGHT + BELOW - 2}>${t("study.turn")}</text>
      ${ticks.map((index) => html`<text class="tick" x=${x(index)} y=${HEIGHT + BELOW - 2}>${turnAt(standings, index)}</text>`)}
      <path class="now" d="M${x(shown)} 0V${HEIGHT}" />
      ${view.seats.map((_, seat) => line(seat))}
      ${standings.map(({ step_count }, index) => html`<rect class="target" x=${x(index) - turn / 2} width=${turn} height=${HEIGHT} onClick=${() => onPick(step_count)} />`)}
    </svg>
    <ul class="legend">
      ${view.seats.map((each, seat) => html`<li><${SeatIcon} of=${view} seat=${seat} /><bdi>${nameOf(each)}</bdi>${standings[shown].percents?.[seat]}%</li>`)}
    </ul>
  `;
}
