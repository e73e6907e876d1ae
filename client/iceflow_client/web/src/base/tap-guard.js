// A tap does what the finger meant. The second half of a double tap is meant for what the first half
// hit, so it is dropped if another control has come there since, or the same one has changed its job.

const CONTROLS = "button, a, label, .move-list li, .backdrop";
const DOUBLE_TAP_MS = 800;
const FINGER_PX = 24;

/** @typedef {{ x: number, y: number, time: number, then: Map<Element, Sighting> }} Tap */

/** @type {Tap | undefined} */
let last;
/** @type {WeakMap<Event, Tap>} for each second half of a double tap, the first */
const firsts = new WeakMap();

/**
 * For a control that knows itself when a second tap is a slip. One that is dropped begins no
 * double tap of its own, or whoever kept tapping would never be heard.
 * @param {Event} event
 * @returns {boolean} whether it was a second tap
 */
export function dropStrayTap(event) {
  last = firsts.get(event) ?? last;
  return firsts.has(event);
}

export function guardAgainstStrayTaps() {
  /** @param {MouseEvent} event */
  function onClick(event) {
    // One with no count comes from a key, a screen reader or a label.
    if (!event.detail || !(event.target instanceof Element)) return;
    const { clientX: x, clientY: y, timeStamp: time } = event;
    const control = event.target.closest(CONTROLS);
    const again =
      last && time - last.time < DOUBLE_TAP_MS && Math.hypot(x - last.x, y - last.y) < FINGER_PX;
    if (again && last) firsts.set(event, last);
    if (again && control && !wasThere(last?.then.get(control), control, x, y)) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    const controls = [...document.querySelectorAll(CONTROLS)];
    last = { x, y, time, then: new Map(controls.map((each) => [each, sighting(each)])) };
  }

  /** @param {KeyboardEvent} event a key that is held down would press each button that gets the focus */
  function onKeyDown(event) {
    if (event.repeat && event.key === "Enter") {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", onKeyDown, { capture: true });
}

/** @typedef {{ box: DOMRect, job: string }} Sighting */

/** @type {(control: Element) => Sighting} */
const sighting = (control) => ({
  box: control.getBoundingClientRect(),
  job: `${control.getAttribute("aria-label")} ${control.textContent}`,
});

/**
 * @param {Sighting | undefined} before
 * @param {Element} control
 * @param {number} x
 * @param {number} y
 */
function wasThere(before, control, x, y) {
  if (before?.job !== sighting(control).job) return false;
  const { left, right, top, bottom } = before.box;
  return x >= left && x <= right && y >= top && y <= bottom;
}
