// Zoom and pan, as the part of the picture that is in sight. It needs no DOM.

/** @import { Point } from "./geometry.js" */
/** @typedef {Point & { width: number, height: number }} Box */

const MOST_ZOOM = 3;

/**
 * @param {Box} whole
 * @param {Box} sight
 * @param {number} factor
 * @param {Point} still the point that keeps its place on the screen, in fractions of the sight
 * @returns {Box}
 */
export function zoomed(whole, sight, factor, still) {
  const width = clamp(sight.width / factor, whole.width / MOST_ZOOM, whole.width);
  const height = (width * whole.height) / whole.width;
  const x = sight.x + (sight.width - width) * still.x;
  return within(whole, { x, y: sight.y + (sight.height - height) * still.y, width, height });
}

/**
 * @param {Box} whole
 * @param {Box} sight
 * @param {Point} drag in fractions of the sight
 * @returns {Box}
 */
export function panned(whole, sight, drag) {
  const [x, y] = [sight.x - drag.x * sight.width, sight.y - drag.y * sight.height];
  return within(whole, { ...sight, x, y });
}

/**
 * @param {Box} whole
 * @param {Box} sight
 * @param {Point} point
 * @returns {Box} with the point as near its middle as the edges allow
 */
export function centred(whole, sight, { x, y }) {
  return within(whole, { ...sight, x: x - sight.width / 2, y: y - sight.height / 2 });
}

/**
 * @param {Box} whole
 * @param {Box} sight
 */
function within(whole, sight) {
  return {
    ...sight,
    x: clamp(sight.x, whole.x, whole.x + whole.width - sight.width),
    y: clamp(sight.y, whole.y, whole.y + whole.height - sight.height),
  };
}

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
