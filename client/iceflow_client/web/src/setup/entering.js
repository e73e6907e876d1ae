// The ways to a new table of one's own. Each gives the link to go to, if it got there.
import { tableLink } from "../base/route.js";
import { read, savedName, savedOutfit, savedTokens } from "../net/saved.js";
import { whoPlays } from "../parts/name-field.js";
import { wantsRated } from "./ladder.js";
import { lastBoard } from "./length.js";
import { settled } from "./options.js";

/** @import { Client } from "../net/client.js" */

/** @param {Client} client */
export async function gather(client) {
  const table = await create(client, usualOptions(client, { board: lastBoard(client) }));
  return table && tableLink(table);
}

/**
 * @param {Client} client
 * @param {{ level: string, board?: string }} bot
 */
export async function playBot(client, { level, board }) {
  const rated = wantsRated(client);
  const quick = { quick_start: true, start_when_full: true, hints: !rated };
  const table = await create(client, { seats: 2, board, ...quick }, level);
  if (table && !rated && !read("unguided")) await guideMaker(client, table);
  return table && tableLink(table);
}

/**
 * @param {Client} client
 * @param {string} table one that this device has just made, and begins at
 */
export function guideMaker(client, table) {
  const token = client.identity.me?.token ?? savedTokens(table)[0];
  return client.tell({ type: "set_seat", table, token, seat: 0, guide: true });
}

/** @param {Client} client */
export const typedName = (client) => (client.identity.me ? "" : savedName());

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
