import { html } from "../../base/html.js";
import { t } from "../../base/text.js";
import { Bag, CardBack, CardFace } from "../../board/drawing/draw.js";
import { Floe } from "../../board/drawing/floe.js";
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
    <svg key=${id} class="in-hand" viewBox="-50 -50 182 100" role="img" aria-label=${label}>
      <g class="pulled"><${Floe} board=${board} id=${id} degrees=${turned * 60} /></g>
      <${Bag} />
      <g transform="translate(93 0) rotate(5)">
        <${CardBack} />
        <${CardFace} card=${board.cards[card]} />
      </g>
    </svg>
  `;
}
