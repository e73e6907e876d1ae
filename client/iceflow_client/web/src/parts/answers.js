// A button for an action, drawn only while that action is allowed.
import { html } from "../base/html.js";
import { t } from "../base/text.js";
import { Deliberate } from "./deliberate.js";

/** @type {<F>(label: string, act?: (fields?: F) => unknown, fields?: F) => unknown} */
export const answer = (label, act, fields) =>
  act && html`<button key=${label} onClick=${() => act(fields)}>${t(label)}</button>`;

/** @type {(label: string, act?: () => unknown) => unknown} */
export const graveAnswer = (label, act) =>
  act &&
  html`<${Deliberate}
    key=${label}
    label=${t(label)}
    question=${t(`${label}.sure`)}
    onConfirm=${() => act()}
  />`;
