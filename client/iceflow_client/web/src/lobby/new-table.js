import { useState } from "preact/hooks";
import { html } from "../html.js";
import { savedName, saveName } from "../net/saved.js";
import { Form, Pick } from "../parts/form.js";
import { NameField, nameOrDefault } from "../parts/name-field.js";
import { go, tableLink } from "../route.js";
import { t, translated } from "../text.js";
import { BoardChoice, useOfferedBoards } from "./board-choice.js";

/** @import { Client } from "../net/client.js" */
/** @import { Offer, Options, Welcome } from "../wire.js" */

const SEATS = [2, 3, 4];

/** @param {{ client: Client, server: Welcome | null }} props */
export function QuickGame({ client, server }) {
  const [[name, setName], [level, setLevel]] = [useState(savedName), useState("normal")];
  const [busy, create] = useMaker(client);
  function play() {
    const { rules, board } = settled(server?.offers ?? [], {});
    const quick = { quick_start: true, start_when_full: true, hints: true };
    create({ seats: 2, rules, board, ...quick }, level);
  }
  return html`
    <${Form} class="stack" onSend=${play}>
      <${NameField}
        name=${name}
        onName=${(/** @type {string} */ text) => (setName(text), saveName(text))}
      />
      <${Pick}
        legend=${t("new.level")}
        options=${(server?.levels ?? []).map((each) => [each, translated("level", each)])}
        value=${level}
        onPick=${setLevel}
      />
      <button class="primary" disabled=${busy || !server}>${t("new.bot")}</button>
    <//>
  `;
}

/**
 * Asks whatever the server offers, and so knows no option by name but the board.
 * @param {{ client: Client, server: Welcome }} props
 */
export function NewTable({ client, server }) {
  const [[picked, pick], [wanted, setSeats]] = [useState({}), useState(SEATS[0])];
  const [busy, create] = useMaker(client);
  const chosen = settled(server.offers, picked);
  const boards = useOfferedBoards(client, server);
  const most = boards.get(`${chosen.board}`)?.most_seats ?? Infinity;
  const seats = Math.min(wanted, most);
  /** @type {(name: string, value: unknown) => unknown} */
  const label = (name, value) =>
    name === "board"
      ? html`<${BoardChoice} title=${value} board=${boards.get(`${value}`)?.board} />`
      : inWords(name, value);
  return html`
    <${Form} class="card" onSend=${() => create({ seats, ...chosen })}>
      <h2>${t("new.heading")}</h2>
      <${Pick}
        legend=${t("new.seats")}
        options=${SEATS.filter((count) => count <= most).map((count) => [count, count])}
        value=${seats}
        onPick=${setSeats}
      />
      ${server.offers.map(
        ({ name, values }) =>
          html`<${Pick}
            legend=${translated("new", name)}
            options=${values.map((value) => [value, label(name, value)])}
            value=${chosen[name]}
            onPick=${(/** @type {unknown} */ value) => pick({ ...picked, [name]: value })}
          />`,
      )}
      <button disabled=${busy}>${t("new.create")}</button>
    <//>
  `;
}

/**
 * @param {Offer[]} offers
 * @param {Record<string, unknown>} picked
 * @returns {Partial<Options>} what was picked and is still on offer, and else the usual
 */
function settled(offers, picked) {
  return Object.fromEntries(
    offers.map(({ name, values }) => {
      const same = values.find((each) => JSON.stringify(each) === JSON.stringify(picked[name]));
      return [name, same === undefined ? values[0] : same];
    }),
  );
}

/**
 * @param {string} name
 * @param {unknown} value a word, a number, nothing, or a clock, which is told by its minutes
 */
function inWords(name, value) {
  if (!value || typeof value !== "object") return translated(`new.${name}`, `${value ?? "none"}`);
  return `${/** @type {{ seconds: number }} */ (value).seconds / 60}`;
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
