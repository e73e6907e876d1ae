import { useEffect, useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { preferences } from "../../base/preferences.js";
import { follow, tableLink } from "../../base/route.js";
import { nameOf, t } from "../../base/text.js";
import { savedGames, savedTokens, saveGame, saveToken } from "../../net/saved.js";
import { SeatIcon } from "../../parts/art.js";

/** @import { Client, Page } from "../../net/client.js" */
/** @import { Status, TableSummary } from "../../net/wire.js" */

const ROWS_AT_FIRST = 5;
const MORE_ROWS = 25;

/** @param {{ client: Client, edition: number }} props */
export function TableLists(props) {
  const [ours, onOurs] = useState(savedGames);
  return ["mine", "open", "playing", "finished"].map(
    (which) => html`<${TableList} key=${which} ...${{ ...props, which, ours, onOurs }} />`,
  );
}

/** @param {{ client: Client, which: Status | "mine", edition: number, ours: string[], onOurs: (codes: string[]) => void }} props */
function TableList({ client, which, edition, ours, onOurs }) {
  const [rows, setRows] = useState(ROWS_AT_FIRST);
  const [{ tables: all, more }, setList] = useState(
    /** @type {Page} */ ({ tables: [], more: false }),
  );
  useEffect(() => {
    let wanted = true;
    (which === "mine" ? myTables(client) : others(client, which, rows)).then((list) => {
      if (wanted) setList(list);
      if (wanted && which === "mine") onOurs(list.tables.map(({ code }) => code));
    });
    return () => void (wanted = false);
  }, [edition, rows]);

  const tables = all.filter(({ code }) => which === "mine" || !ours.includes(code));
  if (tables.length === 0)
    return which === "open" ? html`<p class="quiet">${t("lobby.none")}</p>` : null;
  return html`
    <h3>${t(`lobby.${which}`)}</h3>
    <ul>
      ${tables.slice(0, rows).map((table) => html`<${Row} key=${table.code} table=${table} ours=${which === "mine"} />`)}
    </ul>
    ${(more || tables.length > rows) && html`<button class="plain" onClick=${() => setRows(rows + MORE_ROWS)}>${t("lobby.more")}</button>`}
  `;
}

/**
 * @param {Client} client
 * @returns {Promise<Page>} this browser's games, those that wait for it first
 */
export async function myTables(client) {
  const { tables } = await client.tables({ codes: savedGames(), token: client.identity.me?.token });
  // A rematch seats the same tokens as the game before it, whoever asked for it.
  const unseen = tables.filter(
    ({ code, rematch }) =>
      rematch && savedTokens(code).length > 0 && savedTokens(rematch).length === 0,
  );
  for (const { code, rematch = "" } of unseen) {
    for (const token of savedTokens(code).reverse()) saveToken(rematch, token);
    saveGame(rematch, true);
  }
  if (unseen.some(({ rematch = "" }) => savedTokens(rematch).length > 0)) return myTables(client);
  return {
    tables: tables.sort((one, other) => Number(!!one.result) - Number(!!other.result)),
    more: false,
  };
}

/**
 * @param {Client} client
 * @param {Status} status
 * @param {number} rows how many are wanted
 * @returns {Promise<Page>}
 */
async function others(client, status, rows) {
  let { tables, more } = await client.tables({ status });
  while (more && tables.length < rows) {
    const next = await client.tables({ status, before: tables[tables.length - 1].number });
    [tables, more] = [[...tables, ...next.tables], next.more];
  }
  return { tables, more };
}

/** @param {TableSummary} table */
export const lastPlayed = ({ idle_seconds }) =>
  new Date(Date.now() - 1000 * idle_seconds).toLocaleDateString(preferences.language, {
    month: "short",
    day: "numeric",
  });

/** @param {{ table: TableSummary, ours: boolean }} props */
function Row({ table, ours }) {
  const { code, seats, result } = table;
  const empty = result ? 0 : seats.filter(({ kind }) => kind === "empty").length;
  const verb = result ? "see" : ours ? "return" : empty ? "join" : "watch";
  return html`
    <li>
      <a href=${tableLink(code)} onClick=${follow}>
        ${ours ? html`<span class="quiet day">${lastPlayed(table)}</span>` : html`<span class="code">${code}</span>`}
        <span class="names">
          ${seats.map((each, seat) => each.name && html`<span class=${seat === result?.winner ? "winner" : ""}><${SeatIcon} of=${table} seat=${seat} /><bdi>${nameOf(each)}</bdi></span>`)}
          ${empty > 0 && html`<span class="quiet">${t("lobby.empty", { count: empty })}</span>`}
        </span>
        <span class="verb">${t(`lobby.${verb}`)}</span>
      </a>
    </li>
  `;
}
