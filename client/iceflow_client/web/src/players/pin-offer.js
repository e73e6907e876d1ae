import { useState } from "preact/hooks";
import { html } from "../base/html.js";
import { refusalText, t } from "../base/text.js";
import { read, write } from "../net/saved.js";
import { Dialog } from "../parts/dialog.js";
import { PinForm } from "./sign-in.js";

/** @import { Client } from "../net/client.js" */
/** @import { Refused } from "../net/wire.js" */

/**
 * After a game a player has something to lose, so a PIN is offered until it is set or declined.
 * @param {{ client: Client }} props
 */
export function PinOffer({ client }) {
  const [stage, setStage] = useState("");
  const [refused, setRefused] = useState(/** @type {Refused | null} */ (null));
  const { me } = client.identity;
  if (stage === "saved") return html`<p class="quiet" role="status">${t("account.pin_saved")}</p>`;
  if (!me || me.has_pin || me.banned || read(`no_pin.${me.number}`)) return null;
  const decline = () => (write(`no_pin.${me.number}`, "1"), setStage("declined"));
  /** @param {string} pin */
  const save = async (pin) => {
    const answer = await client.query({ type: "set_pin", token: me.token, pin });
    if (answer.type === "refused") setRefused(answer);
    else setStage("saved");
  };
  return html`
    <div class="offer pin-offer">
      <span>${t("pin.offer", { name: me.name })}</span>
      <button onClick=${() => setStage("asking")}>${t("pin.set")}</button>
      <button class="plain" onClick=${decline}>${t("pin.decline")}</button>
    </div>
    ${
      stage === "asking" &&
      html`<${Dialog} title=${t("pin.set")} onClose=${() => setStage("")}>
        <p>${t("account.why_pin")}</p>
        <${PinForm} focused label=${t("account.pin")} action=${t("common.save")} onPin=${save} />
        <p class="caution" role="status">${refused && refusalText(refused)}</p>
      <//>`
    }
  `;
}
