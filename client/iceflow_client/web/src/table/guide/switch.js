// Switching a seat's guide on or off in the middle of a game.
import { html } from "../../base/html.js";
import { t } from "../../base/text.js";
import { write } from "../../net/saved.js";

/** @import { Client } from "../../net/client.js" */
/** @import { Replica } from "../../net/replica.js" */

/** @param {{ client: Client, table: Replica, seat: number, close: () => void }} props */
export function GuideSwitch({ client, table: { view, role }, seat, close }) {
  const [set, guide] = [client.may("guide", seat), !view.seats[seat].guide];
  if (!set || view.status !== "playing") return null;
  async function flip() {
    close();
    // The next game against a bot begins as this one was left.
    if ((await set?.({ guide })) && role.seats.includes(seat)) write("unguided", guide ? "" : "on");
  }
  return html`<button onClick=${flip}>${t(guide ? "guide.on" : "guide.off")}</button>`;
}
