// Where each piece stands on its hex. It needs no DOM.
import { centre, slidTo } from "../model/geometry.js";
import { track } from "./tracking.js";

/** @import { Board, Game } from "../../net/wire.js" */
/** @import { Point } from "../model/geometry.js" */

/** @typedef {Point & { size: number }} Spot */
/** @typedef {{ piece: string, seat: number, hex: string, spot: Spot }} Standing `piece` names it from view to view */
/** @typedef {import("./tracking.js").Tracked & { game: Game, everyone: Standing[] }} Layout */

/** A camp's fire, from the middle of its hex. */
export const HEARTH = { x: 0, y: 30 };
/** Where one to four explorers stand, so that none is behind the fire. */
const ROUND_THE_FIRE = [[-24], [-24, 24], [-29, 0, 29], [-33, -12, 12, 33]];

/**
 * @param {Board} board
 * @param {Game} game
 * @param {Layout | null} before
 * @returns {Layout}
 */
export function laidOut(board, game, before) {
  const tracked = track(before, game);
  const all = tracked.explorers.flatMap((team, seat) =>
    team.map((hex, index) => ({ piece: `explorer ${seat} ${index}`, seat, hex })),
  );
  const everyone = all.map((each) => {
    const company = all.filter(({ hex }) => hex === each.hex);
    const spot = standingSpot(board, game, each.hex, company.indexOf(each), company.length);
    return { ...each, spot };
  });
  return { ...tracked, game, everyone };
}

/** @type {(spot: Spot) => string} */
export const standingAt = (spot) => `${slidTo(spot)} scale(${spot.size})`;

/** @type {(board: Board, game: Game, hex: string) => boolean} whether cargo leaves the middle free */
export const isCrowded = (board, game, hex) =>
  board.hexes[hex].kind === "station" || game.explorers.some((team) => team.includes(hex));

/** @type {(index: number, count: number, crowded: boolean) => Spot} from the middle of the hex */
export function bearSpot(index, count, crowded) {
  const aside = index - (count - 1) / 2;
  const [x, y] = crowded ? [18 + index * 4, -20 + index * 17] : [5 + aside * 16, -11 + aside * 17];
  return { x, y, size: crowded || count > 1 ? 0.72 : 0.9 };
}

/**
 * @param {Board} board
 * @param {Game} game
 * @param {string} hex
 * @param {number} index among those who stand there
 * @param {number} count
 * @returns {Spot}
 */
function standingSpot(board, game, hex, index, count) {
  const { x, y } = centre(board, hex);
  const { rope, fish, bear } = game.items[hex] ?? {};
  const { kind } = board.hexes[hex];
  const size = count > 2 ? 0.85 : count > 1 || bear ? 1.05 : 1.15;
  if (kind === "camp") {
    const aside = ROUND_THE_FIRE[count - 1][index];
    return { x: x + aside, y: y + (Math.abs(aside) < 20 ? -6 : 12), size };
  }
  const afloat = hex in game.floes;
  const aside = (index - (count - 1) / 2) * Math.min(afloat ? 26 : 32, 60 / Math.max(count - 1, 1));
  // A floe shows its current on the left.
  const shift = afloat && (count > 1 || bear) ? 8 : 0;
  return {
    x: x + shift + (bear ? aside * 0.7 - 15 : aside),
    y: y + (kind === "station" ? 13 : rope || fish ? -6 : 2),
    size,
  };
}
