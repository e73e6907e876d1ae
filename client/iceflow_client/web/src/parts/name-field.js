import { useEffect, useRef, useState } from "preact/hooks";
import { html } from "../base/html.js";
import { t } from "../base/text.js";
import { savedName } from "../net/saved.js";
import { Form, typed } from "./form.js";

/** @param {boolean} [wanted] whether the field is to have the focus when it appears */
export function useFocus(wanted) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  useEffect(() => void (wanted && field.current?.focus()), []);
  return field;
}

/** @param {{ label?: string, name: string, focused?: boolean, onName: (name: string) => void }} props */
export function NameField({ label = t("name.label"), name, focused, onName }) {
  return html`
    <label class="field">
      ${label}
      <input
        ref=${useFocus(focused)}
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
 * For a screen that needs no seat: a name that was typed on the way there makes a player all the same.
 * @param {import("../net/client.js").Client} client
 */
export function useTypedName(client) {
  useEffect(() => void (client.identity.me || whoSits(client, savedName())), []);
}

/**
 * As `whoSits`, for whoever takes the device over: from now on it is they who are playing.
 * @param {import("../net/client.js").Client} client
 * @param {string} name
 */
export async function whoPlays(client, name) {
  const sitting = await whoSits(client, name);
  const other = sitting?.player !== client.identity.me?.token && sitting?.player;
  if (other) await client.playAs(other);
  return sitting;
}

/**
 * Asks for a name, and does something with it.
 * @param {{ label?: string, name: string, action: string, primary?: boolean, needed?: boolean, focused?: boolean, onName: (name: string) => void }} props
 */
export function NameForm({
  label,
  name: first,
  action,
  primary,
  needed = !primary,
  focused,
  onName,
}) {
  const [name, setName] = useState(first);
  return html`
    <${Form} class="with-button" onSend=${() => onName(name)}>
      <${NameField} ...${{ label, name, focused }} onName=${setName} />
      <button class=${primary ? "primary" : ""} disabled=${needed && !name.trim()}>
        ${action}
      </button>
    <//>
  `;
}
