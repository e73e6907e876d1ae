// Who was winning when, and what the best bot would have done.
import { useEffect, useState } from "preact/hooks";
import { SeatIcon } from "../board/art.js";
import { html } from "../html.js";
import { nameOf, t } from "../text.js";
import { Advice } from "./advice.js";
import { Chart } from "./chart.js";

/** @import { Client } from "../net/client.js" */
/** @import { Replica } from "../net/replica.js" */
/** @import { Analysis, View } from "../wire.js" */

/** @param {View} view */
export const openToStudy = (view) => Boolean(view.result || view.options.hints);

/** @param {number} chance */
const percent = (chance) => `${Math.round(chance * 100)}%`;

/**
 * Keeps up with the chances, turn by turn, for whoever may see them.
 * @param {Client} client
 * @param {Replica} table
 */
export function useAnalysis(client, { view, role }) {
  const [analysis, setAnalysis] = useState(/** @type {Analysis | null} */ (null));
  const allowed = openToStudy(view) || role.seats.length === 0;
  useEffect(() => {
    if (!allowed || view.game?.setup) return;
    client
      .query({ type: "analyse", table: view.code })
      .then((answer) => answer.type === "analysis" && setAnalysis(answer));
  }, [allowed, view.game?.turn, view.game?.setup, view.status, client.state.server]);
  return allowed && analysis?.standings.length ? analysis : null;
}

/** @param {{ view: View, analysis: Analysis, count: number }} props */
export function ChanceBar({ view, analysis: { standings }, count }) {
  const { chances } = standings.findLast((each) => each.step_count <= count) ?? standings[0];
  const label = chances.map((chance, seat) => `${nameOf(view.seats[seat])} ${percent(chance)}`);
  return html`
    <div
      class="chances"
      role="img"
      aria-label="${t("study.chances")}: ${label.join(", ")}"
      title=${t("study.chances")}
    >
      ${chances.map(
        (chance, seat) =>
          html`<span class="colour-${view.colours[seat]}" style=${{ flexGrow: chance }}
            ><span><${SeatIcon} of=${view} seat=${seat} />${percent(chance)}</span></span
          >`,
      )}
    </div>
  `;
}

/** @param {{ client: Client, table: Replica, analysis: Analysis, count: number, onPick: (count: number) => void }} props */
export function AnalysisPanel({ client, table: { view }, analysis, count, onPick }) {
  const { standings, turning_points } = analysis;
  /** @param {number} end */
  function turningPoint(end) {
    const index = standings.findIndex((each) => each.step_count === end);
    const [before, { chances, seat = 0 }] = [standings[index - 1], standings[index]];
    const values = {
      name: nameOf(view.seats[seat]),
      turn: index,
      before: percent(before.chances[seat]),
      after: percent(chances[seat]),
    };
    return html`
      <li key=${end}>
        <button class="plain" onClick=${() => onPick(before.step_count)}>
          <${SeatIcon} of=${view} seat=${seat} />${t("study.swing", values)}
        </button>
        ${count === before.step_count && openToStudy(view) && html`<${Advice} ...${{ client, view, count }} />`}
      </li>
    `;
  }
  return html`
    <div class="lines analysis" tabindex="0" role="group" aria-label=${t("study.title")}>
      <${Chart} ...${{ view, analysis, count, onPick }} />
      ${
        turning_points.length > 0 &&
        html`<h3>${t("study.turning_points")}</h3>
          <ol>
            ${turning_points.map(turningPoint)}
          </ol>`
      }
    </div>
  `;
}
