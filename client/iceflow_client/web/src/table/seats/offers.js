// What the table itself asks of those at it, or has to tell them.
import { useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { listed, nameOf, t, translated } from "../../base/text.js";
import { savedName } from "../../net/saved.js";
import { answer, graveAnswer } from "../../parts/answers.js";
import { NameForm, whoSits } from "../../parts/name-field.js";
import { ComeBack } from "../../players/come-back.js";
import { tally } from "../history/narration.js";

/** @import { Client } from "../../net/client.js" */
/** @import { Replica } from "../../net/replica.js" */
/** @typedef {{ client: Client, table: Replica, watching: boolean }} Props */

/** @param {Props} props */
export function Offers(props) {
  return [drawOffer, pause, absence, askers, notice, votes, botSeat, ownSeat].map((each) =>
    each(props),
  );
}

/** @type {(text: string, ...answers: unknown[]) => unknown} */
const offer = (text, ...answers) => html`<div class="offer"><span>${text}</span>${answers}</div>`;

/** @param {Props} props */
function drawOffer({ client, table: { view, role } }) {
  const offering = view.seats.filter((seat) => seat.offers_draw);
  if (offering.length === 0) return null;
  const agreed = role.seats.some((seat) => view.seats[seat].offers_draw);
  const reply = client.may("offer_draw");
  return offer(
    t(offering.length > 1 ? "offer.draw.agreed" : "offer.draw", {
      names: listed(offering.map(nameOf)),
    }),
    !agreed && graveAnswer("offer.accept", reply),
    answer(agreed ? "offer.withdraw" : "offer.decline", reply, { agree: false }),
  );
}

/** @param {Props} props */
function pause({ client, table: { view } }) {
  const resume = answer("menu.resume", client.may("pause"), { paused: false });
  return view.clocks?.paused && offer(t("offer.paused"), resume);
}

/** @param {Props} props */
function absence({ client, table: { view } }) {
  const seat = view.game?.decision?.seat ?? -1;
  const lend = client.may("lend", seat);
  if (!lend) return null;
  const text = view.clocks && view.seats[seat].awaited ? "offer.awaited" : "offer.away";
  return offer(t(text, { name: nameOf(view.seats[seat]) }), answer("menu.lend", lend));
}

/** @param {Props} props */
function askers({ client, table: { view } }) {
  return view.seats.map((bot, seat) => {
    const [admit, withdraw] = [client.may("admit", seat), client.may("withdraw", seat)];
    if (withdraw) return offer(t("notice.asking"), answer("offer.withdraw", withdraw));
    const text = t("offer.asked", { name: bot.asked_by, bot: nameOf(bot) });
    const answers = [
      graveAnswer("offer.admit", admit),
      answer("offer.decline", admit, { agree: false }),
    ];
    return admit && offer(text, answers);
  });
}

/** @param {Props} props */
function notice({ table: { role } }) {
  return role.notice && role.notice !== "asking" && offer(translated("notice", role.notice));
}

/** @param {Props} props the tally stays for the first round */
function votes({ table: { view, steps } }) {
  const early = view.votes && steps.filter(({ kind }) => kind === "end").length < view.seats.length;
  return early && offer(tally(view));
}

/** @param {Props} props */
function ownSeat({ client, table: { view, role }, watching }) {
  const among = view.seats.flatMap(({ player }) => player ?? []);
  const unknown = !(watching || client.identity.me || role.seats.length > 0 || view.result);
  return (
    unknown &&
    view.game &&
    among.length > 0 &&
    html`<${ComeBack} key="back" ...${{ client, among }} />`
  );
}

/** @param {Props} props */
function botSeat({ client, table: { view, role }, watching }) {
  const seat = view.seats.findIndex(
    ({ level }, seat) => level && (client.may("join", seat) ?? client.may("ask", seat)),
  );
  const room = view.seats.some(({ kind }) => kind === "empty");
  if (watching || role.seats.length > 0 || role.notice === "asking" || room || seat < 0)
    return null;
  return offer(
    t("offer.bot_seat", { name: nameOf(view.seats[seat]) }),
    html`<${TakeSeat} ...${{ client, seat }} />`,
  );
}

/**
 * Takes a bot's seat, or asks the players for it, under a name.
 * @param {{ client: Client, seat: number }} props
 */
export function TakeSeat({ client, seat }) {
  const [naming, setNaming] = useState(false);
  const join = client.may("join", seat);
  const [act, label] = join ? [join, "menu.take_seat"] : [client.may("ask", seat), "menu.ask_seat"];
  const seated = Boolean(client.state.table?.role.seats.length);
  /** @param {string} name */
  async function sit(name) {
    const sitting = await whoSits(client, name);
    if (sitting) act?.(sitting);
  }
  const begin = () => (client.identity.me && !seated ? sit("") : setNaming(true));
  if (!act || !naming) return answer(label, act && begin);
  return html`<${NameForm} name=${seated ? "" : savedName()} action=${t(label)} onName=${sit} />`;
}
