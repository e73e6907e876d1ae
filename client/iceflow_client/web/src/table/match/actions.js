// The one row of actions. It never wraps: the more buttons it has, the shorter their words.
import { classes, html } from "../../base/html.js";
import { t } from "../../base/text.js";
import { Floe } from "../../board/drawing/floe.js";
import { inWords } from "../../board/model/description.js";
import { bearing } from "../../board/model/geometry.js";
import { buttons, spun } from "../../board/model/selection.js";
import { Icon } from "../../parts/art.js";
import { Deliberate } from "../../parts/deliberate.js";
import { Glyph, GlyphButton } from "../../parts/glyph.js";
import { Items } from "../seats/players.js";
import { DrawnFloe } from "./drawn-floe.js";

/** @import { Board, Choice, Game } from "../../net/wire.js" */
/** @import { Deciding } from "./prompt.js" */

const EXPLORER_ACTIONS = ["move", "take", "fish"];
/** So many buttons have room for their whole labels on the narrowest phone. */
const ROOMY = 2;

/** @param {Deciding & { onUndo?: () => void, children: unknown }} props */
export function Actions({ table: { board, view }, game, choices, picker, onUndo, children }) {
  const { selection, look, opens } = picker;
  const drawn = game.decision?.drawn;
  const picking = look || (!drawn && (selection.target || (selection.origin && !selection.fixed)));
  const unused = !game.explorer_done && choices.some(({ kind }) => EXPLORER_ACTIONS.includes(kind));
  // Left stands on the left.
  const offered = buttons(choices, selection).sort(
    (one, other) => Number(other.spin === "ccw") - Number(one.spin === "ccw"),
  );
  const brief = offered.length > ROOMY;

  /** @param {Choice} choice */
  function button(choice) {
    const { step, kind, airlift, path, spin } = choice;
    const [key, play] = [`${view.revision} ${step}`, () => picker.onPlay(choice)];
    const face = html`<${Face} ...${{ board, game, choice, brief }} />`;
    if (kind === "end" && unused) {
      return html`<${Deliberate}
        key=${key}
        step=${step}
        label=${face}
        question=${t("action.end.early")}
        onConfirm=${play}
      />`;
    }
    const primary =
      !airlift &&
      (selection.target || (kind === "take" && game.explorer_done) || choices.length === 1);
    const drawable = path || spin;
    const show = () => drawable && picker.onPreview(choice);
    const hide = () => drawable && picker.onPreview();
    const count = opens[step]?.length;
    return html`
      <button
        key=${key}
        class=${classes({ primary, grave: airlift })}
        data-step=${step}
        data-opens=${count || undefined}
        aria-label=${inFull(choice)}
        title=${count ? t("opens.count", { count }) : undefined}
        onClick=${play}
        onPointerEnter=${show}
        onPointerLeave=${hide}
        onFocus=${show}
        onBlur=${hide}
      >
        ${face}
      </button>
    `;
  }
  /** @type {(spin: string, sixths: number) => unknown} */
  const spinner = (spin, sixths) =>
    html`<${GlyphButton}
      class="square"
      glyph=${spin}
      label=${t(`action.turn.${spin}`)}
      onClick=${() => picker.onSelect(spun(selection, sixths))}
    />`;

  // The way back has a place of its own, which no other button ever takes.
  const [glyph, label, goBack] = picking
    ? ["close", "action.cancel", picker.onCancel]
    : ["undo", "action.undo", onUndo];
  const held = drawn && html`<${DrawnFloe} ...${{ board, drawn }} turned=${selection.turned} />`;
  if (choices.length === 0 && children) return html`<div class="controls idle">${children}</div>`;
  if (!drawn && !goBack && choices.length === 0) return null;
  return html`
    <div class="controls">
      ${held}${drawn && choices.length > 0 && [spinner("ccw", -1), spinner("cw", 1)]}
      ${offered.map(button)}
      ${
        goBack
          ? html`<button key=${label} class="plain way-back" onClick=${goBack}>
              <${Glyph} name=${glyph} /><span class="word">${t(label)}</span>
            </button>`
          : !drawn && html`<span class="way-back" />`
      }
    </div>
  `;
}

/** @param {Choice} choice */
function keyOf({ kind, to, side, spin }) {
  const variant = spin ?? (side && !to ? "off" : undefined);
  return variant ? `${kind}.${variant}` : kind;
}

/** @param {Choice} choice */
function inFull(choice) {
  const { at, to, side, cost = {}, gain = {} } = choice;
  const [paid, got] = [inWords(cost), inWords(gain)];
  return [
    t(`action.${keyOf(choice)}`, { at, to }),
    side && !to && t(`side.${side}`),
    paid && t("action.pays", { items: paid }),
    got && t("action.gets", { items: got }),
  ]
    .filter(Boolean)
    .join(t("list.separator"));
}

/** @param {{ board: Board, game: Game, choice: Choice, brief: boolean }} props */
function Face({ board, game, choice, brief }) {
  const { kind, at = "", to, side, spin, turned = 0, cost = {}, gain = {}, airlift } = choice;
  const [pays, gets] = [cost, gain].map((counts) => Object.keys(counts).length > 0);
  const family = brief && !["end", "fish"].includes(kind) ? "brief" : "action";
  const turnedFloe = () =>
    html`<svg class="icon" viewBox="-50 -50 100 100">
      <${Floe} board=${board} id=${game.floes[at].id} degrees=${turned * 60} />
    </svg>`;
  const glyph = airlift ? "warning" : (spin ?? (side ? "arrow" : !pays && !gets && "done"));
  return html`
    <span class="face" aria-hidden="true">
      ${kind === "draw" ? html`<${Icon} name="floe" />` : glyph && html`<${Glyph} name=${glyph} turned=${side && !airlift ? bearing(side) : 0} />`}
      ${spin && turnedFloe()}
      ${pays && !(gets && brief) && html`<span class="due">−<${Items} counts=${cost} /></span>`}
      ${gets && html`<span>+<${Items} counts=${gain} /></span>`}
    </span>
    <span class="word">${t(`${family}.${keyOf(choice)}`, { at, to })}</span>
  `;
}
