// Reading the chances that the server sends.
import { listed, nameOf } from "../base/text.js";

/** @import { Standing, View } from "../net/wire.js" */

/**
 * @param {Standing[]} standings
 * @param {number} count of steps
 * @returns {number} which of them holds then
 */
export const indexAt = (standings, count) =>
  Math.max(standings.filter((each) => each.step_count <= count).length - 1, 0);

/**
 * @param {Standing[]} standings
 * @param {number} index
 * @returns {number} how many turns have been played by then
 */
export const turnAt = (standings, index) =>
  standings.slice(0, index + 1).filter(({ seat }) => seat !== undefined).length;

/**
 * @param {View} view
 * @param {Standing} standing
 */
export const chancesInWords = (view, { percents = [] }) =>
  listed(percents.map((percent, seat) => `${nameOf(view.seats[seat])} ${percent}%`));
