import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { html } from "../html.js";
import { t } from "../text.js";

/**
 * The second half of a double click would land on whichever button has taken the first one's place.
 * @param {() => unknown} action
 */
export const onFirstClick = (action) => (/** @type {MouseEvent} */ event) => {
  if (event.detail < 2) action();
};

/**
 * A button for what cannot be taken back: it asks once more, in place.
 * @param {{ label: string, question: string, onConfirm: () => void, step?: string }} props
 */
export function Deliberate({ label, question, onConfirm, step }) {
  const [asking, setAsking] = useState(false);
  const yes = useRef(/** @type {HTMLButtonElement | null} */ (null));
  useLayoutEffect(() => yes.current?.focus(), [asking]);
  if (!asking) {
    return html`<button data-step=${step} onClick=${onFirstClick(() => setAsking(true))}>
      ${label}
    </button>`;
  }
  const confirm = () => (setAsking(false), onConfirm());
  return html`
    <span class="asking" role="group" aria-label=${question}>
      <span>${question}</span>
      <button class="plain" onClick=${onFirstClick(() => setAsking(false))}>
        ${t("common.no")}
      </button>
      <button ref=${yes} class="grave" onClick=${onFirstClick(confirm)}>${t("common.yes")}</button>
    </span>
  `;
}
