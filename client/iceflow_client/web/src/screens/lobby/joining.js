// The ways from the first screen to what somebody else has opened. Each gives the link to go to.
import { eventLink, tableLink } from "../../base/route.js";
import { randomText, savedOutfit, savedTokens, saveToken } from "../../net/saved.js";
import { whoPlays } from "../../parts/name-field.js";
import { typedName } from "../../setup/entering.js";
import { enter } from "../event/entering.js";

/** @import { Client } from "../../net/client.js" */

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
