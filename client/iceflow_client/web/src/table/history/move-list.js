import { useMemo } from "preact/hooks";
import { classes, html } from "../../base/html.js";
import { preferences } from "../../base/preferences.js";
import { t } from "../../base/text.js";
import { SeatIcon } from "../../parts/art.js";
import { dealt, deed, playerOf, worthTelling } from "./narration.js";

/** @import { Replica } from "../../net/replica.js" */

/** The slider reaches further back. */
const MOST_STEPS = 600;

/**
 * @param {object} props
 * @param {Replica} props.table
 * @param {number} props.seen how many steps are no news
 * @param {number} props.shown how many steps the board shows
 * @param {(count: number) => void} [props.onPick]
 */
export function MoveList({ table: { steps, view }, seen, shown, onPick }) {
  const rows = useMemo(() => {
    const first = Math.max(steps.length - MOST_STEPS, dealt(view, steps));
    return steps
      .slice(first)
      .map((played, index) => ({ played, count: first + index + 1 }))
      .filter(({ played }) => worthTelling(played))
      .reverse()
      .map(({ played, count }) => {
        const seat = played.seat ?? 0;
        return html`
          <li
            key=${count}
            class=${classes({ news: count > seen, ahead: count > shown })}
            onClick=${onPick && (() => onPick(count))}
          >
            <${SeatIcon} of=${view} seat=${seat} />
            <span><bdi>${playerOf(view, played, count)}</bdi> ${deed(played)}</span>
          </li>
        `;
      });
  }, [steps, seen, shown, view.seats, preferences.language]);
  return html`<ol class="lines move-list" tabindex="0" aria-label=${t("table.moves.label")}>
    ${rows} ${view.options.quick_start && html`<li class="quiet">${t("step.quick_start")}</li>`}
  </ol>`;
}
