import { useLayoutEffect, useRef } from "preact/hooks";
import { html } from "../html.js";
import { t } from "../text.js";
import { GlyphButton } from "./glyph.js";

/**
 * Open for as long as it is drawn. The browser keeps the focus inside, and gives it back.
 * @param {{ title: string, onClose: () => void, children: unknown }} props
 */
export function Dialog({ title, onClose, children }) {
  const element = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => element.current?.showModal(), []);
  const close = () => element.current?.close();
  /** @param {Event} event */
  const closeFromOutside = (event) => event.target === element.current && close();
  return html`
    <dialog ref=${element} aria-label=${title} onClose=${onClose} onClick=${closeFromOutside}>
      <div class="card">
        <header>
          <h2>${title}</h2>
          <${GlyphButton} glyph="close" label=${t("common.close")} onClick=${close} />
        </header>
        ${children}
      </div>
    </dialog>
  `;
}
