// A form's questions about a table. It asks what the server offers, and knows only the board by name.
import { useState } from "preact/hooks";
import { html } from "../html.js";
import { Pick } from "../parts/form.js";
import { translated } from "../text.js";
import { BoardChoice, useOfferedBoards } from "./board-choice.js";

/** @import { Client } from "../net/client.js" */
/** @import { Offer, Welcome } from "../wire.js" */

const SEATS = [2, 3, 4];

/**
 * @param {Client} client
 * @param {Welcome} server
 * @param {{ seats: number, without?: string }} usual
 */
export function useOptions(client, server, usual) {
  const [[picked, pick], [wanted, setSeats]] = [useState({}), useState(usual.seats)];
  const offers = (server.offers ?? []).filter(({ name }) => name !== usual.without);
  const chosen = settled(offers, picked);
  const boards = useOfferedBoards(client, server);
  const most = boards.get(`${chosen.board}`)?.most_seats ?? Infinity;
  const seats = Math.min(wanted, most);
  /** @type {(name: string, value: unknown) => unknown} */
  const label = (name, value) =>
    name === "board"
      ? html`<${BoardChoice} title=${value} board=${boards.get(`${value}`)?.board} />`
      : valueInWords(name, value);
  /** @param {string} legend */
  const askSeats = (legend) =>
    html`<${Pick}
      legend=${legend}
      options=${SEATS.filter((count) => count <= most).map((count) => [count, count])}
      value=${seats}
      onPick=${setSeats}
    />`;
  const questions = offers.map(
    ({ name, values }) =>
      html`<${Pick}
        legend=${translated("new", name)}
        options=${values.map((value) => [value, label(name, value)])}
        value=${chosen[name]}
        onPick=${(/** @type {unknown} */ value) => pick({ ...picked, [name]: value })}
      />`,
  );
  return { seats, chosen, askSeats, questions };
}

/**
 * @param {Offer[]} offers
 * @param {Record<string, unknown>} picked
 * @returns {Record<string, any>} what was picked and is still on offer, and else the usual
 */
export function settled(offers, picked) {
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
