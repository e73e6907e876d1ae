import { useEffect } from "preact/hooks";
import { Icon } from "../board/art.js";
import { html } from "../html.js";
import { t } from "../text.js";
import { NewTable } from "./new-table.js";
import { TableList } from "./table-list.js";

/** @import { Client, State } from "../net/client.js" */

/** @param {{ client: Client, state: State }} props */
export function Lobby({ client, state }) {
  useEffect(() => void (document.title = t("title")), []);
  return html`
    <main class="lobby">
      <header class="masthead">
        <div class="parade">
          ${["explorer-0", "explorer-1", "explorer-2", "explorer-3", "bear"].map((name) => html`<${Icon} name=${name} />`)}
        </div>
        <h1>${t("title")}</h1>
        <p>${t("lobby.tagline")}</p>
      </header>
      <${NewTable} client=${client} />
      <section class="card tables">
        <h2>
          ${state.server ? t("lobby.tables", { server: state.server.name }) : t("link.connecting")}
        </h2>
        ${
          state.server &&
          ["open", "playing", "finished"].map(
            (status) =>
              html`<${TableList}
                key=${status}
                client=${client}
                status=${status}
                edition=${state.lobbyEdition}
              />`,
          )
        }
      </section>
      <footer>${t("lobby.credit")}</footer>
    </main>
  `;
}
