// The buttons under the prompt.
import { Icon } from "../board/art.js";
import { Floe } from "../board/floe.js";
import { bearing } from "../board/geometry.js";
import { buttons, cleared, spun } from "../board/selection.js";
import { classes, html } from "../html.js";
import { Deliberate } from "../parts/deliberate.js";
import { Glyph, GlyphButton } from "../parts/glyph.js";
import { t } from "../text.js";
import { InHand } from "./in-hand.js";
import { Items } from "./players.js";

/** @import { Selection } from "../board/selection.js" */
/** @import { Replica } from "../net/replica.js" */
/** @import { Board, Choice, Game } from "../wire.js" */

const EXPLORER_ACTIONS = ["move", "take", "fish"];

/**
 * @param {object} props
 * @param {Replica} props.table
 * @param {Game} props.game
 * @param {Choice[]} props.choices
 * @param {Selection} props.selection
 * @param {(selection: Selection) => void} props.onSelect
 * @param {(choice?: Choice) => void} props.onPreview
 * @param {(choice: Choice) => void} props.onPlay
 * @param {() => void} [props.onUndo]
 */
export function Actions({ table, game, choices, selection, onSelect, onPreview, onPlay, onUndo }) {
  const { board, view } = table;
  const drawn = game.decision?.drawn;
  const picking = !drawn && (selection.target || (selection.origin && !selection.fixed));
  const unused = !game.explorer_done && choices.some(({ kind }) => EXPLORER_ACTIONS.includes(kind));

  /** @param {Choice} choice */
  function button(choice) {
    const { step, kind, airlift, path } = choice;
    const [key, play] = [`${view.revision} ${step}`, () => onPlay(choice)];
    if (kind === "end" && unused) {
      return html`<${Deliberate}
        key=${key}
        step=${step}
        label=${t("action.end")}
        question=${t("action.end.early")}
        onConfirm=${play}
      />`;
    }
    const primary =
      !airlift &&
      (selection.target || (kind === "take" && game.explorer_done) || choices.length === 1);
    const [show, hide] = [() => path && onPreview(choice), () => path && onPreview()];
    return html`
      <button
        key=${key}
        class=${classes({ primary, grave: airlift })}
        data-step=${step}
        onClick=${play}
        onPointerEnter=${show}
        onPointerLeave=${hide}
        onFocus=${show}
        onBlur=${hide}
      >
        <${Label} ...${{ board, game, choice }} />
      </button>
    `;
  }
  /** @type {(spin: string, sixths: number) => unknown} */
  const spinner = (spin, sixths) =>
    html`<${GlyphButton}
      class="square"
      glyph=${spin}
      label=${t(`action.turn.${spin}`)}
      onClick=${() => onSelect(spun(selection, sixths))}
    />`;

  // The way back has a place of its own, which no other button ever takes.
  const [glyph, label, goBack] = picking
    ? ["close", "action.cancel", () => onSelect(cleared(selection))]
    : ["undo", "action.undo", onUndo];
  if (!drawn && !goBack && choices.length === 0) return null;
  return html`
    <div class="controls">
      <div class="actions">
        ${drawn && html`<${InHand} board=${board} drawn=${drawn} turned=${selection.turned} />`}
        ${drawn && choices.length > 0 && [spinner("ccw", -1), spinner("cw", 1)]}
        ${buttons(choices, selection).map(button)}
      </div>
      ${goBack && html`<button key=${label} class="plain way-back" onClick=${goBack}><${Glyph} name=${glyph} />${t(label)}</button>`}
    </div>
  `;
}

/** @param {{ board: Board, game: Game, choice: Choice }} props */
function Label({ board, game, choice }) {
  const { kind, at = "", to, side, spin, turned = 0, cost = {}, gain = {}, airlift } = choice;
  const variant = spin ?? (side && !to ? "off" : undefined);
  /** @type {(sign: string, counts: import("../wire.js").Counts) => unknown} */
  const tag = (sign, counts) =>
    Object.keys(counts).length > 0 &&
    html`<span class="tag">${sign}<${Items} counts=${counts} /></span>`;
  return html`
    ${airlift && html`<${Glyph} name="warning" />`}
    ${side && html`<${Glyph} name="arrow" turned=${bearing(side)} />`}
    ${spin && html`<svg class="icon" viewBox="-50 -50 100 100" aria-hidden="true"><${Floe} board=${board} id=${game.floes[at].id} degrees=${turned * 60} /></svg>`}
    ${kind === "draw" && html`<${Icon} name="floe" />`}
    ${t(variant ? `action.${kind}.${variant}` : `action.${kind}`, { at, to })}
    ${side && !to && html`<span class="unseen">${t(`side.${side}`)}</span>`}
    ${tag("−", cost)}${tag("+", gain)}
  `;
}
