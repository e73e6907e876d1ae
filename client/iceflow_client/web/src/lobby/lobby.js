import { Icon } from "../board/art.js";
import { ComeBack } from "../club/come-back.js";
import { Listed } from "../event/list.js";
import { html } from "../html.js";
import { read } from "../net/saved.js";
import { Glyph } from "../parts/glyph.js";
import { Invitation } from "../parts/invitation.js";
import { LanguageButton } from "../parts/settings.js";
import { TopBar } from "../parts/top-bar.js";
import { follow, shareable, useTitle } from "../route.js";
import { t } from "../text.js";
import { NewTable, QuickGame } from "./new-table.js";
import { OpenRecord } from "./open-record.js";
import { TableLists } from "./table-list.js";

/** @import { Client, State } from "../net/client.js" */

const PARADE = ["explorer-0", "explorer-1", "explorer-2", "explorer-3", "bear"];

/** @param {{ client: Client, state: State }} props */
export function Lobby({ client, state: { server, lobbyEdition } }) {
  useTitle(t("title"));
  /** @type {(page: string, glyph: string) => unknown} */
  const link = (page, glyph) =>
    html`<a class="button" href="?${page}" onClick=${follow}
      ><${Glyph} name=${glyph} />${t(`lobby.${page}`)}</a
    >`;
  return html`
    <main class="lobby">
      <${TopBar} atHome><${LanguageButton} /><//>
      <div class="masthead">
        <div class="parade">${PARADE.map((name) => html`<${Icon} name=${name} />`)}</div>
        <h1>${t("title")}</h1>
        <p>${t("lobby.tagline")}</p>
      </div>
      <div class="column">
        <section class="card">
          <${QuickGame} client=${client} server=${server} />
          <nav class="actions">
            ${link("tutorial", "play")}${link("puzzle", "bulb")}${link("rules", "book")}${link("tv", "screen")}
          </nav>
        </section>
        <${Listed}
          client=${client}
          edition=${lobbyEdition}
          title=${t("event.current")}
          tonight
          most=${3}
        />
        <section class="card tables">
          <h2>${server ? t("lobby.tables", { server: server.name }) : t("link.connecting")}</h2>
          ${server && html`<${TableLists} client=${client} edition=${lobbyEdition} />`}
          <nav class="actions" aria-label=${t("lobby.past")}>
            ${link("history", "clock")}${link("ratings", "podium")}${link("events", "people")}${read("host") && link("host", "key")}
          </nav>
          <${OpenRecord} client=${client} />
          ${server && !client.identity.me && html`<${ComeBack} client=${client} />`}
        </section>
      </div>
      <div class="column">
        ${server && html`<${NewTable} client=${client} server=${server} />`}
        ${server && html`<section class="card"><${Invitation} label=${t("lobby.invite")} link=${shareable(server, "./")} /></section>`}
      </div>
      <footer>${t("lobby.credit")}</footer>
    </main>
  `;
}
