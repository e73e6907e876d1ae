import { useEffect, useRef, useState } from "preact/hooks";
import { addressIsGone } from "../net/addresses.js";
import { adoptToken, saveToken, write } from "../net/saved.js";

/** @import { Welcome } from "../net/wire.js" */

/** @returns {URLSearchParams} what the address bar asks for */
export function useRoute() {
  const [search, setSearch] = useState(location.search);
  useEffect(() => {
    const update = () => setSearch(location.search);
    addEventListener("popstate", update);
    return () => removeEventListener("popstate", update);
  }, []);
  return new URLSearchParams(search);
}

/** @param {string | null} text in Chinese, the rest of a sentence may follow with no space */
const leadingCode = (text) =>
  text
    ?.normalize("NFKC")
    .trim()
    .toUpperCase()
    .replace(/^(\w+)\W.*/, "$1") || null;

/** @param {URLSearchParams} route */
export const tableIn = (route) => leadingCode(route.get("table"));

/** @param {URLSearchParams} route */
export const eventIn = (route) => leadingCode(route.get("event"));

/** @param {string} code */
export const eventLink = (code) => `?event=${encodeURIComponent(code)}`;

/** A link at the end of a sentence, or in brackets, is often copied with what closes those. */
export function dropPunctuation() {
  const link = location.href.replace(/([.,;:!)\]']|%22|%E2%80%..|%E3%80%..|%EF%BC%..)+$/i, "");
  if (link !== location.href) history.replaceState(null, "", link);
}

/** Keep what a private link carries, and take it out of the address bar, whence it could be shared. */
export function takeSecrets() {
  const secrets = new URLSearchParams(location.hash.slice(1));
  const [host, seat] = [secrets.get("host"), secrets.get("seat")];
  const code = tableIn(new URLSearchParams(location.search));
  const invitation = secrets.get("player");
  if (invitation) write("invitation", invitation, "sessionStorage");
  if (host) write("host", host);
  if (seat && code) adoptToken(code, seat);
  const [organiser, event] = [
    secrets.get("organiser"),
    eventIn(new URLSearchParams(location.search)),
  ];
  if (organiser && event) saveToken(event, organiser);
  if (host || seat || invitation || organiser)
    history.replaceState(null, "", location.pathname + location.search);
}

/**
 * @param {string} code
 * @param {boolean} [watching] whether to leave any seat of this browser's out of it
 */
export function tableLink(code, watching = false) {
  return `?table=${encodeURIComponent(code)}${watching ? "&watch" : ""}`;
}

/**
 * @param {Welcome} server
 * @param {string} link
 * @returns {string} the link in full, by an address that works on other machines too
 */
export function shareable(server, link) {
  const { hostname } = location;
  // A code keeps the number, which always works, and the host's page follows the one they pick.
  const local =
    addressIsGone() ||
    /^(localhost|127\..*|0\.0\.0\.0|\[::1?\]|iceflow(-\d+)?\.local)$/.test(hostname) ||
    (server.local && /^[\d.]+$|^\[/.test(hostname));
  return new URL(link, local ? server.url : location.href).href;
}

/** @param {string} link */
export function go(link) {
  history.pushState(null, "", link);
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
}

/** @param {string} link takes the place of the present one, so that Back leaves the page */
export function replace(link) {
  history.replaceState(null, "", link);
  dispatchEvent(new PopStateEvent("popstate"));
}

/**
 * Follow a link of ours without loading the page again, unless a new tab is wanted.
 * @param {MouseEvent & { currentTarget: HTMLAnchorElement }} event
 */
export function follow(event) {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(event.currentTarget.href);
}

/**
 * For a button that makes a table and goes to it. It makes one at a time, and leaves alone whoever
 * has gone elsewhere in the meantime.
 * @param {(code: string) => string} [linkTo] for what is not a table
 * @returns {[boolean, (make: () => Promise<string | null>) => void]} whether it is busy, and what starts it
 */
export function useTableMaker(linkTo = tableLink) {
  const [busy, setBusy] = useState(false);
  const state = useRef({ busy: false, here: true }).current;
  useEffect(() => () => void (state.here = false), []);
  return [
    busy,
    async (make) => {
      if (state.busy) return;
      setBusy((state.busy = true));
      const code = await make();
      setBusy((state.busy = false));
      if (code && state.here) go(linkTo(code));
    },
  ];
}

/** @param {string} title */
export function useTitle(title) {
  useEffect(() => void (document.title = title), [title]);
}

/** @param {string} [puzzle] */
export const puzzleLink = (puzzle) =>
  puzzle ? `?puzzle=${encodeURIComponent(puzzle)}` : "?puzzle";
