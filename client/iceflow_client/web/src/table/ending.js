import { useEffect, useState } from "preact/hooks";
import { html } from "../html.js";
import { read } from "../net/saved.js";
import { follow, go, tableLink } from "../route.js";
import { t } from "../text.js";

/** @import { Client } from "../net/client.js" */
/** @import { Replica } from "../net/replica.js" */

/** @param {{ client: Client, table: Replica, watching: boolean }} props */
export function Ending({ client, table: { view }, watching }) {
  const { code, rematch } = view;
  const [asked, setAsked] = useState(false);
  useEffect(() => void (asked && rematch && go(tableLink(rematch))), [asked, rematch]);
  const ask = async () => setAsked(await client.act({ type: "rematch" }));
  return html`
    <div class="actions">
      ${
        rematch
          ? html`<a class="button primary" href=${tableLink(rematch, watching)} onClick=${follow}
              >${t("ending.next")}</a
            >`
          : client.may("rematch") &&
            html`<button class="primary" onClick=${ask}>${t("ending.rematch")}</button>`
      }
      <a class="button" href="./" onClick=${follow}>${t("ending.lobby")}</a>
      <${RecordLink} code=${code} />
    </div>
  `;
}

/** @param {{ code: string }} props */
export function RecordLink({ code }) {
  const [href, download] = [`tables/${code}/record.json`, `iceflow-${code}.json`];
  /** @param {Event} event a link by itself cannot carry the password */
  async function onClick(event) {
    const password = read("password");
    if (!password) return;
    event.preventDefault();
    const secret = btoa(String.fromCharCode(...new TextEncoder().encode(`:${password}`)));
    const response = await fetch(href, { headers: { Authorization: `Basic ${secret}` } });
    if (!response.ok) return void open(href);
    const saved = { href: URL.createObjectURL(await response.blob()), download };
    Object.assign(document.createElement("a"), saved).click();
  }
  return html`<a class="button" ...${{ href, download, onClick }}>${t("table.record")}</a>`;
}
