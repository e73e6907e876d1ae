import { useState } from "preact/hooks";
import { html } from "../html.js";
import { savedName, saveName } from "../net/saved.js";
import { Form, Pick } from "../parts/form.js";
import { NameField, nameOrDefault } from "../parts/name-field.js";
import { go, tableLink } from "../route.js";
import { t, translated } from "../text.js";

/** @import { Client } from "../net/client.js" */
/** @import { Options } from "../wire.js" */

/** Each setting's values, the usual one first. A clock's is its minutes. */
const SETTINGS = {
  seats: [2, 3, 4],
  quick_start: [true, false],
  starter: ["random", "chosen", "vote"],
  clock: [0, 5, 10, 20],
  floes: ["free", "own"],
  fair_start: [false, true],
  hints: [false, true],
};
const INCREMENT_SECONDS = 10;

/** @param {{ client: Client, levels: string[] }} props */
export function QuickGame({ client, levels }) {
  const [[name, setName], [level, setLevel]] = [useState(savedName), useState("normal")];
  const [busy, create] = useMaker(client);
  const play = () =>
    create({ seats: 2, quick_start: true, start_when_full: true, hints: true }, level);
  return html`
    <${Form} class="stack" onSend=${play}>
      <${NameField}
        name=${name}
        onName=${(/** @type {string} */ text) => (setName(text), saveName(text))}
      />
      <${Pick}
        legend=${t("new.level")}
        options=${levels.map((each) => [each, translated("level", each)])}
        value=${level}
        onPick=${setLevel}
      />
      <button class="primary" disabled=${busy}>${t("new.bot")}</button>
    <//>
  `;
}

/** @param {{ client: Client }} props */
export function NewTable({ client }) {
  const [chosen, choose] = useState(() =>
    Object.fromEntries(Object.entries(SETTINGS).map(([name, [usual]]) => [name, usual])),
  );
  const [busy, create] = useMaker(client);
  const clock = chosen.clock
    ? { seconds: Number(chosen.clock) * 60, increment: INCREMENT_SECONDS }
    : undefined;
  /** @type {(name: string, value: unknown) => string} */
  const label = (name, value) =>
    value && typeof value === "number" ? `${value}` : t(`new.${name}.${value}`);
  return html`
    <${Form} class="card" onSend=${() => create({ seats: 2, ...chosen, clock })}>
      <h2>${t("new.heading")}</h2>
      ${Object.entries(SETTINGS).map(
        ([name, values]) =>
          html`<${Pick}
            legend=${t(`new.${name}`)}
            options=${values.map((value) => [value, label(name, value)])}
            value=${chosen[name]}
            onPick=${(/** @type {string} */ value) => choose({ ...chosen, [name]: value })}
          />`,
      )}
      <button disabled=${busy}>${t("new.create")}</button>
    <//>
  `;
}

/**
 * @param {Client} client
 * @returns {[boolean, (settings: Partial<Options> & { seats: number }, level?: string) => void]}
 *   whether a table is being made, and what makes one and goes there
 */
function useMaker(client) {
  const [busy, setBusy] = useState(false);
  return [
    busy,
    async (settings, level) => {
      setBusy(true);
      const code = await client.create({ name: nameOrDefault(savedName()), ...settings });
      if (code && level) await client.act(code, { type: "add_bot", level });
      setBusy(false);
      if (code) go(tableLink(code));
    },
  ];
}
