// For a big screen that nobody touches: it follows whichever game is on, and shows how to join.
import { useEffect, useRef, useState } from "preact/hooks";
import { SeatIcon } from "../board/art.js";
import { html } from "../html.js";
import { QrCode } from "../parts/invitation.js";
import { TopBar } from "../parts/top-bar.js";
import { shareable, tableLink, useTitle } from "../route.js";
import { LiveMatch } from "../table/live.js";
import { Heading, useTable } from "../table/screen.js";
import { nameOf, t } from "../text.js";
import { nextOn } from "./programme.js";

/** @import { Client, State } from "../net/client.js" */
/** @import { Welcome } from "../wire.js" */

const LOOK_AROUND_MS = 5000;

/** @param {{ client: Client, state: State, pinned: string | null }} props */
export function Television({ client, state: { server, lobbyEdition }, pinned }) {
  useTitle(t("title"));
  const [code, setCode] = useState(pinned);
  const [round, setRound] = useState(0);
  const result = useRef({ code: "", since: 0 });

  /** The table of the link stays on until it has ended. */
  async function lookAround() {
    const [current] = code ? (await client.tables({ codes: [code] })).tables : [];
    if (current?.code === pinned && !current.result) return code;
    if (current?.result && result.current.code !== code) {
      result.current = { code: current.code, since: Date.now() };
    }
    // In this order, a table that starts in between is not missed.
    const lists = await Promise.all([
      client.tables({ status: "open" }),
      client.tables({ status: "playing" }),
    ]);
    const tables = lists.flatMap((list) => list.tables);
    return nextOn(tables, current, (Date.now() - result.current.since) / 1000);
  }
  useEffect(() => {
    let wanted = true;
    if (client.connected) lookAround().then((next) => wanted && setCode(next));
    const timer = setTimeout(() => setRound(round + 1), LOOK_AROUND_MS);
    return () => ((wanted = false), clearTimeout(timer));
  }, [lobbyEdition, round]);
  return code && server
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
  const aside = html`<${JoinCode} server=${server} code=${table.view.result ? undefined : code} />`;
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
      ${server && html`<${JoinCode} ...${{ server, code }} />`}
      ${children ?? html`<p class="quiet">${t("tv.idle")}</p>`}
    </main>
  `;
}

/** @param {{ server: Welcome, code?: string }} props */
function JoinCode({ server, code }) {
  return html`
    <div class="join-code">
      <${QrCode} link=${shareable(server, code ? tableLink(code) : "./")} />
      <p>
        <span class="quiet">${t("tv.join")}</span>
        <strong>${shareable(server, "./").replace(/^http:\/\/|\/$/g, "")}</strong>
        <span class="code">${code}</span>
      </p>
    </div>
  `;
}
