// Finding tonight's event from the first screen, and checking in to it.
import { useAnswer } from "../../net/hooks.js";
import { randomText, savedOutfit, saveToken } from "../../net/saved.js";
import { whoPlays } from "../../parts/name-field.js";
import { actingAt } from "./following.js";

/** @import { Client } from "../../net/client.js" */
/** @import { EventSummary } from "../../net/wire.js" */

/** One that has begun, and then stood still for longer, is no longer shown to all who come. */
export const TONIGHT_SECONDS = 6 * 3600;

/**
 * @param {Client} client
 * @param {unknown} edition
 * @returns {EventSummary[]} those that a newcomer may have come for, the likeliest first
 */
export function useWaitingEvents(client, edition) {
  const answer = useAnswer(client, { type: "list_events" }, edition);
  /** @param {EventSummary} event */
  const claim = ({ entrants, idle_seconds }) =>
    2 * Number(entrants > 0) + Number(idle_seconds < TONIGHT_SECONDS);
  return (answer?.type === "events" ? answer.events : [])
    .filter(({ status, idle_seconds }) => status === "open" || idle_seconds < TONIGHT_SECONDS)
    .sort((one, other) => claim(other) - claim(one) || other.entrants - one.entrants);
}

/**
 * Check this device in.
 * @param {Client} client
 * @param {string} code
 * @param {string} name empty for the device's player
 * @returns {Promise<boolean>} whether it is in
 */
export async function enter(client, code, name) {
  const sitting = await whoPlays(client, name);
  if (!sitting) return false;
  // A server that has all its players still takes guests.
  if (!client.events.tokens(code).token) saveToken(code, randomText());
  client.events.follow();
  return (
    (await actingAt(client, code)("check_in", { name: sitting.name, ...savedOutfit() })).type ===
    "accepted"
  );
}
