// The board as a picture: sea, land and pieces, with whatever marks are handed in on top.
import { useEffect, useMemo, useRef } from "preact/hooks";
import { html } from "../../base/html.js";
import { preferences } from "../../base/preferences.js";
import { explorerOf } from "../../parts/outfits.js";
import { frame } from "../model/geometry.js";
import { stillness, useMotion } from "../motion/moving.js";
import { Pieces } from "./pieces.js";
import { Flow, Land, Sea } from "./scenery.js";

/** @import { Board, Game, PlayedStep } from "../../net/wire.js" */
/** @import { Box } from "../model/camera.js" */

const SURGE = { duration: 1500, easing: "steps(20)" };
/** The board's smallest text, in its own units, and the least that it may come to on a screen. */
const [TEXT_UNITS, LEAST_PX] = [14, 11.1];

/**
 * @param {object} props
 * @param {Board} props.board
 * @param {Game} props.game
 * @param {number[]} props.colours by seat
 * @param {number[]} [props.figures] by seat
 * @param {PlayedStep[]} props.latest
 * @param {Box} [props.sight]
 * @param {boolean} [props.deciding] whether the viewer has a decision to make on it
 * @param {boolean} [props.plain] for one board of many: its pieces only slide, and its sea is still
 * @param {unknown} [props.children]
 */
export function Picture({
  board,
  game,
  colours,
  figures,
  latest,
  sight = frame(board),
  deciding = false,
  plain = false,
  children,
}) {
  const viewBox = viewBoxOf(sight);
  // Preact skips a part whose description is the very same object as last time.
  const flow = useMemo(() => html`<${Flow} board=${board} />`, [board]);
  const scenery = useMemo(
    () => html`<${Sea} board=${board} /><${Land} board=${board} />`,
    [board, preferences.language],
  );
  const drawings = colours.map((_, seat) => explorerOf({ colours, figures }, seat));
  const { picture, layout } = useMotion({ board, game, drawings, latest, deciding, plain });
  const pieces = useMemo(
    () => html`<${Pieces} ...${{ board, layout, drawings }} />`,
    [layout, colours, figures],
  );
  // The water stirs as a turn begins and then lies still: a sea that never rests heats a phone.
  const water = useRef(/** @type {SVGElement | null} */ (null));
  useEffect(() => {
    if (!plain && !stillness.matches) water.current?.animate({ strokeDashoffset: [0, -70] }, SURGE);
  }, [game.turn]);
  // Three pictures, so that neither the flow nor a moving piece repaints the scenery.
  return html`
    <svg viewBox=${viewBox} aria-hidden="true">${scenery}</svg>
    <svg ref=${water} class="sea" viewBox=${viewBox} aria-hidden="true">${flow}</svg>
    <svg ref=${picture} viewBox=${viewBox} aria-hidden="true">
      <g class="pieces">${pieces}</g>
      <g class="hints">${children}</g>
    </svg>
  `;
}

/**
 * @param {Box} sight
 * @param {number} width on the screen
 * @returns {number} by how much the text must grow to be read: the value for `--legible`
 */
export const legibility = (sight, width) =>
  width ? Math.max((LEAST_PX * sight.width) / width / TEXT_UNITS, 1) : 1;

/** @param {Box} box */
export const viewBoxOf = ({ x, y, width, height }) => `${x} ${y} ${width} ${height}`;
