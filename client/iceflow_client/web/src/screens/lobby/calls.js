// Who is waiting for this person: the tables and events that get a button on the first screen.
import { useEffect, useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { eventLink, tableLink } from "../../base/route.js";
import { listed, nameOf, t } from "../../base/text.js";
import { SeatIcon } from "../../parts/art.js";
import { Glyph } from "../../parts/glyph.js";
import { useWaitingEvents } from "../event/list.js";
import { checkIn, join } from "./entering.js";
import { myTables } from "./table-list.js";
import { waitingTables } from "./waiting.js";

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

const MOST_CALLS = 2;
/** An event that was made for another day is shown, but not as the main button. */
const TODAY_SECONDS = 12 * 3600;

/**
 * @param {Client} client
 * @param {number} edition
 * @returns {{ calls: Call[], gathering?: TableSummary }} and the table at which this player gathers others
 */
export function useCalls(client, edition) {
  const [{ own, joinable }, setTables] = useState(() => waitingTables([], []));
  useEffect(() => {
    let wanted = true;
    Promise.all([myTables(client), client.tables({ status: "open" })]).then(
      ([mine, open]) => wanted && setTables(waitingTables(mine.tables, open.tables)),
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
    ...events.map((event) => eventCall(client, event)),
    ...joinable.map((table) => tableCall(client, table)),
  ]);
  // One place is kept for a game of one's own.
  const calls = [
    ...invitations.slice(0, MOST_CALLS - Math.min(own.length, 1)),
    ...own.map(returnCall),
  ];
  return {
    calls: awaitedFirst(calls.slice(0, MOST_CALLS)),
    gathering: own.find(
      (table) => table.gathers && (table.maker === client.identity.me?.name || people(table) < 2),
    ),
  };
}

/** @param {Call[]} calls */
const awaitedFirst = (calls) =>
  calls.sort((one, other) => Number(other.awaited) - Number(one.awaited));

/** @param {TableSummary} table */
const people = ({ seats }) => seats.filter(({ kind }) => kind === "person").length;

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
  detail: [
    names(table, table.maker),
    t("lobby.empty", { count: table.seats.filter(({ name }) => !name).length }),
  ]
    .filter(Boolean)
    .join(" · "),
  awaited: true,
  enter: () => join(client, table.code),
});

/** @type {(table: TableSummary) => Call} */
const returnCall = (table) => ({
  key: table.code,
  icon: figures(table),
  label: t(`lobby.return.${table.status}`),
  detail: names(table),
  awaited: Boolean(table.attended) && people(table) > 1,
  enter: async () => tableLink(table.code),
});

/**
 * @param {Client} client
 * @param {EventSummary} event
 * @returns {Call} which checks nobody in who runs it, or who has been in it
 */
function eventCall(client, { code, name, maker, entrants, idle_seconds }) {
  const { entrant, may = [] } = client.events.followed[code]?.role ?? {};
  const known = entrant !== undefined || may.includes("finish_event");
  const whose = !known && maker;
  const count = t("event.entrants", { count: entrants });
  return {
    key: code,
    icon: html`<${Glyph} name="podium" />`,
    label: whose
      ? t("lobby.join.event.by", { name: whose })
      : t(known ? "lobby.return.event" : "lobby.join.event", { name }),
    detail: whose ? `${name} · ${count}` : count,
    awaited: idle_seconds < TODAY_SECONDS,
    enter: async () => (known ? eventLink(code) : checkIn(client, code)),
  };
}
