// The keys that work anywhere in a game. The board has its own for moving about on it.
import { useLayoutEffect, useRef } from "preact/hooks";
import { keyOf } from "../../base/keyboard.js";
import { spun } from "../../board/model/selection.js";

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement | null} */ (document.querySelector(selector));
const focusBoard = () => find('.hex[tabindex="0"]')?.focus();

/**
 * @param {import("../../board/input/picker.js").Picker} picker
 * @param {() => void} [onUndo]
 */
export function useKeys({ selection, onSelect, onCancel }, onUndo) {
  const byKeyboard = useRef(false);
  const focused = useRef(/** @type {Element | null} */ (null));
  useLayoutEffect(() => {
    // The button that was pressed has gone, and would take the keyboard's place with it.
    const lost = document.activeElement === document.body && !focused.current?.isConnected;
    if (byKeyboard.current && lost) focusBoard();

    /** @param {KeyboardEvent} event */
    function onKey(event) {
      byKeyboard.current = true;
      const typing = event.target instanceof Element && event.target.closest("input");
      if (typing || find("dialog") || event.ctrlKey || event.metaKey || event.altKey) return;
      /** @type {Record<string, (() => void) | undefined>} */
      const actions = {
        Escape: onCancel,
        r: () => find(".in-hand") && onSelect(spun(selection, event.shiftKey ? -1 : 1)),
        u: onUndo,
        e: () => find('[data-step="end"]')?.click(),
        a: () =>
          (
            find(".controls .primary, .extras .primary") ??
            find(".controls button, .offer button, .extras button, .extras a")
          )?.focus(),
        b: focusBoard,
      };
      actions[keyOf(event)]?.();
    }
    /** @type {[string, (event: any) => void][]} */
    const listeners = [
      ["focusin", () => (focused.current = document.activeElement)],
      ["keydown", onKey],
      ["pointerdown", () => (byKeyboard.current = false)],
    ];
    // Before a dialog hears Escape and is gone.
    listeners.forEach(([type, listener]) => addEventListener(type, listener, true));
    return () => listeners.forEach(([type, listener]) => removeEventListener(type, listener, true));
  });
}
