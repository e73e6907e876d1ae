// What is on for this person: the tables and events that get a button on the first screen.
import { useEffect, useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { eventLink, tableLink } from "../../base/route.js";
import { listed, nameOf, t } from "../../base/text.js";
import { SeatIcon } from "../../parts/art.js";
import { Glyph } from "../../parts/glyph.js";
import { useWaitingEvents } from "../event/entering.js";
import { checkIn, join } from "./joining.js";
import { lastPlayed, myTables } from "./table-list.js";
import { people, TONIGHT_SECONDS, waitingTables } from "./waiting.js";

/** @import { Client } from "../../net/client.js" */
/** @import { EventSummary, TableSummary } from "../../net/wire.js" */
/**
 * @typedef {object} Call
 * @property {string} key
 * @property {unknown} icon
 * @property {string} label
 * @property {string} detail
 * @property {boolean} awaited whether it is likelier to be wanted than a new table
 * @property {() => Promise<string | null>} enter gives the link to go to
 */

export const MOST_CALLS = 2;
/** An event that was made for another day is shown, but not as the main button. */
const TODAY_SECONDS = 12 * 3600;

/**
 * @param {Client} client
 * @param {number} edition
 * @returns {{ calls: Call[], gathering?: TableSummary }} and the table at which this player gathers others
 */
export function useCalls(client, edition) {
  const [{ own, joinable, watchable }, setTables] = useState(() => waitingTables([], [], []));
  useEffect(() => {
    let wanted = true;
    Promise.all([
      myTables(client),
      client.tables({ status: "open" }),
      client.tables({ status: "playing" }),
    ]).then(
      ([mine, open, playing]) =>
        wanted && setTables(waitingTables(mine.tables, open.tables, playing.tables)),
    );
    return () => void (wanted = false);
  }, [edition]);

  const events = useWaitingEvents(client, edition).slice(0, MOST_CALLS);
  // Only following an event tells whether one is in it already.
  useEffect(() => {
    const wishes = events.map(({ code }) => client.events.want(code, 1));
    return () => wishes.forEach((end) => end());
  }, [events.map(({ code }) => code).join()]);

  const invitations = awaitedFirst([
    ...watchable.slice(0, 1).map(watchCall),
    ...events.map((event) => eventCall(client, event)),
    ...joinable.map((table) => tableCall(client, table)),
  ]);
  // One place is kept for a game of one's own. A second such game takes only a place left over.
  const calls = [
    ...invitations.slice(0, MOST_CALLS - Math.min(own.length, 1)),
    ...own.map(returnCall),
  ];
  return {
    calls: awaitedFirst(calls.slice(0, MOST_CALLS)),
    gathering: own.find(
      (table) =>
        takesNewcomers(table) && (table.maker === client.identity.me?.name || people(table) < 2),
    ),
  };
}

/** @param {TableSummary} table a rematch gathers too, but may be keeping every seat for its players */
const takesNewcomers = ({ gathers, seats }) =>
  gathers && (seats.some(({ kind }) => kind === "empty") || !seats.some(({ awaited }) => awaited));

/** @param {Call[]} calls */
const awaitedFirst = (calls) =>
  calls.sort((one, other) => Number(other.awaited) - Number(one.awaited));

/** @param {TableSummary} table */
const figures = (table) =>
  table.seats.map(({ name }, seat) => name && html`<${SeatIcon} of=${table} seat=${seat} />`);

/** @type {(table: TableSummary, besides?: string) => string} */
const names = ({ seats }, besides) =>
  listed(seats.map(nameOf).filter((name) => name && name !== besides));

/** @type {(client: Client, table: TableSummary) => Call} */
const tableCall = (client, table) => ({
  key: table.code,
  icon: figures(table),
  label: t("lobby.join.table", { name: table.maker }),
  detail: names(table, table.maker),
  awaited: true,
  enter: () => join(client, table.code),
});

/** @type {(table: TableSummary) => Call} */
const returnCall = (table) => ({
  key: table.code,
  icon: figures(table),
  label: t(`lobby.return.${table.status}`),
  detail: table.status === "playing" ? `${lastPlayed(table)} · ${names(table)}` : names(table),
  awaited: Boolean(table.attended) && people(table) > 1 && table.idle_seconds < TONIGHT_SECONDS,
  enter: async () => tableLink(table.code),
});

/** @type {(table: TableSummary) => Call} */
const watchCall = (table) => ({
  key: `watch ${table.code}`,
  icon: figures(table),
  label: t("lobby.watch.game"),
  detail: names(table),
  awaited: false,
  enter: async () => tableLink(table.code, true),
});

/**
 * @param {Client} client
 * @param {EventSummary} event
 * @returns {Call} which checks nobody in who runs it, or who has been in it
 */
function eventCall(client, { code, name, maker, idle_seconds }) {
  const { entrant, may = [] } = client.events.followed[code]?.role ?? {};
  const known = entrant !== undefined || may.includes("finish_event");
  const whose = !known && maker;
  return {
    key: code,
    icon: html`<${Glyph} name="podium" />`,
    label: whose
      ? t("lobby.join.event.by", { name: whose })
      : t(known ? "lobby.return.event" : "lobby.join.event", { name }),
    detail: whose ? name : "",
    awaited: idle_seconds < TODAY_SECONDS,
    enter: async () => (known ? eventLink(code) : checkIn(client, code)),
  };
}
