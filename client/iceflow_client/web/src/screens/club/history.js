// Finished games, found by who played, when and on what. The search is in the address.
import { html } from "../../base/html.js";
import { replace } from "../../base/route.js";
import { t, translated } from "../../base/text.js";
import { useAnswer, usePages } from "../../net/hooks.js";
import { typed } from "../../parts/form.js";
import { Page } from "../../parts/page.js";
import { dated, GameList, playerName } from "../../players/listing.js";
import { Listed } from "../event/list.js";

/** @import { Client } from "../../net/client.js" */

const FILTERS = ["name", "opponent", "month", "board"];
const BOTS = ["Walrus", "Narwhal", "Puffin", "Beluga"];

/**
 * @param {string[]} levels
 * @returns what this page calls the bots, each with what the server calls it
 */
const botNames = (levels) =>
  Object.fromEntries([
    ...levels.map((level) => [playerName({ name: level, level }), level]),
    ...BOTS.map((name) => [translated("bot", name), name]),
  ]);

/** @param {{ client: Client, route: URLSearchParams }} props */
export function History({ client, route }) {
  const wanted = Object.fromEntries(FILTERS.map((name) => [name, route.get(name) || undefined]));
  const everything = route.has("everything");
  const searching = wanted.name || wanted.opponent;
  const bot_names = searching ? botNames(client.state.server?.levels ?? []) : undefined;
  const search = { ...wanted, everything, bot_names };
  const { first, games, more } = usePages(client, { type: "list_games", ...search });
  const known = useAnswer(client, { type: "list_players" });

  /** @type {(name: string, value: string) => void} */
  function want(name, value) {
    const search = new URLSearchParams(route);
    if (value) search.set(name, value);
    else search.delete(name);
    replace(`?${search}`);
  }
  /** @param {string} name any, since the games from before there were players have only names */
  const who = (name) =>
    html`<label class="field"
      >${t(`club.${name === "name" ? "player" : name}`)}<input
        list="players"
        maxlength="24"
        placeholder=${t("club.anybody")}
        value=${wanted[name] ?? ""}
        onInput=${typed((text) => want(name, text))}
    /></label>`;
  /** @type {(name: string, values: string[] | undefined, label: (value: string) => string) => unknown} */
  const among = (name, values = [], label) =>
    html`<label class="field"
      >${t(`club.${name}`)}<select
        value=${wanted[name] ?? ""}
        onChange=${typed((value) => want(name, value))}
      >
        <option value="">${t("club.any")}</option>
        ${values.map((value) => html`<option value=${value}>${label(value)}</option>`)}
      </select></label
    >`;

  return html`
    <${Page} title=${t("lobby.history")}>
      <${Listed} client=${client} title=${t("event.past")} finished most=${3} />
      <section class="card filters" role="search">
        ${who("name")}${who("opponent")}
        ${among("month", first?.months, (month) => dated(`${month}-15T12:00`, { year: "numeric", month: "long" }))}
        ${among("board", first?.boards, (board) => translated("board.name", board))}
        <label class="tick">
          <input
            type="checkbox"
            checked=${everything}
            onChange=${() => want("everything", everything ? "" : "1")}
          />${t("club.everything")}
        </label>
        <datalist id="players">
          ${known?.type === "players" && known.players.map((each) => html`<option value=${playerName(each)} />`)}
        </datalist>
      </section>
      <section class="card">
        <p class="unseen" role="status">${first && t("club.found", { count: games.length })}</p>
        ${first && html`<${GameList} ...${{ games, more }} />`}
      </section>
    <//>
  `;
}
