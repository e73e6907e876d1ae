// Following an event, and being taken by it to each seat and back.
import { useEffect, useRef } from "preact/hooks";
import { eventLink, go, tableIn, tableLink } from "../../base/route.js";
import { read, write } from "../../net/saved.js";

/** @import { Client } from "../../net/client.js" */
/** @import { Answer, View, Fields, Request } from "../../net/wire.js" */

const RESULT_MS = 8000;
/** After an event's end, its organiser may still add a round. */
const AFTERMATH_MS = 12 * 3600_000;

/**
 * Follows an event for as long as the component is drawn.
 * @param {Client} client
 * @param {string | null | undefined} code
 * @param {number} [top] how many rows of its standings are shown: with none, only its heading is
 */
export function useEvent(client, code, top = Infinity) {
  useEffect(() => (code ? client.events.want(code, top) : undefined), [code, top]);
  const followed = code ? client.events.followed[code] : undefined;
  return top > 0 && followed?.view?.top === 0 ? undefined : followed;
}

/**
 * Opens each new game of the event that this device has checked in to, from any screen but a TV's.
 * @param {Client} client
 * @param {URLSearchParams} route
 */
export function useCallToTable(client, route) {
  const event = useEvent(client, route.has("tv") ? null : read("event"), 0);
  const table = event?.role.table;
  useEffect(() => {
    if (!table || read("called", "sessionStorage") === table) return;
    write("called", table, "sessionStorage");
    if (tableIn(route) !== table || route.has("watch")) go(tableLink(table));
  }, [table]);

  const ended = event?.view?.ended;
  const past = event?.refused || (ended && Date.now() - Date.parse(ended) > AFTERMATH_MS);
  useEffect(() => void (past && write("event", "")), [past]);
}

/**
 * Goes back to the event a little after a game has ended, unless the viewer takes it up again.
 * @param {View | undefined} view
 */
export function useWayBack(view) {
  const { code = "", event, result } = view ?? {};
  const sawItPlayed = useRef(false);
  if (view && !result) sawItPlayed.current = true;
  useEffect(() => {
    const ours =
      read("called", "sessionStorage") === code && read("left", "sessionStorage") !== code;
    if (!result || !event || event !== read("event") || !(ours || sawItPlayed.current)) return;
    const timer = setTimeout(() => go(eventLink(event)), RESULT_MS);
    /** @param {Event} action */
    const stay = ({ target }) => {
      // A late tap on the board was meant for the game.
      if (target instanceof Element && !target.closest(".board")) clearTimeout(timer);
    };
    for (const kind of ["click", "input"]) addEventListener(kind, stay);
    return () => {
      if (ours) write("left", code, "sessionStorage");
      clearTimeout(timer);
      for (const kind of ["click", "input"]) removeEventListener(kind, stay);
    };
  }, [Boolean(result)]);
}

/**
 * @param {Client} client
 * @param {string} event
 * @returns {<T extends Request["type"]>(type: T, fields?: Fields<T>) => Promise<Answer>} what sends an intent, and shows any refusal
 */
export const actingAt = (client, event) => (type, fields) =>
  client.tell(/** @type {Request} */ ({ type, event, ...client.events.tokens(event), ...fields }));
