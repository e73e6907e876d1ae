// Where a key takes the keyboard's place on the board. It needs no DOM.

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, number>} */
const LEAPS = { n: 1, p: -1 };

/**
 * @param {string[]} hexes all of them, in the order of their names
 * @param {Set<string | undefined>} marked those that N and P leap between
 * @param {string} from
 * @param {string} key
 * @returns {string | undefined} nothing, if the key does not move the cursor
 */
export function moved(hexes, marked, from, key) {
  if (key in ARROWS) {
    const [east, south] = ARROWS[key];
    const to = String.fromCharCode(from.charCodeAt(0) + east) + (Number(from.slice(1)) + south);
    return hexes.includes(to) ? to : from;
  }
  const leap = LEAPS[key];
  if (!leap) return undefined;
  const order = leap > 0 ? hexes : [...hexes].reverse();
  const next = order.indexOf(from) + 1;
  return [...order.slice(next), ...order.slice(0, next)].find((hex) => marked.has(hex)) ?? from;
}
