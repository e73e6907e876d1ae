import { useMemo } from "preact/hooks";
import { SeatIcon } from "../board/art.js";
import { classes, html } from "../html.js";
import { preferences } from "../preferences.js";
import { nameOf, t } from "../text.js";
import { deed, worthTelling } from "./telling.js";

/** @import { Replica } from "../net/replica.js" */

/** The slider reaches further back. */
const MOST_STEPS = 600;

/**
 * @param {object} props
 * @param {Replica} props.table
 * @param {number} props.seen how many steps are no news
 * @param {number} props.shown how many steps the board shows
 * @param {(count: number) => void} props.onPick
 */
export function MoveList({ table: { steps, view }, seen, shown, onPick }) {
  const rows = useMemo(() => {
    const numbered = steps
      .map((played, index) => ({ played, count: index + 1 }))
      .slice(-MOST_STEPS);
    return numbered
      .filter(({ played }) => worthTelling(played))
      .reverse()
      .map(({ played, count }) => {
        const seat = played.seat ?? 0;
        return html`
          <li
            key=${count}
            class=${classes({ news: count > seen, ahead: count > shown })}
            onClick=${() => onPick(count)}
          >
            <${SeatIcon} of=${view} seat=${seat} />
            <span><bdi>${nameOf(view.seats[seat])}</bdi> ${deed(played)}</span>
          </li>
        `;
      });
  }, [steps, seen, shown, view.seats, preferences.language]);
  return html`<ol class="lines move-list" tabindex="0" aria-label=${t("table.moves.label")}>
    ${rows}
  </ol>`;
}
