// What the show adds to a player's top bar.
import { useEffect, useRef, useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { t } from "../../base/text.js";
import { choicesOf, permitFor } from "../../net/replica.js";
import { GlyphButton } from "../../parts/glyph.js";
import { Reactions } from "./reactions.js";
import { SoundPlease } from "./sound-please.js";

/** @import { Client } from "../../net/client.js" */
/** @import { Replica } from "../../net/replica.js" */

/**
 * The speaker comes first, so that no button moves when it goes.
 * @param {{ client: Client, table: Replica }} props
 */
export function PlayersTools({ client, table }) {
  const [open, setOpen] = useState(false);
  // A hint needs the room, from whoever must decide.
  const crowded = choicesOf(table).length > 0 && client.may("advise");
  return html`
    ${!table.view.result && html`<${SoundPlease} />`}
    ${permitFor(table, "say") && !crowded && html`<${GlyphButton} glyph="heart" label=${t("reaction.send")} onClick=${() => setOpen(true)} />`}
    ${open && html`<${Tray} ...${{ client, table }} close=${() => setOpen(false)} />`}
  `;
}

/**
 * It stays until the player turns to something else.
 * @param {{ client: Client, table: Replica, close: () => void }} props
 */
function Tray({ client, table, close }) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    const opener = /** @type {HTMLElement | null} */ (document.activeElement);
    const tray = element.current;
    tray?.querySelector("button")?.focus();
    /** @param {Event} event */
    const elsewhere = ({ target }) => tray?.contains(/** @type {Node} */ (target)) || close();
    const events = ["pointerdown", "focusin"];
    events.forEach((type) => addEventListener(type, elsewhere, true));
    return () => {
      events.forEach((type) => removeEventListener(type, elsewhere, true));
      if (tray?.contains(document.activeElement)) opener?.focus();
    };
  }, []);
  return html`<div
    ref=${element}
    class="reaction-tray"
    role="group"
    aria-label=${t("reaction.send")}
    onKeyDown=${(/** @type {KeyboardEvent} */ { key }) => key === "Escape" && close()}
  >
    <${Reactions} ...${{ client, table }} />
    <${GlyphButton} glyph="close" label=${t("common.close")} onClick=${close} />
  </div>`;
}
