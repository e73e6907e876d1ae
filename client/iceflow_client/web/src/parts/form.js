import { html } from "../base/html.js";

/**
 * A form that Enter sends, but not the Enter that settles a word in an input method.
 * @param {{ onSend: () => void, class?: string, children: unknown }} props
 */
export function Form({ onSend, children, ...rest }) {
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    // Safari has ended the composition by then, and only the key code tells.
    if (event.key === "Enter" && (event.isComposing || event.keyCode === 229))
      event.preventDefault();
  }
  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    onSend();
  }
  return html`<form ...${{ ...rest, onKeyDown, onSubmit }}>${children}</form>`;
}

/**
 * @param {(text: string) => void} onText
 * @returns {(event: { currentTarget: HTMLInputElement }) => void} a handler of input events
 */
export const typed = (onText) => (event) => onText(event.currentTarget.value);

/**
 * One of a few, side by side. Each option is its value, its label, and whether it is out of reach.
 * @template T
 * @param {{ legend: string, name?: string, options: [T, unknown, boolean?][], value: T, onPick: (value: T) => void }} props
 */
export function Pick({ legend, name = legend, options, value, onPick }) {
  return html`
    <fieldset class="pick">
      <legend>${legend}</legend>
      ${options.map(
        ([option, label, disabled]) => html`
          <label>
            <input
              type="radio"
              name=${name}
              disabled=${disabled}
              checked=${option === value}
              onChange=${() => onPick(option)}
            />
            <span>${label}</span>
          </label>
        `,
      )}
    </fieldset>
  `;
}
