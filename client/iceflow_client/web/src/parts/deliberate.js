import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { html } from "../base/html.js";
import { t } from "../base/text.js";

/**
 * A button for what cannot be taken back: it asks once more, in place.
 * @param {{ label: string, question: string, onConfirm: () => void, step?: string }} props
 */
export function Deliberate({ label, question, onConfirm, step }) {
  const [asking, setAsking] = useState(false);
  // So that an Enter too many does no harm.
  const no = useRef(/** @type {HTMLButtonElement | null} */ (null));
  useLayoutEffect(() => no.current?.focus(), [asking]);
  if (!asking)
    return html`<button data-step=${step} onClick=${() => setAsking(true)}>${label}</button>`;
  const confirm = () => (setAsking(false), onConfirm());
  return html`
    <span class="asking" role="group" aria-label=${question}>
      <span>${question}</span>
      <button ref=${no} onClick=${() => setAsking(false)}>${t("common.no")}</button>
      <button class="grave" onClick=${confirm}>${t("common.yes")}</button>
    </span>
  `;
}
