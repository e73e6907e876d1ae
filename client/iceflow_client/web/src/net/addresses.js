// A page that came from the server's number outlives a change of it: its socket goes another way.

/** @import { Welcome } from "./wire.js" */

/** The socket's own address is the first. */
let ways = /** @type {string[]} */ ([]);
let taken = 0;

/** Whether the socket had to go another way, so that the page's own address is no use to share. */
export const addressIsGone = () => taken > 0;

/** @param {string} own */
export const socketUrl = (own) => (taken ? ways[taken] : own);

export function tryAnotherWay() {
  taken = taken + 1 < ways.length ? taken + 1 : 0;
}

/**
 * @param {string} own
 * @param {Pick<Welcome, "named_url" | "local">} server
 */
export function noteWays(own, { named_url, local }) {
  const { protocol, hostname, port } = new URL(own);
  if (protocol !== "ws:" || !/^(?!127\.)[\d.]+$|^\[(?!::1\])/.test(hostname)) return;
  const others = [local && "127.0.0.1", named_url && new URL(named_url).hostname];
  // None is forgotten: the name is given up for a moment just when it is about to be needed.
  ways = [
    ...new Set([
      own,
      ...ways,
      ...others.flatMap((at) => (at ? `ws://${at}:${port || 80}/ws` : [])),
    ]),
  ];
}
