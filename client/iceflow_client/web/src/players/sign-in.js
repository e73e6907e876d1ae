// For whoever gives a name that is a player's: is it theirs?
import { useState } from "preact/hooks";
import { html } from "../base/html.js";
import { refusalText, t } from "../base/text.js";
import { Dialog } from "../parts/dialog.js";
import { Form, typed } from "../parts/form.js";
import { useFocus } from "../parts/name-field.js";

/** @import { Identity, Proof } from "../net/identity.js" */
/** @import { Refused } from "../net/wire.js" */

/** @param {{ identity: Identity }} props */
export function SignIn({ identity }) {
  const { name, claim, outcome } = /** @type {Proof} */ (identity.state.proof);
  const [refused, setRefused] = useState(/** @type {Refused | undefined} */ (undefined));
  /** @param {string} [pin] */
  const prove = async (pin) => (setRefused(undefined), setRefused(await identity.prove(pin)));
  const giveUp = () => identity.giveUp();
  const trouble = refused ? refusalText(refused) : outcome && t(`return.${outcome}`);
  return html`
    <${Dialog} title=${t("return.title", { name })} onClose=${giveUp}>
      <p>${t("return.taken", { name })}</p>
      <${PinForm} label=${t("account.pin")} action=${t("door.enter")} onPin=${prove} />
      <p role="status">
        ${trouble && html`<span class="caution">${trouble}</span>`}
        ${claim && !trouble && html`${t("return.waiting")} <strong class="code claim">${claim}</strong>`}
      </p>
      <div class="actions">
        <button onClick=${() => prove()}>${t("return.ask_host")}</button>
        <button onClick=${giveUp}>${t("return.other")}</button>
      </div>
    <//>
  `;
}

/** @param {{ label: string, action: string, focused?: boolean, onPin: (pin: string) => unknown }} props */
export function PinForm({ label, action, focused, onPin }) {
  const [pin, setPin] = useState("");
  return html`
    <${Form} class="with-button" onSend=${() => (onPin(pin), setPin(""))}>
      <label class="field"
        >${label}<input
          ref=${useFocus(focused)}
          type="password"
          inputmode="numeric"
          autocomplete="off"
          maxlength="20"
          value=${pin}
          onInput=${typed(setPin)}
      /></label>
      <button disabled=${!pin}>${action}</button>
    <//>
  `;
}
