// A TV's caption, in each language that is used at its table.
import { html } from "../../base/html.js";
import { nameOf, t } from "../../base/text.js";
import { captionFor, captionOf } from "../../show/commentary/captions.js";
import { useMoment } from "../../show/commentary/hooks.js";
import { useSecondLanguage } from "../../show/commentary/languages.js";
import { Line } from "../../show/effects/caption.js";

/** @import { Replica } from "../../net/replica.js" */
/** @import { Rewind } from "../../table/history/rewind.js" */

/** @param {{ table: Replica, rewind?: Rewind, called?: number }} props `called` has kept the table waiting */
export function OnAir({ table, rewind, called }) {
  const { view } = table;
  const [moment, second, now] = [useMoment(table, rewind), useSecondLanguage(view), Date.now()];
  function words() {
    if (rewind?.past && moment) return captionFor(view, moment);
    const caption = captionOf(table, now);
    if (called === undefined || !["play", "turn"].includes(caption.kind)) return caption;
    const text = t("caption.call", { name: nameOf(view.seats[called]) });
    return { text, kind: "call", seat: called };
  }
  const caption = words();
  return html`<${Line} key=${caption.text} ...${{ view, caption }}>
    ${second && html`<bdi lang=${second.language}>${second.say(words).text}</bdi>`}
  <//>`;
}
