// The ways from the first screen to a seat. Each gives the link to go to, if it got there.
import { eventLink, tableLink } from "../../base/route.js";
import {
  randomText,
  read,
  savedName,
  savedOutfit,
  savedTokens,
  saveToken,
} from "../../net/saved.js";
import { whoPlays } from "../../parts/name-field.js";
import { lastBoard } from "../../setup/length.js";
import { settled } from "../../setup/options.js";
import { enter } from "../event/list.js";

/** @import { Client } from "../../net/client.js" */

/** @param {Client} client */
export async function gather(client) {
  const table = await create(client, usualOptions(client, { board: lastBoard(client) }));
  return table && tableLink(table);
}

/**
 * @param {Client} client
 * @param {{ level: string, rated?: boolean }} bot
 */
export async function playBot(client, { level, rated }) {
  const { board } = usualOptions(client);
  const quick = { quick_start: true, start_when_full: true, hints: !rated };
  const table = await create(client, { seats: 2, board, ...quick }, level);
  if (table && !rated && !read("unguided")) {
    const token = client.identity.me?.token ?? savedTokens(table)[0];
    await client.tell({ type: "set_seat", table, token, seat: 0, guide: true });
  }
  return table && tableLink(table);
}

/**
 * @param {Client} client
 * @param {string} table
 */
export async function join(client, table) {
  const sitting = await whoPlays(client, typedName(client));
  if (!sitting) return null;
  const own = client.identity.me?.token;
  const token = own ?? savedTokens(table)[0] ?? randomText();
  if (!own) saveToken(table, token);
  const answer = await client.tell({ type: "join", table, token, ...sitting, ...savedOutfit() });
  return answer.type === "accepted" ? tableLink(table) : null;
}

/**
 * @param {Client} client
 * @param {string} event
 */
export async function checkIn(client, event) {
  return (await enter(client, event, typedName(client))) ? eventLink(event) : null;
}

/** @param {Client} client */
const typedName = (client) => (client.identity.me ? "" : savedName());

/** @type {(client: Client, picked?: { board?: string }) => Record<string, any>} */
const usualOptions = (client, picked = {}) => settled(client.state.server?.offers ?? [], picked);

/**
 * @param {Client} client
 * @param {object} settings
 * @param {string[]} levels of the bots to play against
 * @returns the table's code, if it was made
 */
async function create(client, settings, ...levels) {
  const sitting = await whoPlays(client, typedName(client));
  return (
    sitting && client.make({ type: "create", ...sitting, ...savedOutfit(), ...settings }, ...levels)
  );
}
