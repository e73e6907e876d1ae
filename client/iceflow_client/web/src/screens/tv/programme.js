// Which event or tables a TV shows. It needs no DOM.

/** @import { EventSummary, TableSummary } from "../../net/wire.js" */

/**
 * @typedef {{ event?: string, tables: string[] }} Programme with neither, the poster is on
 * @typedef {{ tables: TableSummary[], events: EventSummary[] }} Listings
 *   all that is not over, and whatever else the programme names that still exists
 */

const [MINUTE, HOUR] = [60, 3600];
/** Nothing cuts a result short of this, or a podium of that. */
const [RESULT_SECONDS, PODIUM_SECONDS] = [12, MINUTE];
/** After this, a result or a podium gives way to anything; after that, to the poster. */
const [OLD_NEWS_SECONDS, FORGOTTEN_SECONDS] = [3 * HOUR, 12 * HOUR];
/** After this, people who are at a game have only left it open. */
const PAUSE_SECONDS = 5 * MINUTE;
/** After this, a table that nobody is at has been abandoned. */
const ABANDONED_SECONDS = 2 * MINUTE;

/** What the room would rather see, from the least. */
const CLAIMS = /** @type {const} */ ([
  "nothing",
  "old news",
  "an idle event",
  "a table left alone",
  "bots' result",
  "bots",
  "one person's result",
  "one person",
  "an empty event",
  "somebody gathering",
  "an event with entrants",
  "people's result",
  "people gathering",
  "a podium",
  "people",
  "an event filling",
  "a moment of glory",
  "an event under way",
  "a new podium",
]);
/** @typedef {(typeof CLAIMS)[number]} Claim */

/** @param {Claim} claim */
const rank = (claim) => CLAIMS.indexOf(claim);

/**
 * @param {Listings} listings
 * @param {Programme} on
 * @returns {Programme}
 */
export function nextOn({ tables, events }, on) {
  const codes = events.map(({ code }) => code);
  const apart = tables.filter(({ event = "" }) => !codes.includes(event));
  /** @type {(claim: Claim, programme: Programme, ...then: number[]) => { programme: Programme, merits: number[] }} */
  const bid = (claim, programme, ...then) => ({ programme, merits: [rank(claim), ...then] });
  const bids = [
    bid("nothing", { tables: [] }, Infinity),
    ...events.map((event) => {
      const { code, entrants, idle_seconds } = event;
      const claim = eventClaim(event, tables, code === on.event);
      return bid(claim, { event: code, tables: [] }, entrants, +(code === on.event), -idle_seconds);
    }),
    ...apart.flatMap((table) => {
      const { code, status, idle_seconds } = table;
      const shown = on.tables.includes(code);
      if (status === "finished" && !shown) return [];
      const company = status === "open" ? [code] : wall(apart, table, on);
      return bid(tableClaim(table), { tables: company }, 0, +shown, -idle_seconds);
    }),
  ];
  /** @type {(one: number[], other: number[]) => number} */
  const compared = (one, other) => one.map((each, at) => each - other[at]).find(Boolean) ?? 0;
  return bids.reduce((best, each) => (compared(each.merits, best.merits) > 0 ? each : best))
    .programme;
}

/**
 * A TV that was sent to one table stays with it, and goes on to each rematch once that has begun.
 * @param {TableSummary} table
 * @param {TableSummary | undefined} rematch
 */
export const leavesFor = (table, rematch) =>
  Boolean(rematch && rematch.status !== "open") &&
  (table.idle_seconds >= RESULT_SECONDS || rematch?.status === "finished");

/**
 * @param {TableSummary[]} tables
 * @param {TableSummary} best
 * @param {Programme} on
 * @returns {string[]} it, the games that are as good, and the results that are having their moment
 */
function wall(tables, best, on) {
  const claim = tableClaim(best);
  if (best.result && claim !== "a moment of glory") return [best.code];
  /** @param {TableSummary} table */
  function belongs(table) {
    const [own, shown] = [tableClaim(table), on.tables.includes(table.code)];
    if (table.status !== "playing") return shown && own === "a moment of glory";
    // A result that has the screen to itself keeps it, and nobody is dropped for thinking long.
    if (best.result) return shown;
    return own === claim || (shown && own !== "nothing" && crowd(table) === crowd(best));
  }
  return tables
    .filter(belongs)
    .sort((one, other) => one.number - other.number)
    .map(({ code }) => code);
}

/**
 * @param {TableSummary} table
 * @returns {number} 0 for bots alone, 1 for one person, and 2 for several
 */
const crowd = ({ seats }) => Math.min(seats.filter(({ kind }) => kind === "person").length, 2);

/**
 * @param {TableSummary} table
 * @returns {Claim}
 */
function tableClaim(table) {
  const { status, attended, result, idle_seconds: idle } = table;
  /** @type {(...claims: Claim[]) => Claim} */
  const byCrowd = (...claims) => claims[crowd(table)];
  if (status === "finished") {
    if (result?.reason === "closed" || idle >= FORGOTTEN_SECONDS) return "nothing";
    if (idle >= OLD_NEWS_SECONDS) return "old news";
    if (idle < RESULT_SECONDS) return "a moment of glory";
    return byCrowd("bots' result", "one person's result", "people's result");
  }
  if (!attended && idle >= ABANDONED_SECONDS) return "nothing";
  // Several people's phones may all be asleep for a moment.
  const there = attended || (status === "playing" && crowd(table) > 1);
  if (!there || idle >= PAUSE_SECONDS) return "a table left alone";
  return status === "playing"
    ? byCrowd("bots", "one person", "people")
    : byCrowd("bots", "somebody gathering", "people gathering");
}

/**
 * @param {EventSummary} event
 * @param {TableSummary[]} tables
 * @param {boolean} shown
 * @returns {Claim}
 */
function eventClaim({ code, status, entrants, idle_seconds: idle }, tables, shown) {
  if (status === "finished") {
    if (!shown || idle >= FORGOTTEN_SECONDS) return "nothing";
    return idle < PODIUM_SECONDS
      ? "a new podium"
      : idle < OLD_NEWS_SECONDS
        ? "a podium"
        : "old news";
  }
  const lately = idle < HOUR / 2;
  if (status === "playing") {
    const games = tables.filter((table) => table.event === code && table.status === "playing");
    if (lately || games.some((table) => table.idle_seconds < PAUSE_SECONDS)) {
      return "an event under way";
    }
    if (idle >= FORGOTTEN_SECONDS) return "nothing";
    return idle < OLD_NEWS_SECONDS ? "an event with entrants" : "an idle event";
  }
  if (entrants > 1 && lately) return "an event filling";
  if (entrants > 0 && idle < FORGOTTEN_SECONDS) return "an event with entrants";
  return lately ? "an empty event" : "an idle event";
}
