import { useLayoutEffect, useRef } from "preact/hooks";
import { html } from "../base/html.js";
import { t } from "../base/text.js";
import { GlyphButton } from "./glyph.js";

const STOPS = "button:enabled, a, input:enabled";

/**
 * Open for as long as it is drawn. It keeps the focus inside, and gives it back. `showModal` would
 * do that, but older phones lack it, and it hides the table's news from a screen reader.
 * @param {{ title: string, onClose: () => void, children: unknown }} props
 */
export function Dialog({ title, onClose, children }) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const stops = () =>
    /** @type {HTMLElement[]} */ ([...(element.current?.querySelectorAll(STOPS) ?? [])]);
  useLayoutEffect(() => {
    const opener = /** @type {HTMLElement | null} */ (document.activeElement);
    stops()[0].focus();
    return () => opener?.focus();
  }, []);

  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function onKeyDown(event) {
      if (event.key === "Escape") onClose();
      if (event.key !== "Tab") return;
      const ring = event.shiftKey ? stops().reverse() : stops();
      const within = element.current?.contains(document.activeElement);
      if (within && document.activeElement !== ring[ring.length - 1]) return;
      event.preventDefault();
      ring[0].focus();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });

  return html`
    <div class="overlay">
      <div class="backdrop" onClick=${onClose} />
      <dialog ref=${element} open role="dialog" aria-modal="true" aria-label=${title}>
        <div class="card">
          <header>
            <h2>${title}</h2>
            <${GlyphButton} glyph="close" label=${t("common.close")} onClick=${onClose} />
          </header>
          ${children}
        </div>
      </dialog>
    </div>
  `;
}
