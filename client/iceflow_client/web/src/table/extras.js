// What there is to do under the prompt, besides deciding.
import { useState } from "preact/hooks";
import { SeatIcon } from "../board/art.js";
import { html } from "../html.js";
import { choicesOf } from "../net/replica.js";
import { savedName } from "../net/saved.js";
import { nameOrDefault } from "../parts/name-field.js";
import { useTableMaker } from "../route.js";
import { AskAdvice } from "../study/advice.js";
import { useDebrief } from "../study/debrief.js";
import { nameOf, t } from "../text.js";
import { Ending } from "./ending.js";
import { answer, Offers } from "./offers.js";
import { RewindBar } from "./rewind.js";

/** @import { Client } from "../net/client.js" */
/** @import { Replica } from "../net/replica.js" */
/** @import { Game } from "../wire.js" */

/**
 * @param {object} props
 * @param {Client} props.client
 * @param {Replica} props.table
 * @param {Game} props.game as it is shown
 * @param {boolean} props.watching
 * @param {ReturnType<typeof import("./rewind.js").useRewind>} props.rewind
 * @param {number} props.from where a replay starts
 * @param {boolean} props.playing a player needs the room, and finds the past in the move list
 * @param {ReturnType<typeof import("../study/advice.js").useAdvice>} props.advice
 */
export function Extras({ client, table, game, watching, rewind, from, playing, advice }) {
  const { view } = table;
  const { past, count } = rewind;
  const review = useDebrief(client, table);
  /** @param {string} label */
  const ask = (label) =>
    client.may("advise") && html`<${AskAdvice} label=${t(label)} ...${{ table, game, advice }} />`;
  const branch = client.may("branch") && html`<${PlayOn} ...${{ client, table, count }} />`;

  return [
    (!playing || !rewind.live) &&
      html`<${RewindBar} ...${{ rewind, from }} total=${view.step_count} />`,
    !view.result && html`<${Offers} ...${{ client, table, watching }} />`,
    html`<div class="actions">
      ${
        past
          ? [
              html`<button class="primary" onClick=${() => rewind.go(Infinity)}>
                ${t(view.result ? "rewind.end" : "rewind.live")}
              </button>`,
              branch,
              past.game.decision && ask("study.ask"),
            ]
          : [
              view.result?.reason === "unfinished" && branch,
              choicesOf(table).length > 1 && ask("study.hint"),
            ]
      }
    </div>`,
    !past && view.result && html`<${Ending} ...${{ client, table, watching, review }} />`,
  ];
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
    const name = ours ? view.seats[seat].name : nameOrDefault(savedName());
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
