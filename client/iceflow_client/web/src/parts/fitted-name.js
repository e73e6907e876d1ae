// A name where there is little room. It is never cut short: it shrinks, and then takes more lines.
import { useLayoutEffect, useRef } from "preact/hooks";
import { html } from "../base/html.js";

const SMALLEST_PX = 11;
/** Below this share of its size, a name reads better on two lines. */
const ON_ONE_LINE = 0.75;
const BOXED_ON_TWO_LINES = 0.55;
/** Text does not scale quite evenly. */
const MARGIN = 0.97;

/** @type {Map<HTMLElement, number>} each name on show, and its width when it was last fitted */
const shown = new Map();
/** @type {Set<HTMLElement>} */
const waiting = new Set();
const observer = new ResizeObserver((entries) => {
  const resized = entries.map(({ target }) => /** @type {HTMLElement} */ (target));
  // Not at once, since to resize what is being observed is an error.
  requestAnimationFrame(() => fit(resized.filter((each) => each.clientWidth !== shown.get(each))));
});
addEventListener("resize", () => fit([...shown.keys()]));

/**
 * Its box must be one that can shrink: a block, or an item of a flex or a grid with `min-width: 0`.
 * @param {{ name: string, boxed?: boolean }} props `boxed` where the row cannot grow: it only shrinks
 */
export function FittedName({ name, boxed }) {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (ref.current);
    shown.set(element, -1);
    observer.observe(element);
    if (waiting.size === 0) queueMicrotask(() => (fit([...waiting]), waiting.clear()));
    waiting.add(element);
    return () => (shown.delete(element), observer.unobserve(element));
  }, [name]);
  return html`<bdi class="fitted" ref=${ref} data-boxed=${boxed}>${name}</bdi>`;
}

/**
 * All are measured before any is changed, so that a long list is laid out only a few times.
 * @param {HTMLElement[]} elements
 */
function fit(elements) {
  const names = elements.filter((each) => shown.has(each));
  for (const { style } of names) style.cssText = "";
  const tight = names
    .filter((each) => each.scrollWidth > each.clientWidth && each.clientWidth > 0)
    .map((each) => ({
      each,
      size: parseFloat(getComputedStyle(each).fontSize),
      room: each.clientWidth,
      whole: each.scrollWidth,
    }));
  for (const { each } of tight)
    each.style.cssText = "white-space:normal;width:min-content;max-width:none;flex:none";
  const widestWords = tight.map(({ each }) => each.scrollWidth);
  for (const [index, { each, size, room, whole }] of tight.entries()) {
    const oneLine = (MARGIN * room) / whole;
    const twoLines = Math.min(ON_ONE_LINE, 1.8 * oneLine, (MARGIN * room) / widestWords[index]);
    const px = each.dataset.boxed
      ? size * Math.max(oneLine, Math.min(twoLines, BOXED_ON_TWO_LINES))
      : Math.max(size * (oneLine >= ON_ONE_LINE ? oneLine : twoLines), SMALLEST_PX);
    each.style.cssText = `font-size:${Math.min(px, size)}px;line-height:1.1;white-space:normal;word-break:break-word`;
  }
  for (const each of names) shown.set(each, each.clientWidth);
}
