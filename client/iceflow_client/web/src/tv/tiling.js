// Where each board goes on a TV, and which deserves to be large. It needs no DOM.

/** @import { Box } from "../board/camera.js" */
/** @import { Replica } from "../net/replica.js" */

/** A bear, or a win, keeps its board large for so long. */
const MOMENT_MS = 8000;
/** Of the way across: a last explorer that has less to go may be home in a move. */
const NEARLY = 0.3;
const GAP = 0.03;
const LARGE_SHARE = 0.6;

/**
 * @param {number} count
 * @param {number} large the index of the one to enlarge, or -1
 * @param {{ width: number, height: number }} screen
 * @param {number} shape a tile's width over its height
 * @returns {Box[]}
 */
export function tiled(count, large, { width, height }, shape) {
  const whole = { x: 0, y: 0, width, height };
  if (large < 0 || count < 2) return grid(count, whole, shape);
  const taken = Math.min(width * LARGE_SHARE, height * shape);
  const others = grid(count - 1, { ...whole, x: taken, width: width - taken }, shape);
  others.splice(large, 0, ...grid(1, { ...whole, width: taken }, shape));
  return others;
}

/**
 * @param {number} count
 * @param {Box} box
 * @param {number} shape
 * @returns {Box[]} as large as so many can be, each row in the middle
 */
function grid(count, box, shape) {
  /** @param {number} columns */
  const fit = (columns) =>
    Math.min(box.width / columns, (box.height / Math.ceil(count / columns)) * shape);
  const choices = Array.from({ length: count }, (_, index) => index + 1);
  const [columns] = choices.sort((one, other) => fit(other) - fit(one) || one - other);
  const [width, height, rows] = [fit(columns), fit(columns) / shape, Math.ceil(count / columns)];
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, count - row * columns);
    return {
      x: box.x + (box.width - inRow * width) / 2 + ((index % columns) + GAP / 2) * width,
      y: box.y + (box.height - rows * height) / 2 + (row + GAP / 2) * height,
      width: width * (1 - GAP),
      height: height * (1 - GAP),
    };
  });
}

/**
 * @param {Replica} table
 * @returns {"bear" | "near" | undefined} why the room would want to look at it just now
 */
export function drama({ board, view: { game, seats, result }, latest }) {
  if (!game || result) return undefined;
  if (game.decision?.at || latest.some(({ kind }) => kind === "divert")) return "bear";
  const across = Object.values(board.hexes).map(({ x }) => x);
  const [west, east] = [Math.min(...across), Math.max(...across)];
  const near = game.explorers.some((team, seat) => {
    const out = team.map((hex) => board.hexes[hex]).filter(({ kind }) => kind !== "camp");
    return (
      !game.setup &&
      !seats[seat].out &&
      out.length === 1 &&
      out[0].x - west <= NEARLY * (east - west)
    );
  });
  return near ? "near" : undefined;
}

/** @typedef {{ code: string, why: "bear" | "near", until: number }} Spotlight */

/**
 * A bear comes before a near win, and whatever is large stays so for a moment.
 * @param {Replica[]} tables
 * @param {Spotlight | null} before
 * @param {number} now
 * @returns {Spotlight | null}
 */
export function spotlight(tables, before, now) {
  const kept = tables.find(({ view }) => view.code === before?.code);
  for (const why of /** @type {const} */ (["bear", "near"])) {
    if (kept && before?.why === why && drama(kept) !== why && now < before.until) return before;
    const table = [kept, ...tables].find((each) => each && drama(each) === why);
    if (table) return { code: table.view.code, why, until: now + MOMENT_MS };
  }
  return null;
}
