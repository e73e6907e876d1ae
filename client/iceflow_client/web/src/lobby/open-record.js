import { useRef } from "preact/hooks";
import { html } from "../html.js";
import { go, tableLink } from "../route.js";
import { t } from "../text.js";

/** @import { Client } from "../net/client.js" */

/** @param {{ client: Client }} props */
export function OpenRecord({ client }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  /** @param {{ currentTarget: HTMLInputElement }} event */
  async function onChange({ currentTarget }) {
    const [file] = currentTarget.files ?? [];
    currentTarget.value = "";
    const code = file && (await client.importRecord(file));
    if (code) go(tableLink(code));
  }
  return html`
    <button onClick=${() => input.current?.click()}>${t("lobby.import")}</button>
    <input ref=${input} type="file" accept=".json,.txt" hidden onChange=${onChange} />
  `;
}
