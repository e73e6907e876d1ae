// The head starts that the last game suggests for the next: offered at its end, and in the rematch.
import { useEffect, useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { go, tableLink } from "../../base/route.js";
import { listed, nameOf, t } from "../../base/text.js";

/** @import { Client } from "../../net/client.js" */
/** @import { Replica } from "../../net/replica.js" */
/** @import { Seat } from "../../net/wire.js" */
/** @typedef {{ client: Client, table: Replica }} Props */

/** @param {Seat} seat */
function kindOf({ head_start: had = 0, head_start_offer: offered }) {
  if (offered === undefined) return undefined;
  return offered > had ? (had ? "more" : "give") : offered ? "less" : "take";
}

/** @param {Seat[]} seats those who tied for last are asked about together */
const questions = (seats) =>
  ["give", "more", "less", "take"]
    .flatMap((kind) => {
      const names = seats.filter((each) => kindOf(each) === kind).map(nameOf);
      return names.length > 0 ? t(`even.${kind}`, { name: listed(names) }) : [];
    })
    .join(" ");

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
  const [rematch, text] = [client.may("rematch"), questions(view.seats)];
  if (!rematch || !text || view.rematch) return null;
  return offer(text, "even.rematch", async () => setAsked(await rematch({ even: true })));
}

/** @param {Props} props of a rematch that has yet to start */
export function HeadStartOffers({ client, table: { view } }) {
  const open = view.seats.filter((each, seat) => kindOf(each) && client.may("head_start", seat));
  function acceptAll() {
    for (const each of open)
      client.may("head_start", view.seats.indexOf(each))?.({ head_start: each.head_start_offer });
  }
  return open.length > 0 && offer(questions(open), "common.yes", acceptAll);
}
