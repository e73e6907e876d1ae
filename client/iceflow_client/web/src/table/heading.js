import { html } from "../base/html.js";
import { t } from "../base/text.js";
import { Glyph } from "../parts/glyph.js";

/** @import { Replica } from "../net/replica.js" */

/** @param {{ table: Replica | null }} props */
export function Heading({ table }) {
  const count = table?.view.spectators;
  return html`
    <h1>${t("title")}</h1>
    <span class="code">${table?.view.code}</span>
    ${Boolean(count) && html`<span class="quiet audience" role="img" aria-label=${t("table.spectators", { count })} title=${t("table.spectators", { count })}><${Glyph} name="eye" />${count}</span>`}
  `;
}
