// The board as a picture: sea, land and pieces, with whatever marks are handed in on top.
import { useMemo } from "preact/hooks";
import { html } from "../html.js";
import { preferences } from "../preferences.js";
import { frame } from "./geometry.js";
import { Pieces } from "./pieces.js";
import { Land, Sea } from "./scenery.js";

/** @import { Board, Game, PlayedStep } from "../wire.js" */
/** @import { Box } from "./camera.js" */

/**
 * @param {object} props
 * @param {Board} props.board
 * @param {Game} props.game
 * @param {number[]} props.colours by seat
 * @param {PlayedStep[]} props.latest
 * @param {Box} [props.sight]
 * @param {unknown} [props.children]
 */
export function Picture({ board, game, colours, latest, sight = frame(board), children }) {
  const viewBox = viewBoxOf(sight);
  // Preact skips a part whose description is the very same object as last time.
  const sea = useMemo(() => html`<${Sea} board=${board} />`, [board]);
  const land = useMemo(() => html`<${Land} board=${board} />`, [board, preferences.language]);
  const pieces = useMemo(
    () => html`<${Pieces} ...${{ board, game, colours, latest }} />`,
    [board, game, colours],
  );
  // The sea is a picture of its own, so that its flow repaints nothing else.
  return html`
    <svg class="sea" viewBox=${viewBox} aria-hidden="true">${sea}</svg>
    <svg viewBox=${viewBox} aria-hidden="true">
      <g class="land">${land}</g>
      <g class="pieces">${pieces}</g>
      <g class="hints">${children}</g>
    </svg>
  `;
}

/** @param {Box} box */
export const viewBoxOf = ({ x, y, width, height }) => `${x} ${y} ${width} ${height}`;
