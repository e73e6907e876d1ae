// Asking the server what is on, again and again, and remembering what was.
import { useEffect, useState } from "preact/hooks";
import { read, write } from "../../net/saved.js";
import { leavesFor, nextOn } from "./programme.js";

/** @import { Client } from "../../net/client.js" */
/** @import { Programme } from "./programme.js" */

const LOOK_AROUND_MS = 4000;
/** As many as one request may name. */
const MOST_TABLES = 50;

/**
 * @param {Client} client
 * @param {unknown} edition changes whenever the lists have
 * @param {string | null} pinned a table to stay with, for as long as it exists
 * @returns {Programme | undefined} once that is known
 */
export function useProgramme(client, edition, pinned) {
  const [on, show] = useState(/** @type {Programme | undefined} */ (undefined));
  const [looks, setLooks] = useState(0);
  const [looking] = useState({ busy: false, again: false });
  useEffect(() => {
    const timer = setTimeout(() => setLooks((count) => count + 1), LOOK_AROUND_MS);
    // One look at a time, and each to its end: in a full hall the lists never stand still.
    if (looking.busy) looking.again = true;
    else if (client.connected) look();
    return () => clearTimeout(timer);
  }, [edition, looks]);

  async function look() {
    Object.assign(looking, { busy: true, again: false });
    const next =
      (pinned && (await inSeries(client, on?.tables[0], pinned))) || (await best(client));
    if (next && JSON.stringify(next) !== JSON.stringify(on)) show(next);
    looking.busy = false;
    if (looking.again) setLooks((count) => count + 1);
  }
  return on;
}

/**
 * @param {Client} client
 * @param {string | undefined} shown
 * @param {string} first
 * @returns {Promise<Programme | undefined>} the latest game of a series, unless there is none
 */
async function inSeries(client, shown, first) {
  const find = async (/** @type {string | undefined} */ code) =>
    code ? (await client.tables({ codes: [code] })).tables[0] : undefined;
  const start = await find(first);
  if (!start) return undefined;
  let table = (shown !== first && (await find(shown))) || start;
  for (;;) {
    const rematch = await find(table.rematch);
    if (!rematch || !leavesFor(table, rematch)) return { tables: [table.code] };
    table = rematch;
  }
}

/**
 * @param {Client} client
 * @returns {Promise<Programme | undefined>} nothing, if the server could not say
 */
async function best(client) {
  const on = remembered();
  // In this order, whatever starts or ends in between is not missed.
  const answers = await Promise.all([
    client.query({ type: "list_tables", status: "open" }),
    client.query({ type: "list_tables", status: "playing" }),
    client.query({ type: "find_tables", codes: on.tables.slice(0, MOST_TABLES) }),
    client.query({ type: "list_events" }),
    ...(on.event ? [client.query({ type: "list_events", finished: true })] : []),
  ]);
  if (answers.some(({ type }) => type === "refused")) return undefined;
  const tables = latest(answers.flatMap((each) => (each.type === "tables" ? each.tables : [])));
  const events = latest(answers.flatMap((each) => (each.type === "events" ? each.events : [])));
  const next = nextOn({ tables, events }, on);
  write("tv", `${next.event ?? ""}:${next.tables}`);
  return next;
}

/** @returns {Programme} */
function remembered() {
  const [event, tables = ""] = (read("tv") ?? "").split(":");
  return { event: event || undefined, tables: tables.split(",").filter(Boolean) };
}

/**
 * @template {{ code: string }} T
 * @param {T[]} all
 * @returns {T[]} the last that was heard of each
 */
const latest = (all) => [...new Map(all.map((each) => [each.code, each])).values()];
