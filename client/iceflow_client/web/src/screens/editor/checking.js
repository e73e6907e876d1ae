// Has the server check a board's file.
import { useEffect, useState } from "preact/hooks";

/** @import { Client } from "../../net/client.js" */
/** @import { Answer, CheckedBoard } from "../../net/wire.js" */

const PIECE_BYTES = 15 * 1024;
/** So much of a file is enough for the server to see that it is too large. */
const MOST_BYTES = 64 * 1024 + 1;
const PAUSE_MS = 150;

/** A connection has one upload at a time. */
let line = /** @type {Promise<unknown>} */ (Promise.resolve());

/**
 * @param {Client} client
 * @param {Blob} file
 * @returns {Promise<Answer>}
 */
export function check(client, file) {
  const answer = line.then(async () => {
    const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
    const first = await sent(client, bytes);
    // The pieces were lost with their connection.
    return first.type === "refused" && first.code === "upload_broken" ? sent(client, bytes) : first;
  });
  line = answer.catch(() => {});
  return answer;
}

/** @type {(client: Client, bytes: Uint8Array) => Promise<Answer>} */
async function sent(client, bytes) {
  let offset = 0;
  for (; bytes.length - offset > PIECE_BYTES; offset += PIECE_BYTES) {
    const content = bytes.subarray(offset, offset + PIECE_BYTES);
    const answer = await client.query({ type: "upload", offset, content });
    if (answer.type === "refused") return answer;
  }
  return client.query({ type: "check_board", content: bytes.subarray(offset), uploaded: offset });
}

/**
 * The server holds a draft only for a while, so it is sent again before each use.
 * @param {Client} client
 * @param {string} text
 * @returns {Promise<string | undefined>} what stands for the board, if it is sound
 */
export async function keyOf(client, text) {
  const answer = await check(client, new Blob([text]));
  return answer.type === "checked_board" ? answer.key : undefined;
}

/**
 * @param {Client} client
 * @param {string} text
 * @returns {(CheckedBoard & { text: string }) | null} the latest check, which may be of an earlier text
 */
export function useCheck(client, text) {
  const [checked, setChecked] = useState(/** @type {ReturnType<typeof useCheck>} */ (null));
  const { server } = client.state;
  useEffect(() => {
    if (!text || !client.connected) return;
    let wanted = true;
    const timer = setTimeout(async () => {
      const answer = await check(client, new Blob([text]));
      if (wanted && answer.type === "checked_board") setChecked({ ...answer, text });
    }, PAUSE_MS);
    return () => ((wanted = false), clearTimeout(timer));
  }, [text, server]);
  return checked;
}
