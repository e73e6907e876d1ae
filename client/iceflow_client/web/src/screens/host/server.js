// The server's name, password and usual table, and what it keeps on disk.
import { useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { preferences } from "../../base/preferences.js";
import { t, translated } from "../../base/text.js";
import { saveBackup } from "../../net/backup.js";
import { write } from "../../net/saved.js";
import { answer, graveAnswer } from "../../parts/answers.js";
import { Form, Pick, typed } from "../../parts/form.js";
import { Addresses } from "../../parts/server-address.js";
import { valueInWords } from "../../setup/options.js";

/** @import { Overview, Welcome } from "../../net/wire.js" */
/** @import { Desk } from "./page.js" */

/** @param {Desk & { server: Welcome, overview: Overview }} props */
export function ServerSettings({ client, order, server, overview }) {
  const [[name, setName], [password, setPassword]] = [useState(server.name), useState("")];
  // In the order in which they first came, or each would jump to the front as it was picked.
  const [offers] = useState(server.offers);
  const [saved, setSaved] = useState(false);
  /** @param {object} fields */
  async function configure(fields) {
    setSaved(false);
    const accepted = await order({ type: "configure", ...fields });
    setSaved(accepted);
    return accepted;
  }
  /** @param {string} text */
  async function lock(text) {
    if (await configure({ password: text })) (write("password", text), setPassword(""));
  }
  /** @param {import("../../net/wire.js").Offer} offer */
  function usual({ name, values }) {
    const now = JSON.stringify(server.offers.find((each) => each.name === name)?.values[0]);
    return html`<${Pick}
      legend=${translated("new", name)}
      options=${values.map((value) => [value, html`<bdi>${valueInWords(name, value)}</bdi>`])}
      value=${values.find((value) => JSON.stringify(value) === now)}
      onPick=${(/** @type {unknown} */ value) => configure({ usual: { [name]: value } })}
    />`;
  }
  return html`
    <${Form} class="with-button" onSend=${() => configure({ name })}>
      <label class="field"
        >${t("host.server_name")}<input maxlength="60" value=${name} onInput=${typed(setName)}
      /></label>
      <button disabled=${name === server.name}>${t("menu.rename")}</button>
    <//>
    <${Form} class="with-button" onSend=${() => lock(password)}>
      <label class="field"
        >${t(overview.has_password ? "host.new_password" : "host.password")}<input
          maxlength="200"
          autocomplete="off"
          autocapitalize="off"
          value=${password}
          onInput=${typed(setPassword)}
      /></label>
      <button disabled=${!password.trim()}>${t("common.save")}</button>
    <//>
    <div class="actions">
      ${overview.has_password && graveAnswer("host.unlock", () => lock(""))}
      <span class="quiet" role="status">${saved && t("host.saved")}</span>
    </div>
    <${Addresses} client=${client} />
    <h2>${t("host.usual")}</h2>
    ${offers.map(usual)}
  `;
}

/** @param {{ client: Desk["client"], overview: Overview }} props */
export function Storage({ client, overview }) {
  const { disk_bytes, free_bytes, tables, copied_steps, abandoned } = overview;
  const [failed, setFailed] = useState(false);
  /** @type {(count: number, digits?: number) => string} */
  const number = (count, digits = 0) =>
    count.toLocaleString(preferences.language, { maximumFractionDigits: digits });
  const meters = Object.entries({ copied_steps, abandoned }).map(
    ([name, { used, cap }]) =>
      html`<label class="field"
        >${t(`host.${name}`, { used: number(used), cap: number(cap) })}<meter
          value=${used}
          max=${cap}
      /></label>`,
  );
  const save = async () => setFailed(!(await saveBackup(client)));
  return html`
    <h2>${t("host.storage")}</h2>
    <p>
      ${t("host.disk", { tables: number(tables), used: number(disk_bytes / 1e6, 1), free: number(free_bytes / 1e9, 1) })}
    </p>
    ${meters}
    <div class="actions">${answer("host.backup", save)}</div>
    <p class=${failed ? "caution" : "quiet"} role="status">
      ${t(failed ? "host.backup.failed" : "host.backup.how")}
    </p>
  `;
}
