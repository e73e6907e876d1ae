// What players can do about themselves.
import { useState } from "preact/hooks";
import { html } from "../base/html.js";
import { go, shareable } from "../base/route.js";
import { t } from "../base/text.js";
import { useAnswer } from "../net/hooks.js";
import { answer, graveAnswer } from "../parts/answers.js";
import { Deliberate } from "../parts/deliberate.js";
import { Dialog } from "../parts/dialog.js";
import { Invitation } from "../parts/invitation.js";
import { NameForm } from "../parts/name-field.js";
import { dated } from "./listing.js";
import { usePinCheck } from "./pin-check.js";
import { PinForm } from "./sign-in.js";
import { Who } from "./who.js";

/** @import { Client } from "../net/client.js" */
/** @import { Known } from "../net/identity.js" */
/** @import { Device } from "../net/wire.js" */
/** @import { Confirmed } from "./pin-check.js" */
/** @typedef {{ client: Client, own: Known }} Props */

/** @param {Props} props */
export function Account({ client, own }) {
  const { token, name, has_pin } = own;
  const [dialog, open] = useState("");
  // `own` is made afresh whenever the server says that this player's devices have changed.
  const listed = useAnswer(client, { type: "list_devices", token }, own);
  const devices = listed?.type === "devices" ? listed.devices : [];
  const close = () => open("");
  const [confirmed, pinDialog] = usePinCheck(client, own);
  const leave = () => client.identity.leave(own).then(() => go("./"));
  const erase = () => confirmed({ type: "erase", token }, leave);
  const stranded = !has_pin && devices.length < 2;
  return html`
    <section class="card">
      <h2>${t("account.title", { name })}</h2>
      <div class="actions">
        ${answer("who.title", () => open("who"))}${answer("account.rename", () => open("rename"))}
      </div>
      <${Pin} ...${{ own, confirmed }} others=${devices.length > 1} />
      <h3>${t("account.devices")}</h3>
      <ul class="devices">
        ${devices.map((device) => html`<${DeviceRow} key=${device.device} ...${{ client, own, device, confirmed }} />`)}
      </ul>
      <div class="actions">
        <${AddDevice} ...${{ client, token }} />
        <${LastingName} ...${{ client, own }} />
        <${Deliberate}
          label=${t("account.sign_out")}
          question=${t(stranded ? "account.sign_out.stranded" : "account.sign_out.sure", { name })}
          onConfirm=${leave}
        />
        ${graveAnswer("account.erase", erase)}
      </div>
    </section>
    ${pinDialog}
    ${dialog === "rename" && html`<${Renaming} ...${{ client, own, close }} other=${() => open("other")} />`}
    ${["who", "other"].includes(dialog) && html`<${Who} ...${{ client, close }} newcomer=${dialog === "other"} onChosen=${() => go("./")} />`}
  `;
}

/** @param {Props & { close: () => void, other: () => void }} props */
function Renaming({ client, own: { token, name }, close, other }) {
  /** @param {string} wanted */
  async function rename(wanted) {
    const { type } = await client.tell({ type: "rename_player", token, name: wanted });
    if (type === "you") close();
  }
  return html`<${Dialog} title=${t("account.rename")} onClose=${close}>
    <p>${t("account.rename.does", { name })}</p>
    <${NameForm}
      label=${t("account.new_name")}
      name=${name}
      action=${t("common.save")}
      onName=${rename}
    />
    <button class="plain" onClick=${other}>${t("account.not_me", { name })}</button>
  <//>`;
}

/** @param {{ own: Known, confirmed: Confirmed, others: boolean }} props */
function Pin({ own: { token, has_pin }, confirmed, others }) {
  const [[saved, setSaved], [alone, setAlone]] = [useState(false), useState(true)];
  const asks = Boolean(has_pin) && others;
  /** @param {string} [pin] */
  function setPin(pin) {
    const sign_out_others = Boolean(pin) && asks && alone;
    setSaved(false);
    confirmed({ type: "set_pin", token, pin, sign_out_others }, () => setSaved(true));
  }
  const words = has_pin ? (saved ? "account.pin_saved" : "account.has_pin") : "account.why_pin";
  return html`
    <${PinForm}
      label=${t(has_pin ? "account.new_pin" : "account.pin")}
      action=${t("common.save")}
      onPin=${setPin}
    />
    ${asks && html`<label class="tick"><input type="checkbox" checked=${alone} onChange=${() => setAlone(!alone)} />${t("account.sign_out_others")}</label>`}
    <div class="actions">
      <span class="quiet" role="status">${t(words)}</span>
      ${has_pin && graveAnswer("account.drop_pin", () => setPin())}
    </div>
  `;
}

/** @param {Props & { device: Device, confirmed: Confirmed }} props */
function DeviceRow({
  client,
  own: { token },
  device: { device, label, seen, this: here },
  confirmed,
}) {
  const name = label ?? t("account.unknown_device");
  const when = seen && t("account.seen", { date: dated(seen) });
  const remove = () =>
    confirmed({ type: "remove_device", token, device }, () => client.identity.refresh());
  return html`<li>
    <span><bdi>${name}</bdi> <small class="quiet">${here ? t("account.this") : when}</small></span>
    ${!here && html`<${Deliberate} label=${t("account.remove")} question=${t("account.remove.sure", { name })} onConfirm=${remove} />`}
  </li>`;
}

/**
 * A browser takes another address for another server, so the player is carried across by invitation.
 * @param {Props} props
 */
function LastingName({ client, own: { token } }) {
  const url = client.state.server?.named_url;
  if (!url || location.href.startsWith(url)) return null;
  async function carry() {
    const reply = await client.tell({ type: "invite", token });
    if (reply.type === "invitation") location.assign(`${url}#player=${reply.invitation}`);
  }
  return html`<button onClick=${carry}>
    ${t("account.lasting", { address: new URL(url).hostname })}
  </button>`;
}

/** @param {{ client: Client, token: string, link?: string }} props `link` is where the other device lands */
export function AddDevice({ client, token, link = "./" }) {
  const [code, setCode] = useState("");
  const { server } = client.state;
  async function invite() {
    const reply = await client.tell({ type: "invite", token });
    if (reply.type === "invitation") setCode(reply.invitation);
  }
  return [
    answer(link === "./" ? "account.add_device" : "menu.move_seat", invite),
    code &&
      server &&
      html`<${Invitation}
        label=${t("account.device_link")}
        link=${shareable(server, `${link}#player=${code}`)}
      />`,
  ];
}
