// What only the player may do, and not whoever holds one of their devices, asks for the PIN.
import { useState } from "preact/hooks";
import { html } from "../base/html.js";
import { refusalText, t } from "../base/text.js";
import { Dialog } from "../parts/dialog.js";
import { PinForm } from "./sign-in.js";

/** @import { Client } from "../net/client.js" */
/** @import { Known } from "../net/identity.js" */
/** @import { Refused, Request } from "../net/wire.js" */

/** @typedef {Extract<Request, { type: "set_pin" | "remove_device" | "erase" }>} Guarded */
/** @typedef {(request: Guarded, done: () => unknown) => void} Confirmed */

/**
 * @param {Client} client
 * @param {Known} player
 * @returns {[Confirmed, unknown]} what sends such a request, and the dialog to draw meanwhile
 */
export function usePinCheck(client, { name, has_pin }) {
  const [waiting, wait] = useState(/** @type {Parameters<Confirmed> | null} */ (null));
  const close = () => wait(null);
  /** @type {Confirmed} */
  async function confirmed(request, done) {
    if (has_pin) wait([request, done]);
    else if ((await client.tell(request)).type !== "refused") done();
  }
  return [confirmed, waiting && html`<${PinCheck} ...${{ client, name, waiting, close }} />`];
}

/** @param {{ client: Client, name: string, waiting: Parameters<Confirmed>, close: () => void }} props */
function PinCheck({ client, name, waiting: [request, done], close }) {
  const [refused, setRefused] = useState(/** @type {Refused | null} */ (null));
  /** @param {string} current_pin */
  async function send(current_pin) {
    setRefused(null);
    const answer = await client.query({ ...request, current_pin });
    if (answer.type === "refused") return setRefused(answer);
    close();
    done();
  }
  return html`<${Dialog} title=${t("account.confirm.title", { name })} onClose=${close}>
    <${PinForm}
      focused
      label=${t("account.current_pin")}
      action=${t("account.confirm")}
      onPin=${send}
    />
    <p class="caution" role="status">${refused && refusalText(refused)}</p>
    <p class="quiet">${t("account.confirm.forgot")}</p>
  <//>`;
}
