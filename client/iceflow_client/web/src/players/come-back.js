// For a player whose device has forgotten them, as it does when the server's address changes.
import { useState } from "preact/hooks";
import { html } from "../base/html.js";
import { t } from "../base/text.js";
import { useAnswer } from "../net/hooks.js";
import { Dialog } from "../parts/dialog.js";
import { NameField, whoPlays } from "../parts/name-field.js";

/** @import { Client } from "../net/client.js" */
/** @typedef {{ client: Client, among?: number[] }} Props `among` narrows it to some players */

const MOST_NAMES = 24;

/** @param {Props} props */
export function ComeBack({ client, among }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return html`
    <button class="plain" onClick=${() => setOpen(true)}>
      ${t(among ? "return.seat" : "return.before")}
    </button>
    ${open && html`<${Dialog} title=${t("return.pick")} onClose=${close}><${Names} ...${{ client, among, close }} /><//>`}
  `;
}

/** @param {Props & { close: () => void }} props */
function Names({ client, among, close }) {
  const [search, setSearch] = useState("");
  const list = useAnswer(client, { type: "list_players" });
  const names = (list?.type === "players" ? list.players : [])
    .filter(({ level, number }) => !level && (among?.includes(number) ?? true))
    .map(({ name }) => name)
    .filter((name) => name.toLowerCase().includes(search.trim().toLowerCase()))
    .sort((one, other) => one.localeCompare(other));
  /** @param {string} name */
  const pick = (name) => () => (close(), whoPlays(client, name));
  return html`
    ${!among && html`<${NameField} name=${search} onName=${setSearch} />`}
    <div class="actions">
      ${names.slice(0, MOST_NAMES).map((name) => html`<button key=${name} onClick=${pick(name)}><bdi>${name}</bdi></button>`)}
    </div>
    <p class="quiet" role="status">${list && names.length === 0 && t("return.nobody")}</p>
  `;
}
