import { useState } from "preact/hooks";
import { html } from "../html.js";
import { t } from "../text.js";
import { Form, typed } from "./form.js";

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

/**
 * @param {import("../net/client.js").Client} client
 * @param {string} name as it was typed, or nothing for this device's own player
 */
export const whoSits = (client, name) => client.sitting(name, t("name.default"));

/**
 * Asks for a name, and does something with it.
 * @param {{ label?: string, name: string, action: string, primary?: boolean, needed?: boolean, onName: (name: string) => void }} props
 */
export function NameForm({ label, name: first, action, primary, needed = !primary, onName }) {
  const [name, setName] = useState(first);
  return html`
    <${Form} class="with-button" onSend=${() => onName(name)}>
      <${NameField} ...${{ label, name }} onName=${setName} />
      <button class=${primary ? "primary" : ""} disabled=${needed && !name.trim()}>
        ${action}
      </button>
    <//>
  `;
}
