// Which table a TV shows. It needs no DOM.

/** @import { TableSummary } from "../wire.js" */

/** How long a result keeps the screen. */
export const RESULT_SECONDS = 15;
/** After this, people who are at a game have only left it open. */
const PAUSE_SECONDS = 300;
/** After this, a table that nobody is at has been abandoned. */
const ABANDONED_SECONDS = 120;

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
