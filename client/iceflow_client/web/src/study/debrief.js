// What a player is offered after a game: the next level, their worst mistake again, and their luck.
import { useEffect, useState } from "preact/hooks";
import { html } from "../base/html.js";
import { puzzleLink, follow, useTableMaker } from "../base/route.js";
import { t, translated } from "../base/text.js";
import { savedOutfit } from "../net/saved.js";
import { guideMaker } from "../setup/entering.js";

/** @import { Client } from "../net/client.js" */
/** @import { Replica } from "../net/replica.js" */
/** @import { Debrief, Luck, View } from "../net/wire.js" */
/** @typedef {{ client: Client, view: View, seat: number, debrief: Debrief, pending: boolean }} Props */

/**
 * @param {Client} client
 * @param {Replica} table
 * @param {boolean} [brief] whether only the next game is wanted
 * @returns {Props | null} for whoever played one seat of a game that is over
 */
export function useDebrief(client, { view, role: { seats } }, brief = false) {
  const [heard, setHeard] = useState(
    /** @type {{ debrief: Debrief, pending: boolean } | null} */ (null),
  );
  const seat = view.result && seats.length === 1 ? seats[0] : undefined;
  useEffect(() => {
    if (seat === undefined) return;
    let wanted = true;
    const review = /** @type {const} */ ({ type: "review", table: view.code, seat });
    // Each answer adds to the one before. The next game is on offer at once, and the mistakes,
    // which take the coach longest, come last.
    const hear = async () => {
      for (const part of brief ? [{ brief }] : [{ brief: true }, { early: true }, null]) {
        const answer = await client.query({ ...review, ...part });
        if (!wanted) return;
        if (answer.type !== "debrief") return setHeard((so) => so && { ...so, pending: false });
        setHeard({ debrief: answer, pending: Boolean(part) });
      }
    };
    hear();
    return () => void (wanted = false);
  }, [seat, view.code]);
  return heard && seat !== undefined ? { client, view, seat, ...heard } : null;
}

/** @param {Props} props */
export function NextLevel({
  client,
  view,
  seat,
  debrief: { next_level = "", stand_ins = [], board },
}) {
  const [busy, make] = useTableMaker();
  /** @type {import("../net/wire.js").Request} */
  const create = {
    type: "create",
    ...view.options,
    board,
    starter: "chosen",
    start_when_full: true,
    seats: view.seats.length,
    name: view.seats[seat].name,
    ...savedOutfit(),
  };
  async function climb() {
    const table = await client.make(create, ...stand_ins.map(() => next_level));
    if (table && view.seats[seat].guide) await guideMaker(client, table);
    return table;
  }
  return html`<button
    class="primary"
    disabled=${busy || !client.connected}
    onClick=${() => make(climb)}
  >
    ${t("coach.next", { level: translated("level", next_level) })}
  </button>`;
}

/** @param {Props} props */
export function SecondChances({ client, view, seat, debrief, pending }) {
  const { worst, missed, turns, luck, stand_ins = [], stars = [] } = debrief;
  const [busy, make] = useTableMaker();
  const { name = "" } = view.seats[seat];
  const from = { table: view.code, step_count: worst?.step_count ?? 0 };
  const retry = () =>
    make(() => client.make({ type: "branch", ...from, name, seat }, ...stand_ins));
  const verdict = worst
    ? t("coach.worst", { ...worst, turn: worst.own_turn })
    : turns && !missed && t("coach.faultless", { count: turns });
  return html`
    <div class="debrief" aria-live="polite">
      ${
        stars.length > 0 &&
        html`<div class="offer">
          <span
            ><b class="code" aria-hidden="true">${stars.map((met) => (met ? "★" : "☆"))}</b>
            ${t("voyage.earned", { count: stars.filter(Boolean).length })}</span
          ><a class="button" href="?voyage" onClick=${follow}>${t("lobby.voyage")}</a>
        </div>`
      }
      ${missed && html`<div class="offer"><span>${t("coach.missed")}</span><a class="button" href=${puzzleLink(missed)} onClick=${follow}>${t("coach.missed.find")}</a></div>`}
      ${verdict ? html`<div class="offer"><span>${verdict}</span>${worst && html`<button disabled=${busy || !client.connected} onClick=${retry}>${t("coach.retry")}</button>`}</div>` : null}
      ${pending && html`<p class="quiet">${t("coach.thinking")}</p>`}
      ${luck && html`<p class="quiet">${luckInWords(luck)}</p>`}
    </div>
  `;
}

/** @param {Luck} luck */
function luckInWords({ draws, deal }) {
  /** @param {number} points */
  const signed = (points) => (points < 0 ? `−${-points}` : `+${points}`);
  return deal === undefined
    ? t("coach.luck", { draws: signed(draws) })
    : t("coach.luck.dealt", { draws: signed(draws), deal: signed(deal) });
}
