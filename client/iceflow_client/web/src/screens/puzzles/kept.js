// What this browser keeps of puzzles for a guest, of whom the server remembers nothing.
import { read, write } from "../../net/saved.js";

/** @import { Attempt } from "../../net/wire.js" */

const DAY_MS = 25 * 3600_000;

/** @returns {{ puzzle: string, steps: string[] } | null} a day's puzzle, solved under no name yet */
export const unclaimed = () => JSON.parse(read("puzzle.solved") || "null");

/** @param {string} puzzle */
export const wasShown = (puzzle) => Date.now() - Number(read(`puzzle.shown.${puzzle}`)) < DAY_MS;

/**
 * @param {Attempt} attempt
 * @param {boolean} asGuest
 */
export function keep({ problem: { puzzle }, status, steps, daily, helped }, asGuest) {
  // To look at the solution after solving it takes nothing away.
  const spoilt = helped && unclaimed()?.puzzle !== puzzle;
  if (asGuest && spoilt && !wasShown(puzzle)) write(`puzzle.shown.${puzzle}`, `${Date.now()}`);
  const solved = { puzzle, steps: steps.map(({ step }) => step) };
  if (asGuest && daily && !helped && status === "solved")
    write("puzzle.solved", JSON.stringify(solved));
  else if (unclaimed()?.puzzle === puzzle && !(asGuest && daily)) write("puzzle.solved", "");
}
