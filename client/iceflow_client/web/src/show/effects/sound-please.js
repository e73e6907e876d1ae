import { html } from "../../base/html.js";
import { t } from "../../base/text.js";
import { awaken, useHeldBack } from "../../media/sound.js";
import { GlyphButton } from "../../parts/glyph.js";

/** Shown for as long as the browser wants a touch before it makes any sound. */
export const SoundPlease = () =>
  useHeldBack() &&
  html`<${GlyphButton} glyph="silence" label=${t("broadcast.sound")} onClick=${awaken} />`;
