// What the TV's own screens share: their frame, and taking turns where not everything fits.
import { useEffect, useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { TopBar } from "../../parts/top-bar.js";

/** @param {{ kind?: string, children?: unknown }} props */
export const Frame = ({ kind = "", children }) =>
  html`<main class="studio studio-${kind}"><${TopBar} />${children}</main>`;

/**
 * @param {number} seconds
 * @returns {number} how many times so long has passed since the component was first drawn
 */
export function useTurns(seconds) {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurns((count) => count + 1), seconds * 1000);
    return () => clearInterval(timer);
  }, []);
  return turns;
}

/**
 * @template T
 * @param {T[]} all
 * @param {number} most
 * @param {number} turn
 * @returns {T[]} the page whose turn it is, of the fewest pages that hold them evenly
 */
export function inTurn(all, most, turn) {
  const pages = Math.max(Math.ceil(all.length / most), 1);
  const edge = (/** @type {number} */ page) => Math.ceil((page * all.length) / pages);
  return all.slice(edge(turn % pages), edge((turn % pages) + 1));
}
