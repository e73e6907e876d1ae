import { useEffect, useLayoutEffect } from "preact/hooks";
import { html } from "../html.js";
import { choicesOf } from "../net/replica.js";
import { follow } from "../route.js";
import { t } from "../text.js";
import { Match } from "./match.js";
import { Seating } from "./seating.js";

/** @import { Client, State } from "../net/client.js" */

/** @param {{ client: Client, state: State, code: string, watching: boolean }} props */
export function TableScreen({ client, state, code, watching }) {
  useLayoutEffect(() => {
    client.follow(code, watching);
    return () => client.unfollow();
  }, []);

  const { server, noTable, pending } = state;
  const table = state.table?.view.code === code ? state.table : null;
  const ours = table !== null && choicesOf(table).length > 0;
  useEffect(() => void (document.title = t(ours ? "title.ours" : "title.table", { code })), [ours]);

  const spectators = table?.view.spectators;
  const header = html`
    <header class="table-header">
      <a class="home" href="./" onClick=${follow}>${t("title")}</a>
      <span class="code">${table && code}</span>
      <span class="quiet">${spectators ? t("table.spectators", { count: spectators }) : ""}</span>
    </header>
  `;
  if (table?.view.game) {
    return html`<${Match} ...${{ client, table, pending, header }} game=${table.view.game} />`;
  }
  return html`
    <main class="anteroom">
      ${header}
      ${
        table && server
          ? html`<${Seating} ...${{ client, table, server, watching }} />`
          : html`
              <section class="card">
                <p>${noTable ?? t("link.connecting")}</p>
                ${noTable && html`<a class="button" href="./" onClick=${follow}>${t("table.lobby")}</a>`}
              </section>
            `
      }
    </main>
  `;
}
