import { classes, html } from "../../base/html.js";
import { follow, useTitle } from "../../base/route.js";
import { refusalText, t } from "../../base/text.js";
import { useTable } from "../../net/hooks.js";
import { choicesOf } from "../../net/replica.js";
import { TopBar } from "../../parts/top-bar.js";
import { Heading } from "../../table/heading.js";
import { useSeatLanguages, WhoseScreen } from "../../table/seats/shared-screen.js";
import { Announcer } from "../../table/talk/announcer.js";
import { EventBadge } from "../event/at-table.js";
import { useWayBack } from "../event/following.js";
import { Seating } from "../waiting/seating.js";
import { RecordLink } from "./ending.js";
import { LiveMatch } from "./live.js";
import { TableMenu } from "./menu.js";

/** @import { Client, State } from "../../net/client.js" */

/** @param {{ client: Client, state: State, code: string, watching: boolean }} props */
export function TableScreen({ client, state, code, watching }) {
  const { server, noTable } = state;
  const table = useTable(client, code, watching);
  useTitle(t(table && choicesOf(table).length ? "title.ours" : "title.table", { code }));

  useWayBack(table?.view);
  useSeatLanguages(client, table);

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
    ${table && html`<${WhoseScreen} table=${table} />`}
    <${Announcer} table=${table} />
  `;
}
