import { useEffect, useState } from "preact/hooks";
import { Icon } from "../board/art.js";
import { html } from "../html.js";
import { savedToken } from "../net/saved.js";
import { follow, tableLink } from "../route.js";
import { t } from "../text.js";

/** @import { Client } from "../net/client.js" */
/** @import { Status, Tables, TableSummary } from "../wire.js" */

/** @param {{ client: Client, status: Status, edition: number }} props */
export function TableList({ client, status, edition }) {
  const [pages, setPages] = useState(1);
  const [list, setList] = useState(
    /** @type {Pick<Tables, "tables" | "more">} */ ({ tables: [], more: false }),
  );

  useEffect(() => {
    let wanted = true;
    (async () => {
      let { tables, more } = await client.tables(status);
      for (let page = 1; page < pages && more; page++) {
        const next = await client.tables(status, tables[tables.length - 1].number);
        [tables, more] = [[...tables, ...next.tables], next.more];
      }
      if (wanted) setList({ tables, more });
    })();
    return () => void (wanted = false);
  }, [edition, pages]);

  if (list.tables.length === 0)
    return status === "open" ? html`<p class="quiet">${t("lobby.none")}</p>` : null;
  return html`
    <h3>${t(`lobby.${status}`)}</h3>
    <ul>
      ${list.tables.map((table) => html`<${Row} key=${table.code} table=${table} />`)}
    </ul>
    ${list.more && html`<button onClick=${() => setPages(pages + 1)}>${t("lobby.more")}</button>`}
  `;
}

/** @param {{ table: TableSummary }} props */
function Row({ table: { code, seats, status, result } }) {
  const empty = seats.filter(({ kind }) => kind === "empty").length;
  const verb =
    status === "finished" ? "see" : savedToken(code) ? "return" : empty ? "join" : "watch";
  return html`
    <li>
      <a href=${tableLink(code)} onClick=${follow}>
        <span class="code">${code}</span>
        <span class="names">
          ${seats.map(
            ({ name }, seat) =>
              name &&
              html`<span class=${seat === result?.winner ? "winner" : ""}
                ><${Icon} name="explorer-${seat}" /><bdi>${name}</bdi></span
              >`,
          )}
          ${empty > 0 && html`<span class="quiet">${t("lobby.empty", { count: empty })}</span>`}
        </span>
        <span class="verb">${t(`lobby.${verb}`)}</span>
      </a>
    </li>
  `;
}
