// All that is one tap from the first screen.
import { html } from "../../base/html.js";
import { follow, shareable } from "../../base/route.js";
import { t } from "../../base/text.js";
import { read } from "../../net/saved.js";
import { Glyph } from "../../parts/glyph.js";
import { Invitation } from "../../parts/invitation.js";
import { Page } from "../../parts/page.js";
import { OpenRecord } from "./open-record.js";
import { TableLists } from "./table-list.js";

/** @import { Client, State } from "../../net/client.js" */

const PAGES = {
  history: "clock",
  ratings: "podium",
  events: "people",
  rules: "book",
  tv: "screen",
  editor: "pencil",
};

/** @param {{ client: Client, state: State }} props */
export function More({ client, state: { server, lobbyEdition } }) {
  const pages = Object.entries(read("host") ? { ...PAGES, host: "key" } : PAGES);
  return html`
    <${Page} title=${t("lobby.rest")}>
      <nav class="pages" aria-label=${t("lobby.elsewhere")}>
        ${pages.map(([page, glyph]) => html`<a class="button" href="?${page}" onClick=${follow}><${Glyph} name=${glyph} />${t(`lobby.${page}`)}</a>`)}
      </nav>
      <section class="card tables">
        <h2>${server ? t("lobby.tables", { server: server.name }) : t("link.connecting")}</h2>
        ${server && html`<${TableLists} client=${client} edition=${lobbyEdition} />`}
        <${OpenRecord} client=${client} />
      </section>
      ${server && html`<section class="card"><${Invitation} label=${t("lobby.invite")} link=${shareable(server, "./")} /></section>`}
      <footer class="credit">${t("lobby.credit")}</footer>
    <//>
  `;
}
