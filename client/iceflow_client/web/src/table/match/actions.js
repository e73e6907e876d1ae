// The one row of actions. It never wraps: the more buttons it has, the shorter their words.
import { classes, html } from "../../base/html.js";
import { t } from "../../base/text.js";
import { Floe } from "../../board/drawing/floe.js";
import { bearing } from "../../board/model/geometry.js";
import { buttons, spun, switched } from "../../board/model/selection.js";
import { Icon, SeatIcon } from "../../parts/art.js";
import { Deliberate } from "../../parts/deliberate.js";
import { FittedName } from "../../parts/fitted-name.js";
import { Glyph, GlyphButton } from "../../parts/glyph.js";
import { Items } from "../seats/players.js";
import { DrawnFloe } from "./drawn-floe.js";
import { labelOf, spokenLabel, victimsOf } from "./labels.js";

/** @import { Choice } from "../../net/wire.js" */
/** @import { Deciding } from "./prompt.js" */

const EXPLORER_ACTIONS = ["move", "take", "fish"];
/** So many buttons have room for all their pictures on the narrowest phone. */
const ROOMY = 3;

/** @param {Deciding & { onUndo?: () => void, children: unknown }} props */
export function Actions({ table, game, choices, picker, onUndo, children }) {
  const { board, view } = table;
  const { selection, look, leads = [] } = picker;
  const drawn = game.decision?.drawn;
  const picking = look || (!drawn && (selection.target || (selection.origin && !selection.fixed)));
  const unused = !game.explorer_done && choices.some(({ kind }) => EXPLORER_ACTIONS.includes(kind));
  // Left stands on the left.
  const offered = buttons(choices, selection).sort(
    (one, other) => Number(other.spin === "ccw") - Number(one.spin === "ccw"),
  );
  const crowded = offered.length > ROOMY;
  const best = leads.find(({ at }) => at === selection.origin)?.step;

  /** @param {Choice} choice */
  function button(choice) {
    const { step, kind, airlift, path, spin } = choice;
    const [key, play] = [`${view.revision} ${step}`, () => picker.onPlay(choice)];
    const label = labelOf({ table, game }, choice, offered);
    const face = html`<${Face} ...${{ table, game, choice, crowded }} /><span class="word"
        >${kind === "divert" ? html`<${FittedName} name=${label} boxed />` : label}</span
      >`;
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
      (selection.target ||
        step === best ||
        (kind === "take" && game.explorer_done) ||
        choices.length === 1);
    const drawable = path || spin;
    const show = () => drawable && picker.onPreview(choice);
    const hide = () => drawable && picker.onPreview();
    const leading = leads.some((lead) => lead.step === step);
    return html`
      <button
        key=${key}
        class=${classes({ primary, grave: airlift, leading, chase: kind === "divert" })}
        data-step=${step}
        aria-label=${spokenLabel(choice, label)}
        title=${leading ? t("button.leading") : undefined}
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

  const otherHalf = selection.half === "floe" ? "explorer" : "floe";
  const toOtherHalf =
    selection.half &&
    !selection.target &&
    html`<button
      key="half"
      class="other-half"
      data-half=${otherHalf}
      onClick=${() => picker.onSelect(switched(selection))}
    >
      ${otherHalf === "floe" ? html`<${Icon} name="floe" />` : html`<${SeatIcon} of=${view} seat=${game.turn} />`}
      <span class="word">${t(`button.half.${otherHalf}`)}</span>
    </button>`;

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
      ${offered.map(button)}${toOtherHalf}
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

/** @param {Pick<Deciding, "table" | "game"> & { choice: Choice, crowded: boolean }} props */
function Face({ table: { board, view }, game, choice, crowded }) {
  const { kind, at = "", side, spin, turned = 0, cost = {}, gain = {}, airlift, exposed } = choice;
  const [pays, gets] = [cost, gain].map((counts) => Object.keys(counts).length > 0);
  const victims = victimsOf(game, choice);
  const turnedFloe = () =>
    html`<svg class="icon as-it-lies" viewBox="-50 -50 100 100">
      <${Floe} board=${board} id=${game.floes[at].id} degrees=${turned * 60} />
    </svg>`;
  const glyph = spin ?? (side ? "arrow" : !pays && !gets && "done");
  const priced = pays && !(crowded && (gets || kind === "divert"));
  return html`
    <span class="face" aria-hidden="true">
      ${(airlift || exposed) && html`<${Glyph} name="warning" />`}
      ${kind === "draw" ? html`<${Icon} name="floe" />` : glyph && html`<${Glyph} name=${glyph} turned=${side ? bearing(side) : 0} asItLies=${Boolean(side)} />`}
      ${spin && turnedFloe()}
      ${victims.map((seat) => html`<${SeatIcon} of=${view} seat=${seat} />`)}
      ${priced && html`<span class="due">−<${Items} counts=${cost} /></span>`}
      ${gets && html`<span>+<${Items} counts=${gain} /></span>`}
    </span>
  `;
}
