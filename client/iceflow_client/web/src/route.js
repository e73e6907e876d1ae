import { useEffect, useState } from "preact/hooks";

/** @typedef {{ table: string | null, watching: boolean }} Route */

/** @returns {Route} what the address bar asks for */
export function useRoute() {
  const [search, setSearch] = useState(location.search);
  useEffect(() => {
    const update = () => setSearch(location.search);
    addEventListener("popstate", update);
    return () => removeEventListener("popstate", update);
  }, []);
  const query = new URLSearchParams(search);
  return { table: query.get("table")?.trim().toUpperCase() || null, watching: query.has("watch") };
}

/**
 * @param {string} code
 * @param {boolean} [watching] whether to leave any seat of this browser's out of it
 */
export function tableLink(code, watching = false) {
  return `?table=${encodeURIComponent(code)}${watching ? "&watch" : ""}`;
}

/** @param {string} link */
export function go(link) {
  history.pushState(null, "", link);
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
