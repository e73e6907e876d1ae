// An event on a TV: the code to check in by, each round's boards, the standings, and the podium.
import { useEffect, useRef, useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { eventLink } from "../../base/route.js";
import { nameOf, t } from "../../base/text.js";
import { useEvent } from "../event/following.js";
import { Draft } from "../event/rounds.js";
import { RoundTime } from "../event/round-time.js";
import { EventPodium, Standings } from "../event/standings.js";
import { anyScored, finalists, outlook, stage, terms, tieBreak } from "../event/words.js";
import { Broadcast } from "./broadcast.js";
import { inTurn, Frame, useTurns } from "./frame.js";
import { JoinCode } from "./join-code.js";
import { SampleTurn } from "./sample-turn.js";
import { Wall } from "./wall.js";

/** @import { Client } from "../../net/client.js" */
/** @import { EventView, Welcome } from "../../net/wire.js" */
/** @typedef {{ client: Client, server: Welcome, view: EventView, join: unknown }} Props */

const [ROWS_AT_ONCE, NAMES_AT_ONCE, DRAFTED_AT_ONCE] = [12, 40, 6];
/** Beyond so many, names are smaller; then they take the place of how to play. */
const [FEW_NAMES, NAMES_BESIDE_SAMPLE] = [10, 20];
/** More boards leave no room for the standings. */
const FEW_BOARDS = 8;
const PAGE_SECONDS = 8;
/** A game that has ended keeps its place on the screen for so long. */
const RESULT_MS = 10_000;

/** @param {{ client: Client, server: Welcome, code: string }} props */
export function Evening({ client, server, code }) {
  const view = useEvent(client, code)?.view;
  const live = useLiveTables(view);
  if (!view) return html`<${Frame} />`;
  const [link, words] = [eventLink(code), t("event.scan")];
  const join = html`<${JoinCode} ...${{ server, code, link, words }} />`;
  const props = { client, server, view, join };
  if (view.status === "open") return html`<${CheckIn} ...${props} />`;
  if (live.length > 0) return html`<${Round} ...${props} live=${live} />`;
  return html`<${Interval} ...${props} />`;
}

/**
 * @param {EventView | undefined} view
 * @returns {string[]} the round's games that are in play, or were a moment ago
 */
function useLiveTables(view) {
  const [ended, redraw] = [
    useRef(/** @type {Map<string, number>} */ (new Map())).current,
    useState({})[1],
  ];
  const { tables = [] } = view?.played[view.played.length - 1] ?? {};
  const now = Date.now();
  for (const code of tables) {
    if (!view?.pairings[code].over) ended.set(code, Infinity);
    else if (ended.get(code) === Infinity) ended.set(code, now);
  }
  const until = (/** @type {string} */ code) => (ended.get(code) ?? -Infinity) + RESULT_MS;
  const live = tables.filter((code) => now < until(code) && !view?.pairings[code].deleted);
  const next = Math.min(...live.map(until));
  useEffect(() => {
    const timer = next < Infinity ? setTimeout(() => redraw({}), next - now + 50) : undefined;
    return () => clearTimeout(timer);
  }, [next]);
  return live;
}

/** @param {Props} props */
function CheckIn({ client, view, join }) {
  const names = inTurn(view.order, NAMES_AT_ONCE, useTurns(PAGE_SECONDS));
  const many = view.order.length > FEW_NAMES;
  return html`<${Frame} kind="welcome check-in">
    <header>
      <h1><bdi>${view.name}</bdi></h1>
      <p class="quiet">${terms(view)}</p>
    </header>
    ${join}
    <div class="how">
      <h2>
        ${names.length > 0 ? t("event.entrants", { count: view.order.length }) : t("tv.nobody")}
      </h2>
      <ul class="checked-in ${many ? "many" : ""}">
        ${names.map((number) => html`<li key=${number}><bdi>${nameOf(view.entrants[number])}</bdi></li>`)}
      </ul>
      ${view.order.length <= NAMES_BESIDE_SAMPLE && html`<${SampleTurn} client=${client} />`}
    </div>
  <//>`;
}

/** @param {Props & { live: string[] }} props */
function Round({ client, server, view, join, live }) {
  const { tables, final } = view.played[view.played.length - 1];
  const name = final
    ? t("event.final")
    : t("event.round_of", { round: view.played.length, total: view.rounds });
  const heading = html`<div class="round-of">
    <bdi>${view.name}</bdi><b>${name}</b><${RoundTime} ...${{ client, view }} />
  </div>`;
  if (live.length === 1) {
    const [code] = live;
    return html`<${Broadcast} key=${code} ...${{ client, server, code, heading, join }} />`;
  }
  /** @param {string} table */
  const title = (table) => t("event.table", { number: tables.indexOf(table) + 1 });
  const leaders = view.played.length > 1 && anyScored(view) && live.length <= FEW_BOARDS;
  return html`<${Frame} kind="boards ${leaders ? "with-leaders" : ""}">
    <h1 class="unseen">${view.name}</h1>
    <${Wall} url=${client.url} codes=${live} title=${title}>${heading}${join}<//>
    ${leaders && html`<aside><${Standings} view=${view} numbers=${view.order.slice(0, ROWS_AT_ONCE)} /></aside>`}
  <//>`;
}

/**
 * Between rounds, who sits where next; after the last, the podium. Beside either, the standings.
 * @param {Props} props
 */
function Interval({ view, join }) {
  const [turn, over] = [useTurns(PAGE_SECONDS), view.status === "finished"];
  const shown = inTurn(view.draft, DRAFTED_AT_ONCE, turn);
  const next = finalists(view).length > 0 ? t("tv.final_next") : t("event.draft");
  return html`<${Frame} kind="interval">
    <header>
      <h1><bdi>${view.name}</bdi></h1>
      <p class="quiet">${stage(view)}</p>
    </header>
    <section class="next">
      <h2>${over ? outlook(view) : shown.length > 0 ? next : t("event.start.waiting")}</h2>
      ${over ? view.played.length > 0 && html`<${EventPodium} view=${view} />` : html`<${Draft} view=${view} shown=${shown} role=${{}} may=${() => false} />`}
      ${view.tie && !over && html`<p>${tieBreak(view)}</p>`}
    </section>
    <aside>
      <${Standings} view=${view} numbers=${inTurn(view.order, ROWS_AT_ONCE, turn)} />
      ${!over && join}
    </aside>
  <//>`;
}
