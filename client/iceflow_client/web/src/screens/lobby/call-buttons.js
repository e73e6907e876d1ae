// The calls' buttons. A tap does what the finger meant, whatever comes and goes meanwhile.
import { useEffect, useRef, useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { FittedName } from "../../parts/fitted-name.js";
import { Glyph } from "../../parts/glyph.js";
import { MOST_CALLS } from "./calls.js";
import { slotted } from "./slots.js";

/** @import { Call } from "./calls.js" */
/** @typedef {(enter: Call["enter"]) => void} Go */

/** A finger that is on its way to a button takes so long to notice that it is another. */
const NOTICE_MS = 700;

/** @param {{ calls: Call[], disabled: boolean, go: Go }} props the likeliest call first */
export function CallButtons({ calls, disabled, go }) {
  const slots = useRef(Array(MOST_CALLS).fill(undefined));
  const before = slots.current;
  const keys = calls.map(({ key }) => key);
  slots.current = slotted(before, keys);
  // The first slot is the lowest. One that is empty is left so only to hold up those above it.
  const buttons = slots.current.map((key, slot, all) => {
    const call = calls[keys.indexOf(key)];
    if (!call) return all.slice(slot).some(Boolean) && html`<span key=${slot} />`;
    const [primary, usurps] = [call === calls[0] && call.awaited, before[slot] !== undefined];
    return html`<${CallButton} key=${key} ...${{ call, primary, usurps, disabled, go }} />`;
  });
  return html`<div class="calls">${buttons.reverse()}</div>`;
}

/**
 * @param {{ call: Call, primary: boolean, usurps: boolean, disabled: boolean, go: Go }} props
 *   `usurps` says, when it is first drawn, that it takes the place of another
 */
function CallButton({ call: { icon, label, detail, enter }, primary, usurps, disabled, go }) {
  const [unnoticed, setUnnoticed] = useState(usurps);
  useEffect(() => {
    const timer = setTimeout(() => setUnnoticed(false), NOTICE_MS);
    return () => clearTimeout(timer);
  }, []);
  return html`<button
    class=${primary ? "call primary" : "call"}
    disabled=${disabled || unnoticed}
    onClick=${() => go(enter)}
  >
    <span class="party">${icon}</span>
    <span class="words"><${FittedName} name=${label} />${" "}<small>${detail}</small></span>
    <${Glyph} name="next" />
  </button>`;
}
