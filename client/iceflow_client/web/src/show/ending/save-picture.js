// Saves the souvenir, and shows it too: some browsers ignore a download, and never say so.
import { useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { t } from "../../base/text.js";
import { Dialog } from "../../parts/dialog.js";
import { painted, Souvenir } from "./souvenir.js";

/** @import { Replica } from "../../net/replica.js" */

/** @param {{ table: Replica }} props */
export function SavePicture({ table }) {
  const [shown, show] = useState(/** @type {{ source?: string } | null} */ (null));
  const [busy, setBusy] = useState(false);
  async function save() {
    if (busy) return;
    setBusy(true);
    const made = await painted(table).catch(() => undefined);
    if (made) {
      const saved = {
        href: URL.createObjectURL(made.file),
        download: `iceflow-${table.view.code}.png`,
      };
      Object.assign(document.createElement("a"), saved).click();
    }
    show({ source: made?.source });
    setBusy(false);
  }
  return html`
    <button aria-busy=${busy} onClick=${save}>${t("ending.picture")}</button>
    ${
      shown &&
      html`<${Dialog} title=${t("ending.picture")} onClose=${() => show(null)}>
        <p class="quiet">${t(shown.source ? "ending.picture.saved" : "ending.picture.unsaved")}</p>
        <div class="keepsake">
          ${shown.source ? html`<img src=${shown.source} alt=${t("ending.picture.of")} />` : html`<${Souvenir} table=${table} />`}
        </div>
      <//>`
    }
  `;
}
