import { useState } from "preact/hooks";
import { html } from "../html.js";
import { savedName, saveName } from "../net/saved.js";
import { Form, Pick } from "../parts/form.js";
import { NameField, nameOrDefault } from "../parts/name-field.js";
import { useTableMaker } from "../route.js";
import { t, translated } from "../text.js";
import { BoardChoice, useOfferedBoards } from "./board-choice.js";

/** @import { Client } from "../net/client.js" */
/** @import { Offer, Options, Welcome } from "../wire.js" */

const SEATS = [2, 3, 4];

/** @param {{ client: Client, server: Welcome | null }} props */
export function QuickGame({ client, server }) {
  const [[name, setName], [level, setLevel]] = [useState(savedName), useState("normal")];
  const [busy, make] = useTableMaker();
  function play() {
    const { rules, board } = settled(server?.offers ?? [], {});
    const quick = { quick_start: true, start_when_full: true, hints: true };
    make(() => client.make(creation({ seats: 2, rules, board, ...quick }), level));
  }
  // No form, or Enter after a name would start a game.
  return html`
    <div class="stack">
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
      <button class="primary" disabled=${busy || !client.connected} onClick=${play}>
        ${t("new.bot")}
      </button>
    </div>
  `;
}

/**
 * Asks whatever the server offers, and so knows no option by name but the board.
 * @param {{ client: Client, server: Welcome }} props
 */
export function NewTable({ client, server }) {
  const [[picked, pick], [wanted, setSeats]] = [useState({}), useState(SEATS[0])];
  const [busy, make] = useTableMaker();
  const { offers = [] } = server;
  const chosen = settled(offers, picked);
  const boards = useOfferedBoards(client, server);
  const most = boards.get(`${chosen.board}`)?.most_seats ?? Infinity;
  const seats = Math.min(wanted, most);
  /** @type {(name: string, value: unknown) => unknown} */
  const label = (name, value) =>
    name === "board"
      ? html`<${BoardChoice} title=${value} board=${boards.get(`${value}`)?.board} />`
      : inWords(name, value);
  return html`
    <${Form} class="card" onSend=${() => make(() => client.make(creation({ seats, ...chosen })))}>
      <h2>${t("new.heading")}</h2>
      <${Pick}
        legend=${t("new.seats")}
        options=${SEATS.filter((count) => count <= most).map((count) => [count, count])}
        value=${seats}
        onPick=${setSeats}
      />
      ${offers.map(
        ({ name, values }) =>
          html`<${Pick}
            legend=${translated("new", name)}
            options=${values.map((value) => [value, label(name, value)])}
            value=${chosen[name]}
            onPick=${(/** @type {unknown} */ value) => pick({ ...picked, [name]: value })}
          />`,
      )}
      <button disabled=${busy || !client.connected}>${t("new.create")}</button>
    <//>
  `;
}

/** @param {Options & { seats: number }} settings */
const creation = (settings) => ({ type: "create", name: nameOrDefault(savedName()), ...settings });

/**
 * @param {Offer[]} offers
 * @param {Record<string, unknown>} picked
 * @returns {Record<string, any>} what was picked and is still on offer, and else the usual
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
