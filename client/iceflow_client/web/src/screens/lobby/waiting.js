// Which table somebody means: one that waits for them, or one whose code they type.

/** @import { TableSummary } from "../../net/wire.js" */

/** Its maker's phone may have gone to sleep for a moment. */
const UNATTENDED_SECONDS = 5 * 60;
/** After this, people who are at a game have only left it open. */
const PAUSE_SECONDS = 20 * 60;
export const TONIGHT_SECONDS = 6 * 3600;
const MONTH_SECONDS = 31 * 24 * 3600;

/**
 * @param {TableSummary[]} mine
 * @param {TableSummary[]} open
 * @param {TableSummary[]} playing
 * @returns {Record<"own" | "joinable" | "watchable", TableSummary[]>} the likeliest first
 */
export function waitingTables(mine, open, playing) {
  /** @param {TableSummary} table */
  const others = ({ code }) => mine.every((table) => table.code !== code);
  const joinable = open
    .filter(others)
    .filter(
      ({ maker, seats, attended, idle_seconds }) =>
        maker &&
        seats.some(({ kind }) => kind === "empty") &&
        (attended || idle_seconds < UNATTENDED_SECONDS),
    );
  const watchable = playing
    .filter(others)
    .filter((table) => table.idle_seconds < (table.attended ? PAUSE_SECONDS : UNATTENDED_SECONDS));
  const own = mine.filter(
    ({ result, status, idle_seconds }) =>
      !result && idle_seconds < (status === "playing" ? MONTH_SECONDS : TONIGHT_SECONDS),
  );
  return {
    own: own.sort((one, other) => one.idle_seconds - other.idle_seconds),
    joinable: joinable.sort((one, other) => Number(!one.attended) - Number(!other.attended)),
    // Not by who moved last, which would change with every look.
    watchable: watchable.sort(
      (one, other) => people(other) - people(one) || other.number - one.number,
    ),
  };
}

/** @param {TableSummary} table */
export const people = ({ seats }) => seats.filter(({ kind }) => kind === "person").length;

/**
 * @param {string} text a code as typed, perhaps spaced or in full-width letters, or a pasted link
 * @returns {string} the code alone
 */
export function codeIn(text) {
  const plain = text.normalize("NFKC").toUpperCase();
  const [, linked] = plain.match(/[?&](?:TABLE|EVENT)=(\w+)/) ?? [];
  return linked ?? plain.replace(/[^\p{L}\p{N}]/gu, "");
}
