// A form's questions about a table. It asks what the server offers, and knows only the board by name.
import { useState } from "preact/hooks";
import { html } from "../base/html.js";
import { translated } from "../base/text.js";
import { Pick } from "../parts/form.js";
import { BoardChoice, useOfferedBoards } from "./board-choice.js";

/** @import { Client } from "../net/client.js" */
/** @import { Offer, Offered, Options, Welcome } from "../net/wire.js" */

const SEATS = [2, 3, 4];

/**
 * @param {Client} client
 * @param {Welcome} server
 * @param {{ seats: number, without?: string }} usual
 */
export function useOptions(client, server, usual) {
  const [[picked, pick], [wanted, setSeats]] = [useState({}), useState(usual.seats)];
  const offers = server.offers.filter(({ name }) => name !== usual.without);
  const chosen = settled(offers, picked);
  const boards = useOfferedBoards(client, server);
  const most = boards.get(`${chosen.board}`)?.most_seats ?? Infinity;
  const seats = Math.min(wanted, most);
  /** @param {string} legend */
  const askSeats = (legend) =>
    html`<${Pick}
      legend=${legend}
      options=${SEATS.filter((count) => count <= most).map((count) => [count, count])}
      value=${seats}
      onPick=${setSeats}
    />`;
  const questions = questionsOn(offers, boards, chosen, (wish) => pick({ ...picked, ...wish }));
  return { seats, chosen, askSeats, questions };
}

/**
 * The options of the table that is followed. Each is changed as soon as it is picked.
 * @param {{ client: Client, server: Welcome, options: Options, change: (wish: object) => Promise<unknown> }} props
 */
export function TableOptions({ client, server, options, change }) {
  const [boards, [title, setTitle]] = [useOfferedBoards(client, server), useState("")];
  // A view has its board's name, under which the host may offer more than one.
  const board = boards.get(title)?.board.name === options.board ? title : options.board;
  /** @param {Record<string, unknown>} wish */
  async function onPick(wish) {
    if ((await change(wish)) && wish.board) setTitle(`${wish.board}`);
  }
  return questionsOn(server.offers, boards, { ...options, board }, onPick);
}

/**
 * @param {Offer[]} offers
 * @param {Map<string, Offered>} boards
 * @param {Record<string, unknown>} chosen
 * @param {(wish: Record<string, unknown>) => void} onPick
 */
function questionsOn(offers, boards, chosen, onPick) {
  /** @type {(name: string, value: unknown) => unknown} */
  const label = (name, value) =>
    name === "board"
      ? html`<${BoardChoice} title=${value} board=${boards.get(`${value}`)?.board} />`
      : valueInWords(name, value);
  return offers.map(
    ({ name, values }) =>
      html`<${Pick}
        legend=${translated("new", name)}
        options=${values.map((value) => [value, label(name, value)])}
        value=${values.find((value) => alike(value, chosen[name]))}
        onPick=${(/** @type {unknown} */ value) => onPick({ [name]: value })}
      />`,
  );
}

/** @type {(one: unknown, other: unknown) => boolean} */
export const alike = (one, other) => JSON.stringify(one ?? null) === JSON.stringify(other ?? null);

/**
 * @param {Offer[]} offers
 * @param {Record<string, unknown>} picked
 * @returns {Record<string, any>} what was picked and is still on offer, and else the usual
 */
export function settled(offers, picked) {
  return Object.fromEntries(
    offers.map(({ name, values }) => {
      const same = values.find((each) => name in picked && alike(each, picked[name]));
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
