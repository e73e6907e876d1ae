import { useEffect, useState } from "preact/hooks";
import { html } from "../html.js";
import { follow, go, tableLink } from "../route.js";
import { t } from "../text.js";

/** @import { Client } from "../net/client.js" */
/** @import { Replica } from "../net/replica.js" */

/** @param {{ client: Client, table: Replica, watching: boolean }} props */
export function Ending({ client, table: { view, role }, watching }) {
  const { code, rematch } = view;
  const [asked, setAsked] = useState(false);
  useEffect(() => void (asked && rematch && go(tableLink(rematch))), [asked, rematch]);
  const ask = async () => setAsked(await client.act(code, { type: "rematch" }));
  const seated = role.seats.length > 0;
  return html`
    <div class="actions">
      ${
        rematch
          ? html`<a class="button primary" href=${tableLink(rematch, watching)} onClick=${follow}
              >${t("ending.next")}</a
            >`
          : seated && html`<button class="primary" onClick=${ask}>${t("ending.rematch")}</button>`
      }
      <a class="button" href="./" onClick=${follow}>${t("ending.lobby")}</a>
      <${RecordLink} code=${code} />
    </div>
  `;
}

/** @param {{ code: string }} props */
export const RecordLink = ({ code }) =>
  html`<a class="button" href="tables/${code}/record.json" download="iceflow-${code}.json"
    >${t("table.record")}</a
  >`;
