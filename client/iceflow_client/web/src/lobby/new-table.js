import { useState } from "preact/hooks";
import { Rating } from "../club/parts.js";
import { html } from "../html.js";
import { savedName, saveName } from "../net/saved.js";
import { Form, Pick } from "../parts/form.js";
import { NameField, whoSits } from "../parts/name-field.js";
import { follow, useTableMaker } from "../route.js";
import { t, translated } from "../text.js";
import { BoardChoice, useOfferedBoards } from "./board-choice.js";

/** @import { Client } from "../net/client.js" */
/** @import { Offer, Options, Welcome } from "../wire.js" */

const SEATS = [2, 3, 4];

/** @param {{ client: Client, server: Welcome | null }} props */
export function QuickGame({ client, server }) {
  const [[, redraw], [level, setLevel]] = [useState(""), useState("normal")];
  const [busy, make] = useTableMaker();
  const [rated, setRated] = useState(false);
  const { me } = client.identity;
  function play() {
    const { rules, board } = settled(server?.offers ?? [], {});
    const quick = { quick_start: true, start_when_full: true, hints: !(me && rated) };
    make(() => create(client, { seats: 2, rules, board, ...quick }, level));
  }
  // No form, or Enter after a name would start a game.
  return html`
    <div class="stack">
      ${
        me
          ? html`<a class="button me" href="?player=${me.number}" onClick=${follow}
              ><span class="quiet">${t("lobby.you")}</span
              ><bdi>${me.name}</bdi>${me.games > 0 && html`<${Rating} player=${me} />`}</a
            >`
          : html`<${NameField}
              name=${savedName()}
              onName=${(/** @type {string} */ text) => (saveName(text), redraw(text))}
            />`
      }
      <${Pick}
        legend=${t("new.level")}
        options=${(server?.levels ?? []).map((each) => [each, translated("level", each)])}
        value=${level}
        onPick=${setLevel}
      />
      ${me && html`<label class="tick"><input type="checkbox" checked=${rated} onChange=${() => setRated(!rated)} />${t("new.rated")}</label>`}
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
      : valueInWords(name, value);
  return html`
    <${Form} class="card" onSend=${() => make(() => create(client, { seats, ...chosen }))}>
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

/**
 * @param {Client} client
 * @param {Options & { seats: number }} settings
 * @param {string[]} levels of the bots to play against
 */
async function create(client, settings, ...levels) {
  const sitting = await whoSits(client, savedName());
  return sitting && client.make({ type: "create", ...sitting, ...settings }, ...levels);
}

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
export function valueInWords(name, value) {
  if (name === "board") return translated("board.name", `${value}`);
  if (!value || typeof value !== "object") return translated(`new.${name}`, `${value ?? "none"}`);
  return `${/** @type {{ seconds: number }} */ (value).seconds / 60}`;
}
