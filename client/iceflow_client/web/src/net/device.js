// What a browser tells the server of itself, and the cookie that outlives its local storage.
import { addressIsGone } from "./addresses.js";
import { read, SERVER } from "./saved.js";

const PATIENCE_MS = 3000;
// In order, since each names those that it stems from as well.
const SYSTEMS = ["iPhone", "iPad", "Android", "CrOS", "Windows", "Macintosh", "Linux"];
const BROWSERS = ["Edg", "SamsungBrowser", "Firefox", "FxiOS", "CriOS", "Chrome", "Safari"];
const SPOKEN = /** @type {Record<string, string>} */ ({
  CrOS: "Chromebook",
  Macintosh: "Mac",
  Edg: "Edge",
  SamsungBrowser: "Samsung Internet",
  FxiOS: "Firefox",
  CriOS: "Chrome",
});

/**
 * @param {string} agent
 * @param {number} fingers an iPad calls itself a Mac, but has a touch screen
 * @returns {string | undefined} enough for a player to tell their own devices apart
 */
export function deviceLabel(agent = navigator.userAgent, fingers = navigator.maxTouchPoints) {
  const said = fingers > 1 ? agent.replace("Macintosh", "iPad") : agent;
  const found = [SYSTEMS, BROWSERS].flatMap((all) => all.find((each) => said.includes(each)) ?? []);
  return found.map((each) => SPOKEN[each] ?? each).join(", ") || undefined;
}

/**
 * Have the server copy these secrets into a cookie. Safari erases what a script has stored after a
 * week without a visit, but not that.
 * @param {string[]} secrets
 * @returns {Promise<string[]>} those of them, and of the cookie's, that are still a player's
 */
export const keepInCookie = (secrets) => exchange(`servers/${SERVER}/secrets`, secrets);

/** @returns {Promise<string[]>} the secrets that the cookie has, when local storage has none */
export async function fromCookie() {
  // Version 0.1's cookies all go to one path. So it is asked for only if that is the last hope: on a
  // first visit, with nothing of 0.1's in storage, to a server whose short id was made by 0.1.
  const erased = read("players") === undefined && !read("adopted");
  const old = erased && SERVER.length === 16 ? exchange("device/secrets", []) : [];
  return (await Promise.all([keepInCookie([]), old])).flat();
}

/** @type {(path: string, secrets: string[]) => Promise<string[]>} */
async function exchange(path, secrets) {
  // The page's own address may be another server's by now.
  if (addressIsGone()) return [];
  const headers = { "Iceflow-Secrets": secrets.join(" ") || "none" };
  const kept = fetch(path, { headers }).then((response) => response.json());
  const late = new Promise((settle) => setTimeout(settle, PATIENCE_MS, []));
  return Promise.race([kept.catch(() => []), late]);
}
