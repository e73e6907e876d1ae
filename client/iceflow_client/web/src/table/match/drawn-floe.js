import { html } from "../../base/html.js";
import { t } from "../../base/text.js";
import { Floe } from "../../board/drawing/floe.js";
import { Cargo } from "../../board/drawing/pieces.js";
import { floeInWords, inWords } from "../../board/model/description.js";

/** @import { Board, Decision } from "../../net/wire.js" */

/**
 * The floe that was drawn, beside the card that loads it.
 * @param {{ board: Board, drawn: NonNullable<Decision["drawn"]>, turned: number }} props
 */
export function DrawnFloe({ board, drawn: { id, card }, turned }) {
  const { items } = board.cards[card];
  const label = t("action.in_hand", {
    floe: floeInWords(board, { id, turned }),
    items: inWords(items),
  });
  return html`
    <svg class="in-hand" viewBox="-50 -50 182 100" role="img" aria-label=${label}>
      <${Floe} board=${board} id=${id} degrees=${turned * 60} />
      <g transform="translate(93 0) rotate(5)">
        <rect x="-33" y="-45" width="66" height="90" rx="8" />
        <${Cargo} items=${items} alone=${!items.bear} />
      </g>
    </svg>
  `;
}
