// Fingers, mouse and wheel, as movements of the camera.
import { useRef, useState } from "preact/hooks";
import { centred, panned, zoomed } from "../model/camera.js";

/** @import { Box } from "../model/camera.js" */
/** @import { Point } from "../model/geometry.js" */

/** A finger that strays no further than this is still tapping. */
export const SLOP_PX = 8;
const MIDDLE = { x: 0.5, y: 0.5 };

/** @param {Box} whole */
export function useCamera(whole) {
  const [sight, setSight] = useState(whole);
  const touch = useRef({
    points: /** @type {Map<number, Point>} */ (new Map()),
    dragged: false,
  }).current;
  const close = sight.width < whole.width;

  /** @param {PointerEvent & { currentTarget: Element }} event */
  function onPointerMove(event) {
    const [from, to] = [touch.points.get(event.pointerId), pointOf(event)];
    const other = [...touch.points].find(([id]) => id !== event.pointerId)?.[1];
    if (!from || !(other || close)) return;
    if (!touch.dragged && !other && distance(from, to) < SLOP_PX) return;
    touch.dragged = true;
    touch.points.set(event.pointerId, to);
    const box = event.currentTarget.getBoundingClientRect();
    if (other) {
      // The other finger has not moved, so what lies under it stays there.
      const factor = distance(to, other) / Math.max(distance(from, other), 1);
      setSight((now) => zoomed(whole, now, factor, fractionOf(box, other)));
    } else {
      const drag = { x: (to.x - from.x) / box.width, y: (to.y - from.y) / box.height };
      setSight((now) => panned(whole, now, drag));
    }
  }

  /** @param {PointerEvent} event */
  const release = (event) => touch.points.delete(event.pointerId);
  const handlers = {
    onPointerMove,
    onPointerUp: release,
    onPointerCancel: release,
    onPointerLeave: release,
    /** @param {PointerEvent} event */
    onPointerDown(event) {
      if (touch.points.size === 0) touch.dragged = false;
      touch.points.set(event.pointerId, pointOf(event));
    },
    /** @param {MouseEvent} event */
    onClickCapture(event) {
      if (touch.dragged && event.detail) event.stopPropagation();
    },
    /** @param {WheelEvent & { currentTarget: Element }} event a pinch on a trackpad has `ctrlKey` */
    onWheel(event) {
      if (!event.ctrlKey && !close) return;
      event.preventDefault();
      const still = fractionOf(event.currentTarget.getBoundingClientRect(), pointOf(event));
      setSight((now) => zoomed(whole, now, Math.exp(-event.deltaY / 300), still));
    },
  };

  return {
    sight,
    close,
    handlers,
    /** @param {Point} point */
    look: (point) => setSight((now) => centred(whole, now, point)),
    showAll: () => setSight(whole),
    /** @param {Point} point */
    toggle: (point) =>
      setSight(close ? whole : centred(whole, zoomed(whole, whole, 2, MIDDLE), point)),
  };
}

/** @param {MouseEvent} event */
const pointOf = (event) => ({ x: event.clientX, y: event.clientY });

/** @type {(one: Point, other: Point) => number} */
const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** @type {(box: DOMRect, point: Point) => Point} */
const fractionOf = (box, { x, y }) => ({ x: (x - box.x) / box.width, y: (y - box.y) / box.height });
