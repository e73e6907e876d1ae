import { useEffect, useState } from "preact/hooks";
import { SeatIcon } from "../board/art.js";
import { html } from "../html.js";
import { FileLink } from "../parts/file-link.js";
import { eventLink, follow, go, tableLink } from "../route.js";
import { NextLevel, SecondChances } from "../study/debrief.js";
import { nameOf, t } from "../text.js";

/** @import { Client } from "../net/client.js" */
/** @import { Replica } from "../net/replica.js" */
/** @import { View } from "../wire.js" */

/** @param {{ client: Client, table: Replica, watching: boolean, review: import("../study/debrief.js").Props | null }} props */
export function Ending({ client, table: { view }, watching, review }) {
  const { code, rematch } = view;
  const [asked, setAsked] = useState(false);
  useEffect(() => void (asked && rematch && go(tableLink(rematch))), [asked, rematch]);
  const ask = async () => setAsked(await client.act({ type: "rematch" }));
  const climbing = !rematch && review?.debrief.next_level;
  return html`
    <div class="actions">
      ${climbing && html`<${NextLevel} ...${review} />`}
      ${
        rematch
          ? html`<a class="button primary" href=${tableLink(rematch, watching)} onClick=${follow}
              >${t("ending.next")}</a
            >`
          : client.may("rematch") &&
            html`<button class=${climbing ? "" : "primary"} onClick=${ask}>
              ${t("ending.rematch")}
            </button>`
      }
      ${view.event && html`<a class="button primary" href=${eventLink(view.event)} onClick=${follow}>${t("event.standings")}</a>`}
      <a class="button" href="./" onClick=${follow}>${t("ending.lobby")}</a>
      <${RecordLink} code=${code} />
    </div>
    <${Places} view=${view} />
    ${review && html`<${SecondChances} ...${review} />`}
  `;
}

/** @param {{ view: View }} props */
export function Places({ view }) {
  const { places = [], seats } = view;
  const order = places.map((_, seat) => seat).sort((one, other) => places[one] - places[other]);
  const rows = order.map((seat) => {
    const name = html`<bdi>${nameOf(seats[seat])}</bdi>`;
    const { player } = seats[seat];
    return html`<li>
      <strong>${t(`place.${places[seat]}`)}</strong><${SeatIcon} of=${view} seat=${seat} />
      ${player ? html`<a class="player-link" href="?player=${player}" onClick=${follow}>${name}</a>` : name}
    </li>`;
  });
  return (
    rows.length > 0 &&
    html`<ol class="places" aria-label=${t("ending.places")}>
      ${rows}
    </ol>`
  );
}

/** @param {{ code: string }} props */
export const RecordLink = ({ code }) =>
  html`<${FileLink}
    href="tables/${code}/record.json"
    name="iceflow-${code}.json"
    label=${t("table.record")}
  />`;
