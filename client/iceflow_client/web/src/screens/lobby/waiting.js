// Which table somebody means: one that waits for them, or one whose code they type.

/** @import { TableSummary } from "../../net/wire.js" */

/** Its maker's phone may have gone to sleep for a moment. */
const UNATTENDED_SECONDS = 5 * 60;
const TONIGHT_SECONDS = 6 * 3600;

/**
 * @param {TableSummary[]} mine
 * @param {TableSummary[]} open
 * @returns {{ own: TableSummary[], joinable: TableSummary[] }} the likeliest first
 */
export function waitingTables(mine, open) {
  const joinable = open.filter(
    ({ code, maker, seats, attended, idle_seconds }) =>
      maker &&
      seats.some(({ kind }) => kind === "empty") &&
      (attended || idle_seconds < UNATTENDED_SECONDS) &&
      mine.every((table) => table.code !== code),
  );
  const own = mine.filter(({ result, idle_seconds }) => !result && idle_seconds < TONIGHT_SECONDS);
  return {
    own: own.sort((one, other) => one.idle_seconds - other.idle_seconds),
    joinable: joinable.sort((one, other) => Number(!one.attended) - Number(!other.attended)),
  };
}

/**
 * @param {string} text a code as typed, perhaps spaced or in full-width letters, or a pasted link
 * @returns {string} the code alone
 */
export function codeIn(text) {
  const plain = text.normalize("NFKC").toUpperCase();
  const [, linked] = plain.match(/[?&](?:TABLE|EVENT)=(\w+)/) ?? [];
  return linked ?? plain.replace(/[^\p{L}\p{N}]/gu, "");
}
