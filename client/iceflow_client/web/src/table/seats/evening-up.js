// The head starts that the last game suggests for the next: offered at its end, and in the rematch.
import { useEffect, useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { go, tableLink } from "../../base/route.js";
import { nameOf, t } from "../../base/text.js";

/** @import { Client } from "../../net/client.js" */
/** @import { Replica } from "../../net/replica.js" */
/** @import { Seat } from "../../net/wire.js" */
/** @typedef {{ client: Client, table: Replica }} Props */

/** @param {Seat} seat */
function question(seat) {
  const { head_start: had = 0, head_start_offer: offered } = seat;
  if (offered === undefined) return "";
  const kind = offered > had ? (had ? "more" : "give") : offered ? "less" : "take";
  return t(`even.${kind}`, { name: nameOf(seat) });
}

/** @type {(text: string, label: string, act: () => unknown) => unknown} */
const offer = (text, label, act) =>
  html`<div class="offer even" key=${text}>
    <span>${text}</span><button onClick=${act}>${t(label)}</button>
  </div>`;

/** @param {Props} props of a game that is over */
export function EvenRematch({ client, table: { view } }) {
  const [asked, setAsked] = useState(false);
  useEffect(
    () => void (asked && view.rematch && go(tableLink(view.rematch))),
    [asked, view.rematch],
  );
  const [rematch, text] = [client.may("rematch"), view.seats.map(question).join(" ").trim()];
  if (!rematch || !text || view.rematch) return null;
  return offer(text, "even.rematch", async () => setAsked(await rematch({ even: true })));
}

/** @param {Props} props of a rematch that has yet to start */
export function HeadStartOffers({ client, table: { view } }) {
  const open = view.seats.flatMap((each, seat) => {
    const set = each.head_start_offer !== undefined && client.may("head_start", seat);
    return set
      ? { text: question(each), accept: () => set({ head_start: each.head_start_offer }) }
      : [];
  });
  const acceptAll = () => open.forEach(({ accept }) => accept());
  return open.length > 0 && offer(open.map(({ text }) => text).join(" "), "common.yes", acceptAll);
}
