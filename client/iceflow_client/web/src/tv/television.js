// For a big screen that nobody touches: it follows whatever is on, and shows how to join.
import { useEffect, useRef, useState } from "preact/hooks";
import { SeatIcon } from "../board/art.js";
import { html } from "../html.js";
import { TopBar } from "../parts/top-bar.js";
import { tableLink, useTitle } from "../route.js";
import { LiveMatch } from "../table/live.js";
import { Heading, useTable } from "../table/screen.js";
import { nameOf, t } from "../text.js";
import { Evening } from "./evening.js";
import { JoinCode } from "./join-code.js";
import { eventOn, gamesOn, nextOn } from "./programme.js";
import { Wall } from "./wall.js";

/** @import { Client, State } from "../net/client.js" */
/** @import { Welcome } from "../wire.js" */

const LOOK_AROUND_MS = 5000;

/** @typedef {{ event?: string, code?: string | null, games: string[] }} Showing */

/** @param {{ client: Client, state: State, pinned: string | null, event: string | null }} props */
export function Television({ client, state: { server, lobbyEdition }, pinned, event }) {
  useTitle(t("title"));
  const [showing, show] = useState(/** @type {Showing} */ ({ code: pinned, games: [] }));
  const [round, setRound] = useState(0);
  const result = useRef({ code: "", since: 0 });

  /** @returns {Promise<Showing>} The table of the link stays on until it has ended. */
  async function lookAround() {
    const { code, games } = showing;
    const shown = (await client.tables({ codes: code ? [code, ...games] : games })).tables;
    const current = shown.find((table) => table.code === code);
    if (current?.code === pinned && !current.result) return showing;
    if (current?.result && result.current.code !== code) {
      result.current = { code: current.code, since: Date.now() };
    }
    // In this order, a table that starts in between is not missed.
    const [open, playing, on] = await Promise.all([
      client.tables({ status: "open" }),
      client.tables({ status: "playing" }),
      client.query({ type: "list_events" }),
    ]);
    const tables = [...open.tables, ...playing.tables];
    const next = nextOn(tables, current, (Date.now() - result.current.since) / 1000);
    const all = gamesOn(playing.tables, shown);
    const evening = eventOn(on.type === "events" ? on.events : [], showing.event, tables);
    return evening ? { event: evening, games: [] } : { code: next, games: all };
  }
  useEffect(() => {
    if (event) return;
    let wanted = true;
    if (client.connected) lookAround().then((next) => wanted && show(next));
    const timer = setTimeout(() => setRound(round + 1), LOOK_AROUND_MS);
    return () => ((wanted = false), clearTimeout(timer));
  }, [lobbyEdition, round]);

  const { code, games } = showing;
  const evening = event ?? showing.event;
  if (!server) return html`<${Poster} server=${server} />`;
  if (evening) return html`<${Evening} key=${evening} ...${{ client, server }} code=${evening} />`;
  if (games.length > 1) {
    return html`<main class="studio">
      <${Wall} url=${client.url} codes=${games} title=${String} />
      <aside class="card plain-evening">
        <${TopBar}><h1>${t("title")}</h1><//>
        <${JoinCode} server=${server} />
      </aside>
    </main>`;
  }
  return code
    ? html`<${Broadcast} key=${code} ...${{ client, server, code }} />`
    : html`<${Poster} server=${server} />`;
}

/** @param {{ client: Client, server: Welcome, code: string }} props */
function Broadcast({ client, server, code }) {
  const table = useTable(client, code, true);
  if (!table?.view.game) {
    if (table?.view.result) return html`<${Poster} server=${server} />`;
    const seats = table?.view.seats.map(
      (each, seat) =>
        html`<li class=${each.kind}>
          <${SeatIcon} of=${table.view} seat=${seat} /><bdi
            >${nameOf(each) || t("seating.empty")}</bdi
          >
        </li>`,
    );
    return html`<${Poster} ...${{ server, code }}
      ><ul>
        ${seats}
      </ul><//
    >`;
  }
  const top = () => html`<${TopBar}><${Heading} table=${table} /><//>`;
  const aside = html`<${TableCode}
    server=${server}
    code=${table.view.result ? undefined : code}
  />`;
  return html`<div class="television">
    <${LiveMatch} ...${{ client, table, top, aside }} game=${table.view.game} watching />
  </div>`;
}

/** @param {{ server: Welcome | null, code?: string, children?: unknown }} props */
function Poster({ server, code, children }) {
  return html`
    <main class="poster">
      <${TopBar} />
      <h1>${t("title")}</h1>
      ${server && html`<${TableCode} ...${{ server, code }} />`}
      ${children ?? html`<p class="quiet">${t("tv.idle")}</p>`}
    </main>
  `;
}

/** @param {{ server: Welcome, code?: string }} props */
const TableCode = ({ server, code }) =>
  html`<${JoinCode} ...${{ server, code }} link=${code && tableLink(code)} />`;
