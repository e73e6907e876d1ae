import { useEffect, useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { onDemand } from "../../base/on-demand.js";
import { eventLink, follow, go, tableLink } from "../../base/route.js";
import { t } from "../../base/text.js";
import { FileLink } from "../../parts/file-link.js";
import { PinOffer } from "../../players/pin-offer.js";
import { BestMoments } from "../../show/ending/best.js";
import { Podium, rowsOf } from "../../show/ending/podium.js";
import { NextLevel, SecondChances, useDebrief } from "../../study/debrief.js";

/** @import { Client } from "../../net/client.js" */
/** @import { Replica } from "../../net/replica.js" */

const keepsakes = () => import("./sections/keepsakes.js");
const [Awards, SavePicture] = [onDemand(keepsakes, "Awards"), onDemand(keepsakes, "SavePicture")];

/**
 * The buttons that lead on from a finished game, the main one first.
 * @param {{ client: Client, table: Replica, watching: boolean }} props
 */
export function WhatNext({ client, table, watching }) {
  const { view } = table;
  const review = useDebrief(client, table, true);
  const { rematch, event } = view;
  const [asked, setAsked] = useState(false);
  useEffect(() => void (asked && rematch && go(tableLink(rematch))), [asked, rematch]);
  const ask = async () => setAsked(await client.act({ type: "rematch" }));
  /** @type {(href: string, label: string, look?: string) => unknown} */
  const link = (href, label, look = "") =>
    html`<a class="button ${look}" href=${href} onClick=${follow}>${t(label)}</a>`;
  if (!rematch && review?.debrief.next_level) {
    return html`<${NextLevel} ...${review} />
      ${client.may("rematch") && html`<button onClick=${ask}>${t("ending.rematch")}</button>`}`;
  }
  return [
    rematch
      ? link(tableLink(rematch, watching), "ending.next", "primary")
      : client.may("rematch") &&
        html`<button class="primary" onClick=${ask}>${t("ending.rematch")}</button>`,
    event && link(eventLink(event), "event.standings", "primary"),
    link("./", "ending.lobby"),
  ];
}

/** @param {{ client: Client, table: Replica, review: import("../../study/debrief.js").Props | null, rewind: import("../../table/history/rewind.js").Rewind }} props */
export function Ending({ client, table, review, rewind }) {
  const { view } = table;
  return html`
    <${Podium} rows=${rowsOf(view)} />
    <${Awards} table=${table} />
    <${BestMoments} ...${{ table, rewind }} />
    ${review && html`<${SecondChances} ...${review} />`}
    ${table.role.seats.length > 0 && html`<${PinOffer} client=${client} />`}
    <div class="actions">
      <${SavePicture} table=${table} />
      <${RecordLink} code=${view.code} />
    </div>
  `;
}

/** @param {{ code: string }} props */
export const RecordLink = ({ code }) =>
  html`<${FileLink}
    href="tables/${code}/record.json"
    name="iceflow-${code}.json"
    label=${t("table.record")}
  />`;
