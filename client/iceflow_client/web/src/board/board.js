// The board as a control: the picture, and over it a target for each hex.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes, html } from "../base/html.js";
import { keyOf } from "../base/keyboard.js";
import { t } from "../base/text.js";
import { explorerOf } from "../parts/outfits.js";
import { Floe } from "./drawing/floe.js";
import { legibility, Picture, viewBoxOf } from "./drawing/picture.js";
import { useDragging } from "./input/dragging.js";
import { Leads, WhyNot } from "./marks/foresight.js";
import { Hints } from "./marks/hints.js";
import { moved } from "./model/cursor.js";
import { described } from "./model/description.js";
import { at, centre, hexagon, RADIUS } from "./model/geometry.js";
import { aimable, inviting } from "./model/selection.js";

/** @import { Picker } from "./input/picker.js" */
/** @import { Board, Choice, Game, PlayedStep, View } from "../net/wire.js" */

const WHOLE_HEX = hexagon(RADIUS);

/**
 * It takes as much of the room that it is given as its shape allows.
 * @param {object} props
 * @param {Board} props.board
 * @param {View} props.view
 * @param {Game} props.game
 * @param {PlayedStep[]} props.latest
 * @param {Choice[]} props.choices
 * @param {Picker} props.picker
 * @param {ReturnType<typeof import("./input/gestures.js").useCamera>} props.camera
 * @param {number} [props.own] the seat whose explorers stand out
 * @param {unknown} props.children more marks
 */
export function BoardControl({
  board,
  view,
  game,
  latest,
  choices,
  picker,
  camera,
  own,
  children,
}) {
  const { selection, preview, look, why } = picker;
  const hexes = Object.keys(board.hexes);
  const [cursor, setCursor] = useState(hexes[Math.floor(hexes.length / 2)]);
  const targets = useRef(/** @type {SVGElement | null} */ (null));
  const shown = look
    ? { choices: picker.ways, selection: { origin: look.at, target: look.target, turned: 0 } }
    : { choices, selection };
  const marked = inviting(shown.choices, shown.selection);
  const aims = aimable(shown.choices, shown.selection);
  const { carried, piece, handlers } = useDragging(board, camera.sight, view.revision, picker);
  const [area, room] = useRoom();
  const shape = camera.sight.width / camera.sight.height;
  // Nothing is drawn until the room is known, or all of it would be drawn and styled twice.
  if (!room) return html`<div ref=${area} class="board-area" style=${{ "--shape": shape }} />`;
  const width = Math.floor(Math.min(room.width, room.height * shape));

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const to = moved(hexes, marked, cursor, keyOf(event));
    if (to) {
      /** @type {SVGElement} */ (targets.current?.querySelector(`[data-hex="${to}"]`)).focus();
      camera.look(centre(board, to));
      picker.onPoint(to);
    } else if (event.key === "Enter" || event.key === " ") picker.onTap(cursor);
    else return;
    event.preventDefault();
  }
  /** @param {PointerEvent & { target: SVGElement }} event a finger points at nothing before it taps */
  const onPointerOver = ({ pointerType, target }) =>
    pointerType === "mouse" && !carried && picker.onPoint(target.dataset.hex);

  function inHand() {
    const floe = carried && (!picker.walking || preview?.kind === "drift") && game.floes[carried];
    if (floe) return html`<${Floe} board=${board} id=${floe.id} degrees=${floe.turned * 60} />`;
    const figure = `#${explorerOf(view, game.decision?.seat ?? 0)}`;
    return carried && html`<use href=${figure} transform="translate(0 -30) scale(1.7)" />`;
  }

  return html`
    <div ref=${area} class="board-area" style=${{ "--shape": shape }}>
      <div
        class=${classes({ board: true, looking: look })}
        style=${{ width: `${width}px`, height: `${Math.round(width / shape)}px`, "--legible": legibility(camera.sight, width) }}
        data-own=${own}
        ...${camera.handlers}
      >
        <${Picture}
          ...${{ board, game, latest }}
          colours=${view.colours}
          deciding=${choices.length > 0}
          figures=${view.figures}
          sight=${camera.sight}
        >
          <${Hints}
            ...${{ board, game, preview, ...shown }}
            walking=${picker.walking}
            barred=${picker.barred}
          />
          ${selection.missed && html`<${WhyNot} ...${{ board, game, why }} hex=${selection.missed} />`}
          ${children}
          ${!look && !selection.missed && html`<${Leads} ...${{ board, game, choices, picker }} />`}
        <//>
        <svg
          ref=${targets}
          viewBox=${viewBoxOf(camera.sight)}
          role="group"
          aria-label=${t("board.label")}
          ...${{ onKeyDown, onPointerOver, ...handlers }}
          onPointerLeave=${() => picker.onPoint()}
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
                  { looking: Boolean(look), leading: Boolean(selection.leading?.includes(hex)) },
                )}
                onFocus=${() => setCursor(hex)}
                onClick=${(/** @type {Event} */ event) => picker.onTap(hex, event)}
              />
            `,
          )}
          <g ref=${piece} class="carried">${inHand()}</g>
        </svg>
      </div>
    </div>
  `;
}

/** The size of an element. CSS alone can fit a shape to both sides of one only in new browsers. */
function useRoom() {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const [room, setRoom] = useState(/** @type {DOMRect | null} */ (null));
  useLayoutEffect(() => {
    const area = /** @type {HTMLElement} */ (element.current);
    function measure() {
      const now = area.getBoundingClientRect();
      setRoom((was) => (was?.width === now.width && was.height === now.height ? was : now));
    }
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(area);
    return () => observer.disconnect();
  }, []);
  return /** @type {const} */ ([element, room]);
}
