import { useRef, useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { useTableMaker } from "../../base/route.js";
import { refusalText, t } from "../../base/text.js";

/** @import { Client } from "../../net/client.js" */
/** @import { Refused } from "../../net/wire.js" */

/** @param {{ client: Client }} props */
export function OpenRecord({ client }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [refused, setRefused] = useState(/** @type {Refused | null} */ (null));
  const [busy, make] = useTableMaker();
  /** @param {File} file */
  async function open(file) {
    setRefused(null);
    const made = await client.importRecord(file);
    if (typeof made === "string") return made;
    setRefused(made);
    return null;
  }
  /** @param {{ currentTarget: HTMLInputElement }} event */
  function onChange({ currentTarget }) {
    const [file] = currentTarget.files ?? [];
    currentTarget.value = "";
    if (file) make(() => open(file));
  }
  return html`
    <button disabled=${busy || !client.connected} onClick=${() => input.current?.click()}>
      ${t(busy ? "lobby.importing" : "lobby.import")}
    </button>
    <input ref=${input} type="file" accept=".json,.txt" hidden onChange=${onChange} />
    ${refused && html`<p class="caution" role="alert">${refusalText(refused)}</p>`}
  `;
}
