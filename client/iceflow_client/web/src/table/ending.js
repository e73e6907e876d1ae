import { useEffect, useState } from "preact/hooks";
import { PinOffer } from "../club/pin-offer.js";
import { html } from "../html.js";
import { FileLink } from "../parts/file-link.js";
import { eventLink, follow, go, tableLink } from "../route.js";
import { BestMoments } from "../show/best.js";
import { Podium, rowsOf } from "../show/podium.js";
import { savePicture } from "../show/souvenir.js";
import { NextLevel, SecondChances } from "../study/debrief.js";
import { t } from "../text.js";

/** @import { Client } from "../net/client.js" */
/** @import { Replica } from "../net/replica.js" */
/** @import { View } from "../wire.js" */

/** @param {{ client: Client, table: Replica, watching: boolean, review: import("../study/debrief.js").Props | null, rewind: import("./rewind.js").Rewind }} props */
export function Ending({ client, table, watching, review, rewind }) {
  const { view } = table;
  const { code, rematch } = view;
  const [asked, setAsked] = useState(false);
  useEffect(() => void (asked && rematch && go(tableLink(rematch))), [asked, rematch]);
  const ask = async () => setAsked(await client.act({ type: "rematch" }));
  const climbing = !rematch && review?.debrief.next_level;
  return html`
    <div class="actions what-next">
      ${
        rematch
          ? html`<a class="button primary" href=${tableLink(rematch, watching)} onClick=${follow}
              >${t("ending.next")}</a
            >`
          : client.may("rematch") &&
            html`<button class="primary" onClick=${ask}>${t("ending.rematch")}</button>`
      }
      ${climbing && html`<${NextLevel} ...${review} />`}
      ${view.event && html`<a class="button primary" href=${eventLink(view.event)} onClick=${follow}>${t("event.standings")}</a>`}
      <a class="button" href="./" onClick=${follow}>${t("ending.lobby")}</a>
    </div>
    <${Places} view=${view} />
    <${BestMoments} ...${{ table, rewind }} />
    ${review && html`<${SecondChances} ...${review} />`}
    ${table.role.seats.length > 0 && html`<${PinOffer} client=${client} />`}
    <div class="actions">
      <button onClick=${() => savePicture(table)}>${t("ending.picture")}</button>
      <${RecordLink} code=${code} />
    </div>
  `;
}

/** @param {{ view: View }} props */
export const Places = ({ view }) => html`<${Podium} rows=${rowsOf(view)} />`;

/** @param {{ code: string }} props */
export const RecordLink = ({ code }) =>
  html`<${FileLink}
    href="tables/${code}/record.json"
    name="iceflow-${code}.json"
    label=${t("table.record")}
  />`;
