// Who was winning when.
import { useEffect, useState } from "preact/hooks";
import { html } from "../base/html.js";
import { nameOf, t } from "../base/text.js";
import { SeatIcon } from "../parts/art.js";
import { Chart } from "./chart.js";
import { chancesInWords, indexAt, turnAt } from "./standings.js";

/** @import { Client } from "../net/client.js" */
/** @import { Replica } from "../net/replica.js" */
/** @import { Analysis, View } from "../net/wire.js" */

/**
 * Keeps up with the chances, turn by turn, for whoever may see them.
 * @param {Client} client
 * @param {Replica} table
 */
export function useAnalysis(client, { view }) {
  const [analysis, setAnalysis] = useState(/** @type {Analysis | null} */ (null));
  const allowed = Boolean(client.may("analyse"));
  const out = view.seats.filter((seat) => seat.out).length;
  useEffect(() => {
    if (!allowed || view.game?.setup) return;
    client
      .query({ type: "analyse", table: view.code })
      .then((answer) => answer.type === "analysis" && setAnalysis(answer));
  }, [allowed, view.game?.turn, view.game?.setup, view.status, out, client.state.server]);
  return allowed && analysis?.standings.length ? analysis : null;
}

/** @param {{ view: View, analysis: Analysis, count: number }} props */
export function ChanceBar({ view, analysis: { standings }, count }) {
  const standing = standings[indexAt(standings, count)];
  // Nobody has a chance in a game that is over. The bar keeps its room, so that no button moves.
  if (view.result && count === view.step_count && view.result.reason !== "unfinished") {
    return html`<div class="chances" />`;
  }
  const label = `${t("study.chances")}: ${chancesInWords(view, standing)}`;
  return html`
    <div class="chances" role="img" aria-label=${label} title=${t("study.chances")}>
      ${standing.percents?.map(
        (percent, seat) =>
          html`<span class="colour-${view.colours[seat]}" style=${{ flexGrow: percent }}
            ><span><${SeatIcon} of=${view} seat=${seat} />${percent}%</span></span
          >`,
      )}
    </div>
  `;
}

/** @param {Analysis} analysis */
export function turningPoints({ standings, turning_points }) {
  return turning_points.map((end) => {
    const index = standings.findIndex((each) => each.step_count === end && each.seat !== undefined);
    const [before, { percents = [], seat = 0, swung = seat }] = [
      standings[index - 1],
      standings[index],
    ];
    const [from, to] = [before.percents?.[swung], percents[swung]];
    return { start: before.step_count, turn: turnAt(standings, index), seat, swung, from, to };
  });
}

/** @param {{ view: View, analysis: Analysis, count: number, onStep: (count: number) => void, onPick: (count: number) => void }} props */
export function AnalysisPanel({ view, analysis, count, onStep, onPick }) {
  const points = turningPoints(analysis).map(({ start, turn, seat, swung, from, to }) => {
    const [player, name] = [nameOf(view.seats[seat]), nameOf(view.seats[swung])];
    const values = { turn, player, name, before: `${from}%`, after: `${to}%` };
    return html`
      <li key=${start}>
        <button class="plain" onClick=${() => onPick(start)}>
          <${SeatIcon}
            of=${view}
            seat=${seat}
          />${t(seat === swung ? "study.swing" : "study.swing.other", values)}
        </button>
      </li>
    `;
  });
  return html`
    <div class="lines analysis" role="group" aria-label=${t("study.title")}>
      <${Chart} ...${{ view, analysis, count }} onPick=${onStep} />
      ${
        points.length > 0 &&
        html`<h3>${t("study.turning_points")}</h3>
          <ol>
            ${points}
          </ol>`
      }
    </div>
  `;
}
