// Which sounds a step makes. It needs no DOM.

/** @import { Board, Game, PlayedStep } from "../../net/wire.js" */

const BY_KIND = /** @type {Record<string, string>} */ ({
  station: "step",
  drift: "ice",
  rotate: "ice",
  place: "ice",
  fish: "swim",
  divert: "bear",
  airlift: "airlift",
});

/** @type {(board: Board, game: Game | undefined, played: PlayedStep) => boolean} */
export const swam = (board, game, { path = [] }) =>
  path.some((hex) => board.hexes[hex].kind === "sea" && !game?.floes[hex]);

/**
 * @param {Board} board
 * @param {Game} game as the step left it
 * @param {PlayedStep} played
 * @returns {string[]}
 */
export function cuesOf(board, game, played) {
  const { kind = "", to = "", path, cost } = played;
  if (!path) return kind in BY_KIND ? [BY_KIND[kind]] : [];
  const way = [cost?.rope ? "rope" : [], swam(board, game, played) ? "swim" : []].flat();
  const arrival = board.hexes[to].kind === "camp" ? ["camp"] : game.items[to]?.bear ? ["bear"] : [];
  return [...(way.length > 0 ? way : ["step"]), ...arrival];
}
