// What a player is offered after a game: the next level, and their worst turn again.
import { useEffect, useState } from "preact/hooks";
import { html } from "../html.js";
import { puzzleLink } from "../puzzles/words.js";
import { follow, useTableMaker } from "../route.js";
import { t, translated } from "../text.js";

/** @import { Client } from "../net/client.js" */
/** @import { Replica } from "../net/replica.js" */
/** @import { Debrief, View } from "../wire.js" */
/** @typedef {{ client: Client, view: View, seat: number, debrief: Debrief }} Props */

/**
 * @param {Client} client
 * @param {Replica} table
 * @returns {Props | null} for whoever played one seat of a game that is over
 */
export function useDebrief(client, { view, role: { seats } }) {
  const [debrief, setDebrief] = useState(/** @type {Debrief | null} */ (null));
  const seat = view.result && seats.length === 1 ? seats[0] : undefined;
  useEffect(() => {
    if (seat === undefined) return;
    client
      .query({ type: "review", table: view.code, seat })
      .then((answer) => answer.type === "debrief" && setDebrief(answer));
  }, [seat]);
  return debrief && seat !== undefined ? { client, view, seat, debrief } : null;
}

/** @param {Props} props */
export function NextLevel({
  client,
  view,
  seat,
  debrief: { next_level = "", stand_ins = [], board },
}) {
  const [busy, make] = useTableMaker();
  const options = { ...view.options, board, starter: "chosen", start_when_full: true };
  const create = {
    type: "create",
    ...options,
    seats: view.seats.length,
    name: view.seats[seat].name,
  };
  const climb = () => make(() => client.make(create, ...stand_ins.map(() => next_level)));
  return html`<button class="primary" disabled=${busy || !client.connected} onClick=${climb}>
    ${t("coach.next", { level: translated("level", next_level) })}
  </button>`;
}

/** @param {Props} props */
export function SecondChances({ client, view, seat, debrief: { worst, missed, stand_ins = [] } }) {
  const [busy, make] = useTableMaker();
  const { name } = view.seats[seat];
  const branch = { type: "branch", table: view.code, step_count: worst?.step_count, name, seat };
  const retry = () => make(() => client.make(branch, ...stand_ins));
  return html`
    ${missed && html`<div class="offer debrief"><span>${t("coach.missed")}</span><a class="button" href=${puzzleLink(missed)} onClick=${follow}>${t("coach.missed.find")}</a></div>`}
    ${worst && html`<div class="offer debrief"><span>${t("coach.worst", { ...worst })}</span><button disabled=${busy || !client.connected} onClick=${retry}>${t("coach.retry")}</button></div>`}
  `;
}
