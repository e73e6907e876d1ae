// What players can do about themselves.
import { useState } from "preact/hooks";
import { html } from "../html.js";
import { Invitation } from "../parts/invitation.js";
import { NameForm } from "../parts/name-field.js";
import { go, shareable } from "../route.js";
import { answer, graveAnswer } from "../table/offers.js";
import { t } from "../text.js";
import { PlayerLink } from "./parts.js";
import { PinForm } from "./sign-in.js";

/** @import { Client } from "../net/client.js" */
/** @import { Known } from "../net/identity.js" */

/** @param {{ client: Client, own: Known }} props */
export function Account({ client, own }) {
  const { identity } = client;
  const { token, name, has_pin } = own;
  const [saved, setSaved] = useState(false);
  const others = identity.state.players.filter((each) => each !== own);
  /** @param {string} [pin] */
  const setPin = async (pin) =>
    setSaved((await client.tell({ type: "set_pin", token, pin })).type === "you");
  /** @param {"sign_out" | "erase"} how */
  const leave = (how) => () => identity.leave(own, how).then(() => go("./"));
  return html`
    <section class="card">
      <h2>${t("account.title")}</h2>
      <${NameForm}
        key=${name}
        name=${name}
        action=${t("menu.rename")}
        onName=${(/** @type {string} */ name) => client.tell({ type: "rename_player", token, name })}
      />
      <${PinForm}
        label=${t(has_pin ? "account.new_pin" : "account.pin")}
        action=${t("common.save")}
        onPin=${setPin}
      />
      <p class="quiet" role="status">
        ${saved && has_pin ? t("account.pin_saved") : t(has_pin ? "account.has_pin" : "account.why_pin")}
      </p>
      <div class="actions">
        <${AddDevice} ...${{ client, token }} />
        ${own !== identity.me && answer("account.switch", () => identity.switchTo(own))}
        ${has_pin && graveAnswer("account.drop_pin", () => setPin())}
        ${graveAnswer("account.sign_out", leave("sign_out"))}${graveAnswer("account.erase", leave("erase"))}
      </div>
      ${others.length > 0 && html`<p class="actions"><span class="quiet">${t("account.others")}</span>${others.map((player) => html`<${PlayerLink} player=${player} />`)}</p>`}
    </section>
  `;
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
