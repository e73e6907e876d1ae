// Where each board goes on a TV, and which has the caption. It needs no DOM.

/** @import { Box } from "../../board/model/camera.js" */

const GAP = 0.02;
/** Of the screen's width, what one large board may take. */
const LARGE_SHARES = [0.4, 0.45, 0.5, 0.55, 0.6, 0.65];
/** How much more of the screen that must fill, since it makes the others smaller. */
const WORTH_IT = 1.15;
/** A board that has the caption keeps it for so long, unless another matters so much more. */
const [LIT_MS, FAR_MORE] = [7000, 35];

/**
 * @param {number} count
 * @param {{ width: number, height: number }} screen
 * @param {number} shape a tile's width over its height
 * @returns {Box[]} all alike, or with the first larger: whichever fills more of the screen
 */
export function tiled(count, { width, height }, shape) {
  const whole = { x: 0, y: 0, width, height };
  const aroundOne = LARGE_SHARES.map((share) => {
    const taken = Math.min(width * share, height * shape);
    const others = grid(count - 1, { ...whole, x: taken, width: width - taken }, shape);
    return [...grid(1, { ...whole, width: taken }, shape), ...others];
  });
  /** @param {Box[]} boxes */
  const filled = (boxes) => boxes.reduce((sum, box) => sum + box.width * box.height, 0);
  const alike = grid(count, whole, shape);
  const [best] = aroundOne.sort((one, other) => filled(other) - filled(one));
  return count > 2 && filled(best) > filled(alike) * WORTH_IT ? best : alike;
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

/** @typedef {{ code: string, since: number }} Spotlight */

/**
 * @param {Record<string, number>} matters how much each table does, by its code
 * @param {Spotlight | undefined} before
 * @param {number} now
 * @returns {Spotlight | undefined}
 */
export function spotlight(matters, before, now) {
  const [most] = Object.keys(matters).sort((one, other) => matters[other] - matters[one]);
  if (before && before.code in matters) {
    const lead = matters[most] - matters[before.code];
    if (lead <= (now < before.since + LIT_MS ? FAR_MORE : 0)) return before;
  }
  return most === undefined ? undefined : { code: most, since: now };
}
