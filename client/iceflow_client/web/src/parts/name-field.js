import { html } from "../html.js";
import { t } from "../text.js";
import { typed } from "./form.js";

/** @param {{ label?: string, name: string, onName: (name: string) => void }} props */
export function NameField({ label = t("name.label"), name, onName }) {
  return html`
    <label class="field">
      ${label}
      <input
        value=${name}
        onInput=${typed(onName)}
        placeholder=${t("name.default")}
        maxlength="24"
        autocomplete="nickname"
      />
    </label>
  `;
}

/** @param {string} name */
export const nameOrDefault = (name) => name.trim() || t("name.default");
