// What the table itself asks of those at it, while the game goes on.
import { html } from "../html.js";
import { savedName } from "../net/saved.js";
import { nameOrDefault } from "../parts/name-field.js";
import { listed, nameOf, t } from "../text.js";

/** @import { Client } from "../net/client.js" */
/** @import { Replica } from "../net/replica.js" */
/** @typedef {{ client: Client, table: Replica, watching: boolean }} Props */

/** @param {Props} props */
export function Offers(props) {
  return [drawOffer(props), pause(props), absence(props), botSeat(props)];
}

/**
 * @param {string} text
 * @param {([string, () => unknown] | false)[]} answers
 */
const offer = (text, ...answers) => html`
  <div class="offer">
    <span aria-live="polite">${text}</span>
    ${answers.map((answer) => answer && html`<button onClick=${answer[1]}>${answer[0]}</button>`)}
  </div>
`;

/** @param {Props} props */
function drawOffer({ client, table: { view, role } }) {
  const offering = view.seats.filter((seat) => seat.offers_draw);
  if (offering.length === 0) return null;
  const ours = role.seats.map((seat) => view.seats[seat]).filter(({ out }) => !out);
  const asked = ours.some((seat) => !seat.offers_draw);
  /** @param {boolean} agree */
  const answer = (agree) => () => client.act(view.code, { type: "offer_draw", agree });
  return offer(
    t("offer.draw", { names: listed(offering.map(nameOf)) }),
    asked && [t("offer.accept"), answer(true)],
    ours.length > 0 && [t(asked ? "offer.decline" : "offer.withdraw"), answer(false)],
  );
}

/** @param {Props} props */
function pause({ client, table: { view } }) {
  const resume = () => client.keepOrder(view.code, { type: "pause", paused: false });
  return (
    view.clocks?.paused && offer(t("offer.paused"), client.keepsOrder && [t("menu.resume"), resume])
  );
}

/** @param {Props} props */
function absence({ client, table }) {
  const seat = table.view.game?.decision?.seat ?? 0;
  const lend = lending(client, table, seat);
  return (
    lend && offer(t("offer.away", { name: nameOf(table.view.seats[seat]) }), [t("menu.lend"), lend])
  );
}

/** @param {Props} props */
function botSeat({ client, table: { view, role }, watching }) {
  const seat = view.seats.findIndex(({ level, out }) => level && !out);
  if (watching || role.seats.length > 0 || seat < 0) return null;
  const sit = () => client.join(view.code, nameOrDefault(savedName()), seat);
  return offer(t("offer.bot_seat", { name: nameOf(view.seats[seat]) }), [t("menu.take_seat"), sit]);
}

/**
 * @param {Client} client
 * @param {Replica} table
 * @param {number} seat
 * @returns {(() => unknown) | undefined} what lends that seat to a bot, if it is there to lend
 */
export function lending(client, { view, role }, seat) {
  const { level, out, lent } = view.seats[seat];
  if (view.status !== "playing" || view.online.includes(seat) || level || out || lent) return;
  if (role.seats.length > 0) return () => client.act(view.code, { type: "lend", seat });
  if (client.keepsOrder) return () => client.keepOrder(view.code, { type: "lend", seat });
}
