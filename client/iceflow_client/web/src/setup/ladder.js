// Which bot to play: the level that one's results suggest, on its own strait.
import { useAnswer } from "../net/hooks.js";
import { read, savedGames } from "../net/saved.js";

/** @import { Client } from "../net/client.js" */

/** @param {Client} client */
export function whoseGames({ identity }) {
  // On a shared device, nobody knows whose the games of its guest days were.
  return {
    token: identity.me?.token,
    tables: identity.state.players.length > 1 ? [] : savedGames(),
  };
}

/** @param {Client} client */
export const wantsRated = (client) => Boolean(client.identity.me && read("rated"));

/**
 * @param {Client} client
 * @returns {{ level: string, board?: string }} with no board until the server has answered
 */
export function useLadder(client) {
  const answer = useAnswer(
    client,
    { type: "show_ladder", ...whoseGames(client) },
    client.state.server,
  );
  return answer?.type === "ladder"
    ? { level: answer.suggested, board: answer.board }
    : { level: client.state.server?.levels[0] ?? "easy" };
}
