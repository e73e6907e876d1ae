import { html } from "./html.js";
import { t } from "./text.js";

/** @param {{ label: string, name: string, onName: (name: string) => void }} props */
export function NameField({ label, name, onName }) {
  /** @param {{ currentTarget: HTMLInputElement }} event */
  const onInput = (event) => onName(event.currentTarget.value);
  return html`
    <label class="field">
      ${label}
      <input
        value=${name}
        onInput=${onInput}
        placeholder=${t("name.default")}
        maxlength="24"
        autocomplete="nickname"
      />
    </label>
  `;
}

/** @param {string} typed */
export const nameOrDefault = (typed) => typed.trim() || t("name.default");
