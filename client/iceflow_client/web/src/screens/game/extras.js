// What there is to do with a game that is over, or is being looked back on.
import { useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { useTableMaker } from "../../base/route.js";
import { nameOf, t } from "../../base/text.js";
import { savedName } from "../../net/saved.js";
import { answer } from "../../parts/answers.js";
import { SeatIcon } from "../../parts/art.js";
import { nameOrDefault } from "../../parts/name-field.js";
import { AskAdvice } from "../../study/advice.js";
import { useDebrief } from "../../study/debrief.js";
import { Ending } from "./ending.js";

/** @import { Client } from "../../net/client.js" */
/** @import { Replica } from "../../net/replica.js" */
/** @import { Game } from "../../net/wire.js" */

/**
 * @param {object} props
 * @param {Client} props.client
 * @param {Replica} props.table
 * @param {Game} props.game as it is shown
 * @param {boolean} props.watching
 * @param {ReturnType<typeof import("../../table/history/rewind.js").useRewind>} props.rewind
 * @param {ReturnType<typeof import("../../study/advice.js").useAdvice>} props.advice
 */
export function Extras({ client, table, game, watching, rewind, advice }) {
  const { view } = table;
  const { past, count } = rewind;
  const review = useDebrief(client, table);
  const branch = client.may("branch") && html`<${PlayOn} ...${{ client, table, count }} />`;
  if (past) {
    return html`<div class="actions">
      ${branch}
      ${past.game.decision && client.may("advise") && html`<${AskAdvice} label=${t("study.ask")} ...${{ table, game, advice }} />`}
    </div>`;
  }
  return (
    view.result && [
      view.result.reason === "unfinished" && html`<div class="actions">${branch}</div>`,
      html`<${Ending} ...${{ client, table, watching, review, rewind }} />`,
    ]
  );
}

/**
 * Makes a table of the game as it is shown, having asked whose seat to take.
 * @param {{ client: Client, table: Replica, count: number }} props
 */
function PlayOn({ client, table: { view, role }, count }) {
  const [[asking, setAsking], [busy, make]] = [useState(false), useTableMaker()];
  if (!asking) return answer("study.branch", () => setAsking(true));
  /** @param {number} seat */
  const playAs = (seat) => {
    const ours = role.seats.includes(seat) && !client.identity.me;
    const name = (ours && view.seats[seat].name) || nameOrDefault(savedName());
    make(() => client.make({ type: "branch", table: view.code, step_count: count, name, seat }));
  };
  return html`
    <span class="asking" role="group" aria-label=${t("study.branch.as")}>
      <span>${t("study.branch.as")}</span>
      ${view.seats.map(
        (each, seat) =>
          html`<button disabled=${busy || !client.connected} onClick=${() => playAs(seat)}>
            <${SeatIcon} of=${view} seat=${seat} /><bdi>${nameOf(each)}</bdi>
          </button>`,
      )}
      ${answer("action.cancel", () => setAsking(false))}
    </span>
  `;
}
