// An event on a TV: the code to check in by, each round's boards with the standings, the podium.
import { useRef } from "preact/hooks";
import { useEvent } from "../event/following.js";
import { Draft } from "../event/rounds.js";
import { Podium, RoundTime, Standings } from "../event/standings.js";
import { inPlay, outlook, stage, terms } from "../event/words.js";
import { html } from "../html.js";
import { TopBar } from "../parts/top-bar.js";
import { eventLink } from "../route.js";
import { nameOf, refusalText, t } from "../text.js";
import { JoinCode } from "./join-code.js";
import { inTurn, useSeconds, Wall } from "./wall.js";

/** @import { Client } from "../net/client.js" */
/** @import { EventView, Welcome } from "../wire.js" */

const [ROWS_AT_ONCE, NAMES_AT_ONCE, DRAFTED_AT_ONCE] = [16, 60, 9];
const PAGE_SECONDS = 8;
/** The last game of a round keeps the screen for so long. */
const RESULT_SECONDS = 6;

/** @param {{ client: Client, server: Welcome, code: string }} props */
export function Evening({ client, server, code }) {
  const { view, refused } = useEvent(client, code) ?? {};
  const [seconds, playedAt] = [useSeconds(), useRef(-Infinity)];
  if (!view) {
    const words = refused ? refusalText(refused) : t("link.connecting");
    return html`<main class="poster">
      <${TopBar} />
      <h1>${t("title")}</h1>
      <p>${words}</p>
    </main>`;
  }
  if (inPlay(view).length > 0) playedAt.current = seconds;
  const turn = seconds / PAGE_SECONDS;
  const join = html`<${JoinCode}
    ...${{ server, code }}
    link=${eventLink(code)}
    words=${t("event.scan")}
  />`;
  if (view.status === "open") return html`<${CheckIn} ...${{ view, join, turn }} />`;

  const live = seconds - playedAt.current < RESULT_SECONDS;
  const { tables = [] } = view.played[view.played.length - 1] ?? {};
  /** @param {string} table */
  const title = (table) => t("event.table", { number: tables.indexOf(table) + 1 });
  const shown = inTurn(view.draft, DRAFTED_AT_ONCE, turn);
  const centre = live
    ? html`<${Wall} url=${client.url} codes=${tables} title=${title} />`
    : view.status === "finished"
      ? html`<div class="interval">
          <h2>${outlook(view)}</h2>
          ${tables.length > 0 && html`<${Podium} view=${view} />`}
        </div>`
      : html`<div class="interval">
          <h2>${t("event.draft")}</h2>
          <${Draft} view=${view} shown=${shown} role=${{}} may=${() => false} />
        </div>`;
  return html`
    <main class="studio">
      ${centre}
      <aside class="card">
        <${TopBar}
          ><h1><bdi>${view.name}</bdi></h1><//
        >
        <header>
          <h2>${stage(view)}</h2>
          <${RoundTime} ...${{ client, view }} />
        </header>
        <div class="rows">
          <${Standings} view=${view} numbers=${inTurn(view.order, ROWS_AT_ONCE, turn)} />
        </div>
        ${view.status !== "finished" && join}
      </aside>
    </main>
  `;
}

/** @param {{ view: EventView, join: unknown, turn: number }} props */
function CheckIn({ view, join, turn }) {
  return html`<main class="poster check-in">
    <${TopBar} />
    <h1><bdi>${view.name}</bdi></h1>
    ${join}
    <div>
      <p class="quiet">${terms(view)} · ${t("event.entrants", { count: view.order.length })}</p>
      <ul class=${view.order.length > ROWS_AT_ONCE ? "many" : ""}>
        ${inTurn(view.order, NAMES_AT_ONCE, turn).map((number) => html`<li key=${number}><bdi>${nameOf(view.entrants[number])}</bdi></li>`)}
      </ul>
    </div>
  </main>`;
}
