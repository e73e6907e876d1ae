import { useState } from "preact/hooks";
import { html } from "../html.js";
import { NameField, nameOrDefault } from "../name-field.js";
import { savedName, saveName } from "../net/saved.js";
import { go, tableLink } from "../route.js";
import { t } from "../text.js";

/** @import { Client } from "../net/client.js" */
/** @import { Options } from "../wire.js" */

/** @param {{ client: Client }} props */
export function NewTable({ client }) {
  const [name, setName] = useState(savedName);
  const [seats, setSeats] = useState(2);
  const [floes, setFloes] = useState(/** @type {Options["floes"]} */ ("free"));
  const [quick, setQuick] = useState(false);
  const [busy, setBusy] = useState(false);

  /** @param {boolean} againstBot */
  async function create(againstBot) {
    setBusy(true);
    saveName(name);
    const settings = againstBot
      ? { seats: 2, quick_start: true, start_when_full: true }
      : { seats, floes, quick_start: quick };
    const code = await client.create({ name: nameOrDefault(name), ...settings });
    if (code && againstBot) await client.act(code, { type: "add_bot" });
    setBusy(false);
    if (code) go(tableLink(code));
  }

  return html`
    <section class="card new-table">
      <${NameField} label=${t("name.label")} name=${name} onName=${setName} />
      <button class="primary" disabled=${busy} onClick=${() => create(true)}>
        ${t("new.bot")}
      </button>
      <h2>${t("new.heading")}</h2>
      <${Pick} group="seats" options=${[2, 3, 4]} value=${seats} onPick=${setSeats} />
      <${Pick} group="floes" options=${["free", "own"]} value=${floes} onPick=${setFloes} />
      <${Pick} group="quick" options=${[false, true]} value=${quick} onPick=${setQuick} />
      <button disabled=${busy} onClick=${() => create(false)}>${t("new.create")}</button>
    </section>
  `;
}

/**
 * @template T
 * @param {{ group: string, options: T[], value: T, onPick: (value: T) => void }} props
 */
function Pick({ group, options, value, onPick }) {
  return html`
    <fieldset class="pick">
      <legend>${t(`new.${group}`)}</legend>
      ${options.map(
        (option) => html`
          <label>
            <input
              type="radio"
              name=${group}
              checked=${option === value}
              onChange=${() => onPick(option)}
            />
            <span>${typeof option === "number" ? option : t(`new.${group}.${option}`)}</span>
          </label>
        `,
      )}
    </fieldset>
  `;
}
