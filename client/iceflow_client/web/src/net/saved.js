// What this browser remembers: its name, its seats and its preferences. Where storage is
// forbidden, as in some private windows, they last as long as the page.

/** The id of the server that this page came from. Others may have had its address, or have it later. */
export const SERVER =
  globalThis.document?.querySelector("meta[name=server]")?.getAttribute("content") ?? "";

/** These hold for every server. All else is kept under one's id. */
const COMMON = ["language", "theme", "sound", "awake", "tips", "name"];

const MOST_GAMES = 50;
const MOST_SPARES = 8;

/** @type {Map<string, string>} */
const inMemory = new Map();

export const savedName = () => read("name") ?? "";

/** @param {string} name */
export const saveName = (name) => write("name", name);

/** @returns {{ outfit?: import("./wire.js").Outfit }} what this browser's guest last chose to wear, as an intent gives it */
export const savedOutfit = () => JSON.parse(read("outfit") ?? "{}");

/** @param {object} outfit */
export const saveOutfit = (outfit) => write("outfit", JSON.stringify({ outfit }));

/**
 * A browser may come by several tokens for one table: by a private link, or from the earlier games
 * of a series. Only the server knows which of them holds a seat.
 * @param {string} code
 * @returns {string[]} the likeliest first
 */
export function savedTokens(code) {
  const spare = read(`spare.${code}`)?.split("\n") ?? [];
  const all = [read(`token.${code}`, "sessionStorage"), read(`token.${code}`), ...spare];
  return [...new Set(all)].flatMap((token) => token || []);
}

/**
 * @param {string} code
 * @param {string} token takes the first place, and whatever had that is kept as a spare
 */
export function saveToken(code, token) {
  const others = savedTokens(code).filter((each) => each !== token);
  if (others.length > 0) write(`spare.${code}`, others.slice(0, MOST_SPARES).join("\n"));
  write(`token.${code}`, token);
}

/**
 * Take the token of a private link. If this browser has another seat at that table, only this
 * tab puts it first, so that the other tabs stay in theirs.
 * @param {string} code
 * @param {string} token
 */
export function adoptToken(code, token) {
  const [earlier] = savedTokens(code);
  saveToken(code, token);
  if (!earlier || !savedGames().includes(code)) return;
  saveToken(code, earlier);
  write(`token.${code}`, token, "sessionStorage");
}

/** @returns {string[]} the codes of the tables that this browser has a seat at or made */
export const savedGames = () => read("games")?.split(" ").filter(Boolean) ?? [];

/**
 * @param {string} code
 * @param {boolean} ours
 */
export function saveGame(code, ours) {
  const others = savedGames().filter((each) => each !== code);
  write("games", (ours ? [code, ...others] : others).slice(0, MOST_GAMES).join(" "));
}

/** @param {Uint8Array} bytes */
export const hex = (bytes) =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/** Not `crypto.randomUUID`, which a page on plain HTTP does not have. */
export const randomText = () => hex(crypto.getRandomValues(new Uint8Array(16)));

/** @typedef {"localStorage" | "sessionStorage"} Shelf */

/** @param {string} key */
const stored = (key) => (COMMON.includes(key) ? `iceflow.${key}` : `iceflow@${SERVER}.${key}`);

/**
 * @param {Shelf} shelf
 * @returns {[string, string][]} what version 0.1 saved, for no server in particular, until this one has been asked
 */
export function strays(shelf) {
  if (read("adopted", shelf)) return [];
  try {
    return Object.entries(window[shelf]).flatMap(([name, value]) => {
      const key = /^iceflow\.(.+)/.exec(name)?.[1];
      return key && !COMMON.includes(key) ? [[key, value]] : [];
    });
  } catch {
    return [];
  }
}

/**
 * @param {string} key
 * @param {Shelf} shelf
 */
export function read(key, shelf = "localStorage") {
  try {
    return inMemory.get(key) ?? window[shelf].getItem(stored(key)) ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {string} value
 * @param {Shelf} shelf
 */
export function write(key, value, shelf = "localStorage") {
  try {
    window[shelf].setItem(stored(key), value);
  } catch {
    inMemory.set(key, value);
  }
}
