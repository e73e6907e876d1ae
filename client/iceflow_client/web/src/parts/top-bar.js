import { useState } from "preact/hooks";
import { html } from "../base/html.js";
import { follow } from "../base/route.js";
import { t } from "../base/text.js";
import { Dialog } from "./dialog.js";
import { Glyph, GlyphButton } from "./glyph.js";
import { HelpCard } from "./help-card.js";
import { Settings } from "./settings.js";

/**
 * The way back, the help card and the menu.
 * @param {{ atHome?: boolean, rules?: number, tools?: unknown, menu?: (close: () => void) => unknown, children?: unknown }} props
 *   `rules` are the table's, and `menu` goes above the settings
 */
export function TopBar({ atHome, rules, tools, menu, children }) {
  const [open, setOpen] = useState(/** @type {"help" | "menu" | null} */ (null));
  const onClose = () => setOpen(null);
  return html`
    <header class="top-bar">
      ${
        !atHome &&
        html`<a
          class="button plain square"
          href="./"
          onClick=${follow}
          aria-label=${t("table.lobby")}
          title=${t("table.lobby")}
          ><${Glyph} name="back"
        /></a>`
      }
      <div class="middle">${children}</div>
      ${tools}
      ${!atHome && html`<${GlyphButton} glyph="help" label=${t("help.title")} onClick=${() => setOpen("help")} />`}
      <${GlyphButton} glyph="menu" label=${t("common.menu")} onClick=${() => setOpen("menu")} />
      ${open === "help" && html`<${Dialog} title=${t("help.title")} onClose=${onClose}><${HelpCard} rules=${rules} /><//>`}
      ${
        open === "menu" &&
        html`<${Dialog} title=${t("common.menu")} onClose=${onClose}>
          ${menu?.(onClose)}
          <h3>${t("settings.title")}</h3>
          <${Settings} />
        <//>`
      }
    </header>
  `;
}
