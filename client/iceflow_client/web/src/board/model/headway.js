// Which way a choice goes. The camps are in the west, and a hex's name begins with its column.

/** @import { Choice } from "../../net/wire.js" */

/**
 * @param {Pick<Choice, "at" | "to">} way
 * @returns {"onward" | "level" | "back"}
 */
export function headway({ at = "", to = at }) {
  return to[0] === at[0] ? "level" : to[0] < at[0] ? "onward" : "back";
}

/** @param {Choice} choice */
export const movesWest = (choice) => choice.kind === "move" && headway(choice) === "onward";
