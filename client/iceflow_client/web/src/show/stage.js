// What a game in play gains on a player's or a spectator's page: a banner, sounds and reactions.
import { classes, html } from "../base/html.js";
import { t } from "../base/text.js";
import { ranked } from "../table/history/narration.js";
import { captionFor, captionOf, stakesOf } from "./commentary/captions.js";
import { useCommentary, useMoment } from "./commentary/hooks.js";
import { Line } from "./effects/caption.js";
import { Confetti } from "./effects/confetti.js";
import { Floating } from "./effects/reactions.js";
import { useSounds } from "./effects/sounds.js";
import { awardInWords } from "./ending/award-words.js";
import { Podium, rowsOf } from "./ending/podium.js";

export { useCallBack } from "./effects/calling.js";
export { Caption } from "./effects/caption.js";
export { StageMarks } from "./effects/marks.js";
export { PlayersTools } from "./effects/players-tools.js";
export { Reactions } from "./effects/reactions.js";

/** @import { Client } from "../net/client.js" */
/** @import { Replica } from "../net/replica.js" */
/** @import { Rewind } from "../table/history/rewind.js" */

/** @param {{ client: Client, table: Replica, rewind: Rewind }} props */
export function Stage({ client, table, rewind }) {
  const { view, role } = table;
  useCommentary(client, table);
  useSounds(table);
  const moment = useMoment(table, rewind);
  const [seated, winner] = [role.seats.length > 0, view.result?.winner];
  const ending = moment && view.result && !rewind.past;
  const ours = role.seats.length === 1 && role.seats[0] === winner;

  function news() {
    if (ending) return { ...captionOf(table), ...(ours && { text: t("ending.you_won") }) };
    if (rewind.past) return moment && captionFor(view, moment);
    // A camp within reach is too common to hide the title for, and no news to whoever plays.
    const goal = stakesOf(table)?.goal;
    return moment || goal === "win" || (goal && !seated) ? captionOf(table) : undefined;
  }
  const awards = table.story.awards.map(awardInWords);
  const own = role.seats.length === 1 && awards[role.seats[0]];
  /** @type {(row: import("./ending/podium.js").Row, index: number) => unknown} */
  const decorated = (row, index) => ({
    ...row,
    player: undefined,
    note: awards[ranked(view)[index]]?.title,
  });
  const caption = news();
  const cheering = ending && winner !== undefined && (ours || role.seats.length !== 1);
  return html`
    <div class="banner" aria-hidden="true">
      ${caption?.text && caption.kind !== "hope" && html`<${Line} key=${caption.text} ...${{ view, caption }} />`}
    </div>
    <p class="unseen commentary" aria-live="polite">${caption?.text}</p>
    <div class="over-the-page">
      <${Floating} table=${table} aside=${seated && !view.result} />
      ${
        ending &&
        ranked(view).length > 0 &&
        html`<div class=${classes({ ceremony: true, ours })} aria-hidden="true">
          <h2><bdi>${caption?.text}</bdi></h2>
          ${own && html`<p class="own-award"><strong>${t("award.yours", own)}</strong> ${own.feat}</p>`}
          <${Podium} rows=${rowsOf(view).map(decorated)} />
        </div>`
      }
      ${cheering && html`<${Confetti} colour=${view.colours[winner]} />`}
    </div>
  `;
}
