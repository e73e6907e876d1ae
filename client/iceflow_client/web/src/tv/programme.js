// Which event or tables a TV shows. It needs no DOM.

/** @import { EventSummary, TableSummary } from "../wire.js" */

/** How long a result keeps the screen. */
export const RESULT_SECONDS = 15;
/** After this, people who are at a game have only left it open. */
const PAUSE_SECONDS = 300;
/** After this, a table that nobody is at has been abandoned. */
const ABANDONED_SECONDS = 120;
/** After this, an event in which nothing has happened gives way to other tables. */
const EVENT_SECONDS = 2 * 3600;

/**
 * @param {TableSummary} table
 * @returns {number} how much the room cares: above all for people who are there, then for play
 */
function interest({ status, attended, idle_seconds }) {
  if (status === "finished") return 0;
  const playing = Number(status === "playing");
  if (attended) return idle_seconds < PAUSE_SECONDS ? 4 + playing : 3;
  return idle_seconds < ABANDONED_SECONDS ? 1 + playing : 0;
}

/**
 * @param {TableSummary[]} tables those that are open or in play
 * @param {TableSummary | undefined} current
 * @param {number} resultSeconds for how long the TV has been showing its result
 * @returns {string | null} the one to show, or none for the poster
 */
export function nextOn(tables, current, resultSeconds) {
  if (current?.result && resultSeconds < RESULT_SECONDS) return current.code;
  /** @param {TableSummary} table of equals, what is on stays on, and after it comes its rematch */
  const claim = (table) =>
    interest(table) + ([current?.code, current?.rematch].includes(table.code) ? 0.5 : 0);
  const [best] = tables
    .filter(interest)
    .sort((one, other) => claim(other) - claim(one) || one.idle_seconds - other.idle_seconds);
  return best?.code ?? (current?.result ? current.code : null);
}

/**
 * @param {TableSummary[]} playing
 * @param {TableSummary[]} shown those that are on the screen, as they are now
 * @returns {string[]} every game in play, and any result that has yet to have its moment
 */
export function gamesOn(playing, shown) {
  const ended = shown.filter(({ result, idle_seconds }) => result && idle_seconds < RESULT_SECONDS);
  const all = [...playing.filter(interest), ...ended].sort(
    (one, other) => one.number - other.number,
  );
  return [...new Set(all.map(({ code }) => code))];
}

/**
 * An event keeps the screen to its end, and its podium stays until people sit down to something else.
 * @param {EventSummary[]} events those that are not over
 * @param {string | undefined} current
 * @param {TableSummary[]} tables those that are open or in play
 */
export function eventOn(events, current, tables) {
  const live = events.filter(({ idle_seconds }) => idle_seconds < EVENT_SECONDS);
  /** @param {EventSummary} event */
  const claim = ({ code, status }) => 2 * Number(status === "playing") + Number(code === current);
  const [best] = live.sort(
    (one, other) => claim(other) - claim(one) || one.idle_seconds - other.idle_seconds,
  );
  const busy = tables.some((table) => table.attended && table.idle_seconds < PAUSE_SECONDS);
  return best?.code ?? (busy ? undefined : current);
}
