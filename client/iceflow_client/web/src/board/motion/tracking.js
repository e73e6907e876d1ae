// A view says where things are, not which moved. This works that out, so that they can slide.

/** @import { Game } from "../../net/wire.js" */

/**
 * @typedef {object} Tracked
 * @property {string[][]} explorers as in the view, but each keeps its index from view to view
 * @property {Record<number, number>} degrees each floe's angle, reached by the shorter way round
 */

/**
 * @param {Tracked | null} before
 * @param {Game} game
 * @returns {Tracked}
 */
export function track(before, game) {
  return {
    explorers: game.explorers.map((team, seat) => matched(before?.explorers[seat] ?? [], team)),
    degrees: Object.fromEntries(
      Object.values(game.floes).map(({ id, turned }) => {
        const was = before?.degrees[id] ?? turned * 60;
        const clockwise = (((turned * 60 - was) % 360) + 360) % 360;
        return [id, was + (clockwise > 180 ? clockwise - 360 : clockwise)];
      }),
    ),
  };
}

/**
 * @param {string[]} before
 * @param {string[]} now
 */
function matched(before, now) {
  const arrivals = [...now];
  const stayed = before.map((hex) => {
    const index = arrivals.indexOf(hex);
    return index < 0 ? undefined : arrivals.splice(index, 1)[0];
  });
  return [...stayed.flatMap((hex) => hex ?? arrivals.shift() ?? []), ...arrivals];
}
