// Version 0.1 saved secrets with no word of their server. This takes up those that are this one's.
// The server is shown half of each secret's hash, and must answer with the whole.
import { sha256 } from "@noble/hashes/sha2";
import { hex, read, strays, write } from "./saved.js";

/** @import { Shelf } from "./saved.js" */

const SECRET = /^(?:players|playing|host|(?:token|spare)\.(.+))$/;
const MOST_ASKED = 100;

/** @param {string} secret */
const hashOf = (secret) => hex(sha256(secret));

/** The originals stay, for whichever servers the rest belong to. */
export async function adoptStrays() {
  const shelves = /** @type {Shelf[]} */ (["localStorage", "sessionStorage"]);
  const all = shelves.flatMap((shelf) =>
    strays(shelf).map(([key, value]) => ({ shelf, key, lines: value.split("\n") })),
  );
  const known = await completed(
    all.flatMap(({ key, lines }) => {
      const secret = SECRET.exec(key);
      return secret ? lines.map((each) => `${secret[1] ?? ""}.${hashOf(each).slice(0, 32)}`) : [];
    }),
  );
  for (const { shelf, key, lines } of all) {
    // These have no hash that the server could be shown, so they go where any other secret does.
    if (["password", "invitation"].includes(key) && known.length === 0) continue;
    const ours = SECRET.test(key) ? lines.filter((each) => known.includes(hashOf(each))) : lines;
    const since = read(key, shelf);
    if (key === "players" && since)
      write(key, [...new Set([...since.split("\n"), ...ours])].join("\n"));
    else if (!since && ours.length > 0) write(key, ours.join("\n"), shelf);
  }
  for (const shelf of shelves) write("adopted", "1", shelf);
}

/** @param {string[]} halves */
async function completed(halves) {
  const known = /** @type {string[]} */ ([]);
  for (let start = 0; start < halves.length; start += MOST_ASKED) {
    const response = await fetch(`known?${halves.slice(start, start + MOST_ASKED).join("+")}`);
    known.push(...(await response.json()));
  }
  return known;
}
