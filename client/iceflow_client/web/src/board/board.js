import { useMemo } from "preact/hooks";
import { html } from "../html.js";
import { t } from "../text.js";
import { at, centre, frame, hexagon, RADIUS } from "./geometry.js";
import { Hints } from "./hints.js";
import { Pieces } from "./pieces.js";
import { Land, Sea } from "./scenery.js";
import { aimable } from "./selection.js";

/** @import { Board, Choice, Game, PlayedStep } from "../wire.js" */
/** @import { Selection } from "./selection.js" */

const WHOLE_HEX = hexagon(RADIUS);

/**
 * @param {object} props
 * @param {Board} props.board
 * @param {Game} props.game
 * @param {PlayedStep[]} props.latest
 * @param {Choice[]} props.choices
 * @param {Selection} props.selection
 * @param {Choice} [props.preview] the choice whose button is pointed at
 * @param {(hex: string) => void} props.onTap
 */
export function BoardPicture({ board, game, latest, choices, selection, preview, onTap }) {
  const { x, y, width, height } = frame(board);
  const viewBox = `${x} ${y} ${width} ${height}`;
  // Preact skips a part whose description is the very same object as last time.
  const sea = useMemo(() => html`<${Sea} board=${board} />`, [board]);
  const land = useMemo(() => html`<${Land} board=${board} />`, [board]);
  const pieces = useMemo(() => html`<${Pieces} ...${{ board, game, latest }} />`, [board, game]);
  const live = new Set([
    ...aimable(choices, selection).map((choice) => choice.to),
    ...choices.map((choice) => choice.at),
  ]);

  // The sea is a picture of its own, so that its flow repaints nothing else.
  return html`
    <div class="board" style=${{ "--shape": width / height }}>
      <svg class="sea" viewBox=${viewBox} aria-hidden="true">${sea}</svg>
      <svg viewBox=${viewBox} role="group" aria-label=${t("board.label")}>
        <g aria-hidden="true">
          ${land}${pieces}
          <g class="hints"><${Hints} ...${{ board, game, choices, selection, preview }} /></g>
        </g>
        ${Object.keys(board.hexes).map(
          (hex) => html`
            <polygon
              key=${hex}
              class="hex"
              data-hex=${hex}
              points=${WHOLE_HEX}
              transform=${at(centre(board, hex))}
              onClick=${() => onTap(hex)}
              ...${live.has(hex) && asButton(hex, () => onTap(hex))}
            />
          `,
        )}
      </svg>
    </div>
  `;
}

/**
 * @param {string} label
 * @param {() => void} press
 */
function asButton(label, press) {
  return {
    role: "button",
    tabindex: 0,
    "aria-label": label,
    /** @param {KeyboardEvent} event */
    onKeyDown(event) {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      press();
    },
  };
}
