// A turn's two halves, as two things to tick off.
import { classes, html } from "../../base/html.js";
import { t } from "../../base/text.js";
import { Glyph } from "../../parts/glyph.js";

/** @import { Deciding } from "./prompt.js" */

/** @param {Pick<Deciding, "game" | "picker">} props */
export function Halves({ game, picker: { selection, walking, look } }) {
  const inHand = !look && selection.origin && (walking ? "explorer" : "floe");
  return html`<ul class="halves">
    ${Object.entries({ floe: game.floe_done, explorer: game.explorer_done }).map(
      ([half, done]) =>
        html`<li class=${classes({ done, "in-use": half === inHand && !done })} data-half=${half}>
          <span class="tick-box">${done && html`<${Glyph} name="done" />`}</span>
          <span aria-hidden="true">${t(`half.${half}`)}</span>
          <span class="unseen">${t(`half.${half}.${done ? "done" : "open"}`)}</span>
        </li>`,
    )}
  </ul>`;
}
