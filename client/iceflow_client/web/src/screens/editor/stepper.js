import { classes, html } from "../../base/html.js";
import { t } from "../../base/text.js";
import { Badges } from "./faults.js";

/** @import { Bound } from "../../net/wire.js" */
/** @import { Fault } from "./faults.js" */

/** What two digits can say. */
const ANY = { least: 0, most: 99 };

/**
 * A whole number, to tap up and down or to type.
 * @param {object} props
 * @param {string} props.label
 * @param {unknown} [props.caption] what is shown in place of the label
 * @param {number} props.value
 * @param {Bound} [props.bound]
 * @param {Fault[]} [props.faults]
 * @param {(value: number) => void} props.onValue
 */
export function Stepper({ label, caption = label, value, bound = ANY, faults = [], onValue }) {
  /** @param {number} wanted */
  const set = (wanted) => onValue(Math.min(Math.max(wanted, bound.least), bound.most));
  /** @param {{ currentTarget: HTMLInputElement }} event */
  function onChange({ currentTarget }) {
    const typed = currentTarget.value.normalize("NFKC").trim();
    currentTarget.value = `${value}`;
    if (/^\d+$/.test(typed)) set(Number(typed));
  }
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    set(value + by);
  }
  /** @type {(sign: string, key: string, by: number, atEnd: boolean) => unknown} */
  const button = (sign, key, by, atEnd) =>
    html`<button
      class="square"
      tabindex="-1"
      aria-label=${t(key, { label })}
      disabled=${atEnd}
      onClick=${() => set(value + by)}
    >
      ${sign}
    </button>`;
  // The field is left alone between changes, or a check's answer would wipe what is being typed.
  /** @param {HTMLInputElement | null} field */
  function show(field) {
    if (field && field.dataset.shown !== `${value}`) field.value = field.dataset.shown = `${value}`;
  }
  return html`
    <div class=${classes({ stepper: true, none: !value, faulty: faults.length })}>
      <span class="stepper-caption">${caption}<${Badges} faults=${faults} /></span>
      ${button("−", "editor.fewer", -1, value <= bound.least)}
      <input
        ref=${show}
        role="spinbutton"
        inputmode="numeric"
        maxlength="2"
        aria-label=${label}
        aria-valuenow=${value}
        aria-invalid=${faults.length > 0}
        ...${{ onChange, onKeyDown }}
      />
      ${button("+", "editor.more", 1, value >= bound.most)}
    </div>
  `;
}
