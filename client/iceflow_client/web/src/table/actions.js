// The buttons under the prompt.
import { Icon } from "../board/art.js";
import { Floe } from "../board/floe.js";
import { bearing } from "../board/geometry.js";
import { Cargo } from "../board/pieces.js";
import { buttons, cleared, spun } from "../board/selection.js";
import { html } from "../html.js";
import { follow } from "../route.js";
import { t } from "../text.js";
import { itemsOf } from "./players.js";

/** @import { Selection } from "../board/selection.js" */
/** @import { Replica } from "../net/replica.js" */
/** @import { Choice, Game } from "../wire.js" */

/**
 * @param {object} props
 * @param {Replica} props.table
 * @param {Game} props.game
 * @param {Choice[]} props.choices
 * @param {Selection} props.selection
 * @param {boolean} props.pending
 * @param {(selection: Selection) => void} props.onSelect
 * @param {(choice?: Choice) => void} props.onPreview
 * @param {(choice: Choice) => void} props.onPlay
 */
export function Actions({ table, game, choices, selection, pending, onSelect, onPreview, onPlay }) {
  const { board, view } = table;
  if (view.result) {
    return html`
      <div class="actions">
        <a class="button primary" href="./" onClick=${follow}>${t("table.lobby")}</a>
        <a
          class="button"
          href="tables/${view.code}/record.json"
          download="iceflow-${view.code}.json"
          >${t("table.record")}</a
        >
      </div>
    `;
  }
  const drawn = game.decision?.drawn;
  const cancellable = !drawn && (selection.target || (selection.origin && !selection.fixed));
  return html`
    <fieldset class="actions" disabled=${pending}>
      ${
        drawn &&
        html`
          <svg
            class="in-hand"
            viewBox="-50 -48 100 100"
            role="img"
            aria-label=${t("action.in_hand")}
          >
            <${Floe} board=${board} id=${drawn.id} degrees=${selection.turned * 60} />
            <${Cargo} items=${drawn.items} />
          </svg>
        `
      }
      ${
        drawn &&
        choices.length > 0 &&
        Object.entries({ ccw: -1, cw: 1 }).map(
          ([spin, sixths]) =>
            html`<button
              aria-label=${t(`action.turn.${spin}`)}
              onClick=${() => onSelect(spun(selection, sixths))}
            >
              <${Spin} spin=${spin} />
            </button>`,
        )
      }
      ${buttons(choices, selection).map(
        (choice) => html`
          <button
            key=${choice.step}
            class=${selection.target || choice.kind === "take" ? "primary" : ""}
            data-step=${choice.step}
            onPointerEnter=${() => choice.path && onPreview(choice)}
            onPointerLeave=${() => choice.path && onPreview()}
            onClick=${(/** @type {MouseEvent} */ event) => isFirstClick(event) && onPlay(choice)}
          >
            <${Label} choice=${choice} game=${game} />
          </button>
        `,
      )}
      ${cancellable && html`<button class="plain" onClick=${() => onSelect(cleared(selection))}>${t("action.cancel")}</button>`}
    </fieldset>
  `;
}

/**
 * The second half of a double click would land on whichever button has taken the first one's place.
 * @param {MouseEvent} event
 */
const isFirstClick = (event) => event.detail < 2;

/** @param {{ choice: Choice, game: Game }} props */
function Label({ choice, game }) {
  const { kind, at, to, side, spin, cost, gain } = choice;
  const [spent, gained] = [cost, gain].map((counts) =>
    itemsOf(counts ?? {}).map((item) => html`<${Icon} name=${item} label=${t(`item.${item}`)} />`),
  );
  const variant =
    (side && !to && ".off") ||
    (spin && `.${spin}`) ||
    (kind === "end" && !game.explorer_done && ".early");
  return html`
    ${side && html`<svg class="icon line" viewBox="-12 -12 24 24" aria-hidden="true"><path d="M0 8V-8M-6-2l6-6 6 6" transform="rotate(${bearing(side)})" /></svg>`}
    ${spin && html`<${Spin} spin=${spin} />`} ${kind === "draw" && html`<${Icon} name="floe" />`}
    ${t(`action.${kind}${variant || ""}`, { at, to })}
    ${spent.length > 0 && html`<span class="tag">−${spent}</span>`}
    ${gained.length > 0 && html`<span class="tag">+${gained}</span>`}
  `;
}

/** @param {{ spin: string }} props */
function Spin({ spin }) {
  return html`
    <svg class="icon line" viewBox="-12 -12 24 24" aria-hidden="true">
      <path d="M7 4A8 8 0 1 1 7-4M8-10v7H1" transform="scale(${spin === "cw" ? 1 : -1} 1)" />
    </svg>
  `;
}
