import { useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { t } from "../../base/text.js";
import { useAnswer } from "../../net/hooks.js";
import { answer } from "../../parts/answers.js";
import { Deliberate } from "../../parts/deliberate.js";
import { Dialog } from "../../parts/dialog.js";
import { typed } from "../../parts/form.js";
import { NameForm } from "../../parts/name-field.js";
import { PlayerLink } from "../../players/listing.js";

/** @import { Player } from "../../net/wire.js" */
/** @import { Desk } from "./page.js" */

const MOST_ROWS = 60;

/** @param {Desk & { barred?: number[] }} props */
export function AllPlayers({ client, order, edition, barred = [] }) {
  const [[search, setSearch], [number, open]] = [useState(""), useState(0)];
  const list = useAnswer(client, { type: "list_players" }, edition);
  const people = (list?.type === "players" ? list.players : [])
    .filter(({ level }) => !level)
    .sort((one, other) => other.number - one.number);
  const found = people.filter(({ name }) =>
    name.toLowerCase().includes(search.trim().toLowerCase()),
  );
  const player = people.find((each) => each.number === number);
  return html`
    <label class="field"
      >${t("host.find", { count: people.length })}<input
        value=${search}
        onInput=${typed(setSearch)}
    /></label>
    <ul class="seats">
      ${found.slice(0, MOST_ROWS).map(
        (each) =>
          html`<li key=${each.number}>
            <span class="name"
              ><${PlayerLink}
                player=${each}
              />${each.banned && html`<small class="away">${t("host.banned")}</small>`}</span
            >
            <button
              aria-label=${t("host.manage.named", { name: each.name })}
              onClick=${() => open(each.number)}
            >
              ${t("host.manage")}
            </button>
          </li>`,
      )}
      ${barred.map(
        (player) =>
          html`<li key=${player}>
            <span class="name quiet">${t("host.barred", { player })}</span>
            ${answer("host.unban", () => order({ type: "ban", player, banned: false }))}
          </li>`,
      )}
    </ul>
    ${player && html`<${Dialog} title=${player.name} onClose=${() => open(0)}><${Measures} ...${{ order, player, people }} /><//>`}
  `;
}

/** @param {{ order: Desk["order"], player: Player, people: Player[] }} props */
function Measures({ order, player: { number: player, name, banned, has_pin }, people }) {
  const [into, setInto] = useState("");
  const others = people
    .filter(({ number }) => number !== player)
    .sort((one, other) => one.name.localeCompare(other.name));
  const heir = others.find(({ number }) => `${number}` === into);
  /** @type {(type: "erase" | "merge" | "ban" | "set_pin", fields?: object) => unknown} */
  const grave = (type, fields) =>
    html`<${Deliberate}
      key=${type + into}
      label=${t(`host.${type}`)}
      question=${t(type === "erase" && banned ? "host.expel.sure" : `host.${type}.sure`, { name, heir: heir?.name })}
      onConfirm=${() => order(/** @type {import("../../net/wire.js").Request} */ ({ type, player, ...fields }))}
    />`;
  // The ban comes first: once they are erased, nothing is left to know their devices by.
  const expel = async () =>
    (await order({ type: "ban", player })) && order({ type: "erase", player });
  return html`
    <${NameForm}
      label=${t("host.name")}
      name=${name}
      action=${t("menu.rename")}
      onName=${(/** @type {string} */ name) => order({ type: "rename_player", player, name })}
    />
    <label class="field"
      >${t("host.same_as")}<select value=${into} onChange=${typed(setInto)}>
        <option value="">${t("host.nobody")}</option>
        ${others.map((each) => html`<option value=${each.number}>${each.name}</option>`)}
      </select></label
    >
    <div class="actions">
      ${heir && grave("merge", { into: heir.number })}
      ${banned ? answer("host.unban", () => order({ type: "ban", player, banned: false })) : grave("ban")}
      ${has_pin && grave("set_pin")} ${grave("erase")}
      ${!banned && html`<${Deliberate} label=${t("host.expel")} question=${t("host.expel.sure", { name })} onConfirm=${expel} />`}
    </div>
  `;
}
