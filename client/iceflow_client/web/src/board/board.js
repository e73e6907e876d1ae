// The board as a control: the picture, and over it a target for each hex.
import { useRef, useState } from "preact/hooks";
import { classes, html } from "../html.js";
import { keyOf } from "../keyboard.js";
import { isSecondTap } from "../slips.js";
import { t } from "../text.js";
import { moved } from "./cursor.js";
import { described } from "./description.js";
import { at, centre, hexagon, RADIUS } from "./geometry.js";
import { Hints } from "./hints.js";
import { Picture, viewBoxOf } from "./picture.js";
import { aimable, inviting } from "./selection.js";

/** @import { Board, Choice, Game, PlayedStep, View } from "../wire.js" */
/** @import { Selection } from "./selection.js" */

const WHOLE_HEX = hexagon(RADIUS);

/**
 * @param {object} props
 * @param {Board} props.board
 * @param {View} props.view
 * @param {Game} props.game
 * @param {PlayedStep[]} props.latest
 * @param {Choice[]} props.choices
 * @param {Selection} props.selection
 * @param {Choice} [props.preview] the choice whose button is pointed at
 * @param {(hex: string, again?: boolean) => void} props.onTap `again` for the second of a double tap
 * @param {ReturnType<typeof import("./gestures.js").useCamera>} props.camera
 * @param {unknown} props.children more marks
 */
export function BoardControl({
  board,
  view,
  game,
  latest,
  choices,
  selection,
  preview,
  onTap,
  camera,
  children,
}) {
  const hexes = Object.keys(board.hexes);
  const [cursor, setCursor] = useState(hexes[Math.floor(hexes.length / 2)]);
  const targets = useRef(/** @type {SVGElement | null} */ (null));
  const marked = inviting(choices, selection);
  const aims = aimable(choices, selection);

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const to = moved(hexes, marked, cursor, keyOf(event));
    if (to) {
      /** @type {SVGElement} */ (targets.current?.querySelector(`[data-hex="${to}"]`)).focus();
      camera.look(centre(board, to));
    } else if (event.key === "Enter" || event.key === " ") onTap(cursor);
    else return;
    event.preventDefault();
  }

  return html`
    <div
      class=${classes({ board: true, close: camera.close })}
      style=${{ "--shape": camera.sight.width / camera.sight.height }}
      ...${camera.handlers}
    >
      <${Picture} ...${{ board, game, latest }} colours=${view.colours} sight=${camera.sight}>
        <${Hints} ...${{ board, game, choices, selection, preview }} />${children}
      <//>
      <svg
        ref=${targets}
        viewBox=${viewBoxOf(camera.sight)}
        role="group"
        aria-label=${t("board.label")}
        onKeyDown=${onKeyDown}
      >
        ${hexes.map(
          (hex) => html`
            <polygon
              key=${hex}
              class=${classes({ hex: true, marked: marked.has(hex) })}
              data-hex=${hex}
              points=${WHOLE_HEX}
              transform=${at(centre(board, hex))}
              role="button"
              tabindex=${hex === cursor ? 0 : -1}
              aria-label=${described(
                board,
                game,
                view.seats,
                hex,
                aims.filter(({ to }) => to === hex),
              )}
              onFocus=${() => setCursor(hex)}
              onClick=${(/** @type {Event} */ event) => onTap(hex, isSecondTap(event))}
            />
          `,
        )}
      </svg>
    </div>
  `;
}
