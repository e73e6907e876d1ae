// The first screen. It has twelve controls at most, so whatever is added must take another's place.
import { useEffect, useState } from "preact/hooks";
import { SeatIcon } from "../board/art.js";
import { useAnswer } from "../club/asking.js";
import { WhoIsPlaying } from "../club/who.js";
import { html } from "../html.js";
import { savedName, saveName } from "../net/saved.js";
import { Glyph } from "../parts/glyph.js";
import { NameField } from "../parts/name-field.js";
import { LanguageButton } from "../parts/settings.js";
import { TopBar } from "../parts/top-bar.js";
import { eventLink, follow, tableLink, useRoute, useTableMaker, useTitle } from "../route.js";
import { LevelChoice, useLadder } from "../study/ladder.js";
import { listed, nameOf, t } from "../text.js";
import { gather, join, playBot, typedName } from "./entering.js";
import { Masthead } from "./masthead.js";
import { More } from "./more.js";
import { myTables } from "./table-list.js";
import { TypeCode } from "./type-code.js";
import { waitingTables } from "./waiting.js";

/** @import { Client, State } from "../net/client.js" */
/** @import { EventSummary, TableSummary } from "../wire.js" */
/** @typedef {{ client: Client, state: State }} Props */
/** @typedef {{ key: string, icon: unknown, label: string, detail: string, awaited: boolean, enter: () => Promise<string | null> }} Call */

const MOST_CALLS = 2;

/** @param {Props} props */
export function Lobby(props) {
  return useRoute().has("more")
    ? html`<${More} ...${props} />`
    : html`<${FirstScreen} ...${props} />`;
}

/** @param {Props} props */
function FirstScreen({ client, state: { server, lobbyEdition } }) {
  useTitle(t("title"));
  const [busy, go] = useTableMaker((link) => link);
  const { own, joinable } = useWaitingTables(client, lobbyEdition);
  const found = useAnswer(client, { type: "list_events", finished: false }, lobbyEdition);
  const events = found?.type === "events" ? found.events : [];
  const ladder = useLadder(client);
  const disabled = busy || !client.connected;

  const invitations = [
    ...events.map((event) => eventCall(client, event)),
    ...joinable.map((table) => tableCall(client, table)),
  ];
  // One place is kept for a game of one's own. It comes first only if others are waiting there.
  const returns = own.map(returnCall);
  const calls = [...invitations.slice(0, MOST_CALLS - Math.min(own.length, 1)), ...returns]
    .slice(0, MOST_CALLS)
    .sort((one, other) => Number(!one.awaited) - Number(!other.awaited));
  const called = calls[0]?.awaited;
  const gathering = own.find(({ gathers, maker }) => gathers && maker === client.identity.me?.name);
  const together = () => toTable(gathering ? Promise.resolve(gathering.code) : gather(client));

  /** @type {(page: string, glyph: string, label: string) => unknown} */
  const link = (page, glyph, label) =>
    html`<a class="button plain" href="?${page}" onClick=${follow}
      ><${Glyph} name=${glyph} />${t(label)}</a
    >`;
  return html`
    <main class="lobby">
      <${TopBar} atHome><${LanguageButton} /><//>
      <${Masthead} />
      <div class="ways">
        <${Player} client=${client} />
        ${calls.map(
          ({ key, icon, label, detail, enter }, index) => html`
            <button
              key=${key}
              class=${index === 0 && called ? "call primary" : "call"}
              disabled=${disabled}
              onClick=${() => go(enter)}
            >
              <span class="party">${icon}</span>
              <span class="words"><bdi>${label}</bdi>${" "}<small>${detail}</small></span>
              <${Glyph} name="next" />
            </button>
          `,
        )}
        <button
          class=${called ? "together" : "together primary"}
          disabled=${disabled}
          onClick=${() => go(together)}
        >
          <${Glyph} name="people" />${t("lobby.together")}
        </button>
        <div class="with-button">
          <button
            class="wide"
            disabled=${disabled}
            onClick=${() => go(() => toTable(playBot(client, ladder)))}
          >
            ${t("new.bot")}
          </button>
          <${LevelChoice} ladder=${ladder} />
        </div>
        <nav aria-label=${t("lobby.elsewhere")}>
          ${link("tutorial", "book", "lobby.tutorial")}
          ${link("puzzle", "bulb", "lobby.puzzle.short")}
          <${TypeCode} client=${client} /> ${link("more", "podium", "lobby.rest")}
        </nav>
      </div>
      <p class="unseen" role="status">${server ? invitations[0]?.label : t("link.connecting")}</p>
    </main>
  `;
}

/**
 * There is no form around the field, or Enter after a name would start a game.
 * @param {{ client: Client }} props
 */
function Player({ client }) {
  const [, redraw] = useState("");
  if (client.identity.me) return html`<${WhoIsPlaying} client=${client} />`;
  return html`<${NameField}
    name=${savedName()}
    onName=${(/** @type {string} */ text) => (saveName(text), redraw(text))}
  />`;
}

/**
 * @param {Client} client
 * @param {number} edition
 */
function useWaitingTables(client, edition) {
  const [tables, setTables] = useState(() => waitingTables([], []));
  useEffect(() => {
    let wanted = true;
    Promise.all([myTables(client), client.tables({ status: "open" })]).then(
      ([mine, open]) => wanted && setTables(waitingTables(mine.tables, open.tables)),
    );
    return () => void (wanted = false);
  }, [edition]);
  return tables;
}

/** @param {Promise<string | null>} code */
const toTable = (code) => code.then((found) => found && tableLink(found));

/** @param {TableSummary} table */
const whoIsAt = (table) => ({
  key: table.code,
  icon: table.seats.map(({ name }, seat) => name && html`<${SeatIcon} of=${table} seat=${seat} />`),
  detail: listed(table.seats.map(nameOf).filter(Boolean)),
});

/** @type {(client: Client, table: TableSummary) => Call} */
const tableCall = (client, table) => ({
  ...whoIsAt(table),
  label: t("lobby.join.table", { name: table.maker }),
  awaited: true,
  enter: () => toTable(join(client, table.code)),
});

/** @type {(table: TableSummary) => Call} */
const returnCall = (table) => ({
  ...whoIsAt(table),
  label: t(`lobby.return.${table.status}`),
  awaited:
    Boolean(table.attended) && table.seats.filter(({ kind }) => kind === "person").length > 1,
  enter: async () => tableLink(table.code),
});

/** @type {(client: Client, event: EventSummary) => Call} */
const eventCall = (client, { code, name, entrants }) => ({
  key: code,
  icon: html`<${Glyph} name="podium" />`,
  label: t("lobby.join.event", { name }),
  detail: t("event.entrants", { count: entrants }),
  awaited: true,
  enter: async () => eventLink(code),
});
