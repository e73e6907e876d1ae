// When to call back whoever must decide. It needs no DOM.

/** @import { View } from "../../net/wire.js" */

/** A decision is called again after so long without a step. Then it is left in peace. */
export const AGAIN_MS = [45_000, 120_000, 240_000];
/** A clock warns as it passes each of these. The first is where it turns red. */
const LOW_MS = [30_000, 10_000];
/** A warning that is due at once waits for the turn's own chime to end. */
const CHIME_MS = 900;

/**
 * @param {View} view
 * @returns {number | undefined} the seat of the person whom the table is waiting for
 */
export function awaited({ game, seats, clocks, result }) {
  const seat = game?.decision?.seat;
  if (seat === undefined || result || clocks?.paused) return undefined;
  const { kind, lent, out } = seats[seat];
  return kind === "person" && !lent && !out ? seat : undefined;
}

/**
 * @param {View} view
 * @param {number} now by the server's clock
 * @returns {number[]} in how many milliseconds each warning of the running clock is due
 */
export function warningsDue(view, now) {
  const [{ clocks }, seat] = [view, awaited(view)];
  if (!clocks || seat === undefined || clocks.running !== seat) return [];
  const left = clocks.left[seat] - Math.max(now - clocks.since, 0);
  const ahead = LOW_MS.map((mark) => left - mark).filter((ms) => ms > CHIME_MS);
  return ahead.length < LOW_MS.length ? [CHIME_MS, ...ahead] : ahead;
}
