// What a game in play gains on a player's or a spectator's page: a banner, sounds and reactions.
import { html } from "../html.js";
import { t } from "../text.js";
import { useCommentary, useMoment } from "./air.js";
import { Line } from "./caption.js";
import { captionFor, stakesInWords, stakesOf } from "./captions.js";
import { Confetti } from "./confetti.js";
import { Floating } from "./reactions.js";
import { useSounds } from "./sounds.js";

export { Caption } from "./caption.js";
export { StageMarks } from "./marks.js";
export { Reactions } from "./reactions.js";

/** @import { Client } from "../net/client.js" */
/** @import { Replica } from "../net/replica.js" */
/** @import { Rewind } from "../table/rewind.js" */

/** @param {{ client: Client, table: Replica, rewind: Rewind }} props */
export function Stage({ client, table, rewind }) {
  const { view, role } = table;
  useCommentary(client, table);
  useSounds(table);
  const moment = useMoment(table, rewind);
  const [seated, winner] = [role.seats.length > 0, view.result?.winner];
  const wonNow = moment?.kind === "win" && !rewind.past && winner !== undefined;
  const ours = wonNow && role.seats.length === 1 && role.seats[0] === winner;

  const stakes = rewind.past ? undefined : stakesOf(table);
  const brink = stakes && { text: stakesInWords(view, stakes), kind: "stakes", seat: stakes.seat };
  const told = moment && captionFor(view, moment);
  const caption = told && ours ? { ...told, text: t("ending.you_won") } : (told ?? brink);
  // A spectator's prompt has the caption already, for as long as the game goes on.
  const banner = (seated || view.result || rewind.past) && (told || stakes?.goal === "win");
  return html`
    <div class="banner" aria-hidden="true">
      ${banner && caption?.text && html`<${Line} key=${caption.text} ...${{ view, caption }} />`}
    </div>
    <p class="unseen commentary" aria-live="polite">${(banner || !seated) && caption?.text}</p>
    <div class="over-the-page">
      ${!seated && html`<${Floating} table=${table} />`}
      ${wonNow && (ours || role.seats.length !== 1) && html`<${Confetti} colour=${view.colours[winner]} />`}
    </div>
  `;
}
