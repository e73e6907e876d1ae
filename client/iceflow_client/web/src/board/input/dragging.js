// An explorer or a floe under a finger, from the hex where it is picked up to the one it is dropped on.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { at, hexAt } from "../model/geometry.js";
import { SLOP_PX } from "./gestures.js";

/** @import { Board } from "../../net/wire.js" */
/** @import { Box } from "../model/camera.js" */
/** @typedef {PointerEvent & { currentTarget: Element }} Pointing */

const GIVING_UP = ["keydown", "contextmenu", "blur"];

/**
 * @param {Board} board
 * @param {Box} sight
 * @param {number} revision
 * @param {object} picker
 * @param {(hex: string) => boolean} picker.canLift
 * @param {(hex: string) => void} picker.onLift
 * @param {(hex?: string, carrying?: boolean) => void} picker.onPoint
 * @param {(from: string, to: string) => void} picker.onDrop
 */
export function useDragging(board, sight, revision, { canLift, onLift, onPoint, onDrop }) {
  const [carried, setCarried] = useState(/** @type {string | undefined} */ (undefined));
  const piece = useRef(/** @type {SVGGElement | null} */ (null));
  const grip = useRef(
    /** @type {{ down: PointerEvent, from: string, over?: string } | undefined} */ (undefined),
  );
  const dragged = useRef(false);

  /** @param {Pointing} event */
  function pointOf({ clientX, clientY, currentTarget }) {
    const box = currentTarget.getBoundingClientRect();
    const scale = sight.width / box.width;
    return { x: sight.x + (clientX - box.x) * scale, y: sight.y + (clientY - box.y) * scale };
  }
  function letGo() {
    if (grip.current?.over) onPoint();
    grip.current = undefined;
    setCarried(undefined);
  }

  // A drag is given up by Escape, a context menu or leaving the window, and when the game moves on.
  useLayoutEffect(() => {
    if (!carried) return;
    const giveUp = () => ((grip.current = undefined), setCarried(undefined));
    /** @param {Event} event */
    const onEvent = (event) =>
      (event instanceof KeyboardEvent && event.key !== "Escape") || giveUp();
    GIVING_UP.forEach((type) => addEventListener(type, onEvent));
    return () => (GIVING_UP.forEach((type) => removeEventListener(type, onEvent)), giveUp());
  }, [carried, revision]);

  const handlers = {
    /** @param {Pointing} event a second finger makes it a pinch */
    onPointerDown(event) {
      letGo();
      dragged.current = false;
      const from = hexAt(board, pointOf(event));
      if (event.isPrimary && !event.button && canLift(from)) grip.current = { down: event, from };
    },
    /** @param {Pointing} event */
    onPointerMove(event) {
      if (!grip.current) return;
      if (!event.buttons) return letGo();
      event.stopPropagation();
      const { down, from, over } = grip.current;
      const gone = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY);
      if (!over && gone < SLOP_PX) return;
      const point = pointOf(event);
      const hex = (grip.current.over = hexAt(board, point));
      piece.current?.setAttribute("transform", at(point));
      if (!over) {
        event.currentTarget.setPointerCapture(event.pointerId);
        dragged.current = true;
        setCarried(from);
        onLift(from);
      } else if (hex !== over) onPoint(hex, true);
    },
    /** @param {Pointing} event one that ends off the board drops nothing */
    onPointerUp(event) {
      const [{ from = "", over = "" } = {}, { x, y }] = [grip.current, pointOf(event)];
      const aboard =
        x > sight.x && x < sight.x + sight.width && y > sight.y && y < sight.y + sight.height;
      letGo();
      if (over && over !== from && aboard) onDrop(from, over);
    },
    onPointerCancel: letGo,
    /** @param {MouseEvent} event */
    onClickCapture(event) {
      if (dragged.current && event.detail) event.stopPropagation();
    },
  };
  return { carried, piece, handlers };
}
