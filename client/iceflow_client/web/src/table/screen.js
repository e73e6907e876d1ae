import { useLayoutEffect } from "preact/hooks";
import { EventBadge } from "../event/at-table.js";
import { useWayBack } from "../event/following.js";
import { classes, html } from "../html.js";
import { choicesOf } from "../net/replica.js";
import { Glyph } from "../parts/glyph.js";
import { TopBar } from "../parts/top-bar.js";
import { follow, useTitle } from "../route.js";
import { refusalText, t } from "../text.js";
import { Announcer } from "./announcer.js";
import { RecordLink } from "./ending.js";
import { LiveMatch } from "./live.js";
import { TableMenu } from "./menu.js";
import { Seating } from "./seating.js";

/** @import { Client, State } from "../net/client.js" */
/** @import { Replica } from "../net/replica.js" */

/** @param {{ client: Client, state: State, code: string, watching: boolean }} props */
export function TableScreen({ client, state, code, watching }) {
  const { server, noTable } = state;
  const table = useTable(client, code, watching);
  useTitle(t(table && choicesOf(table).length ? "title.ours" : "title.table", { code }));

  useWayBack(table?.view);

  const props = { client, table, server, watching };
  /** @param {() => void} close */
  const menu = (close) => table && html`<${TableMenu} ...${props} close=${close} />`;
  /** @param {unknown} [tools] */
  const top = (tools) =>
    html`<${TopBar} rules=${table?.view.options.rules} ...${{ menu, tools }}
      >${table?.view.event ? html`<${EventBadge} client=${client} table=${table.view} />` : html`<${Heading} table=${table} />`}<//
    >`;
  const trouble = noTable ? refusalText(noTable) : table?.view.result && t("result.closed");
  const anteroom = () => html`
    <main class=${classes({ anteroom: true, wide: table && !trouble })}>
      ${top()}
      ${
        table && !trouble
          ? html`<${Seating} ...${props} />`
          : html`
              <section class="card">
                <p>${trouble || t("link.connecting")}</p>
                ${noTable?.code === "damaged" && html`<${RecordLink} code=${code} />`}
                ${trouble && html`<a class="button" href="./" onClick=${follow}>${t("ending.lobby")}</a>`}
              </section>
            `
      }
    </main>
  `;
  return html`
    ${table?.view.game ? html`<${LiveMatch} ...${props} top=${top} game=${table.view.game} />` : anteroom()}
    <${Announcer} table=${table} />
  `;
}

/**
 * Follows a table for as long as the component is drawn.
 * @param {Client} client
 * @param {string} code
 * @param {boolean} watching
 */
export function useTable(client, code, watching) {
  useLayoutEffect(() => {
    client.follow(code, watching);
    return () => client.unfollow();
  }, []);
  return client.state.table?.view.code === code ? client.state.table : null;
}

/** @param {{ table: Replica | null }} props */
export function Heading({ table }) {
  const count = table?.view.spectators;
  return html`
    <h1>${t("title")}</h1>
    <span class="code">${table?.view.code}</span>
    ${Boolean(count) && html`<span class="quiet audience" role="img" aria-label=${t("table.spectators", { count })} title=${t("table.spectators", { count })}><${Glyph} name="eye" />${count}</span>`}
  `;
}
