// Where things are drawn. The server gives each hex's centre, in units of a hex's radius.

/** @import { Board } from "../../net/wire.js" */
/** @typedef {{ x: number, y: number }} Point */

export const RADIUS = 50;
/** From a hex's centre to its neighbour's. */
export const PITCH = RADIUS * Math.sqrt(3);
/** @type {string[]} */
export const SIDES = ["N", "NE", "SE", "S", "SW", "NW"];

/**
 * @param {Board} board
 * @param {string} name
 * @returns {Point}
 */
export function centre(board, name) {
  const { x, y } = board.hexes[name];
  return { x: x * RADIUS, y: y * RADIUS };
}

/**
 * @param {Board} board
 * @returns {Point & { width: number, height: number }} the picture's box, with a margin for labels
 */
export function frame(board) {
  const hexes = Object.values(board.hexes);
  const [side, top, bottom] = [RADIUS * 1.3, PITCH * 0.8, PITCH * 0.6];
  return {
    x: -side,
    y: -top,
    width: Math.max(...hexes.map((hex) => hex.x)) * RADIUS + 2 * side,
    height: Math.max(...hexes.map((hex) => hex.y)) * RADIUS + top + bottom,
  };
}

/**
 * @param {string} side
 * @returns {number} degrees clockwise from north
 */
export const bearing = (side) => SIDES.indexOf(side) * 60;

/**
 * @param {Point} from
 * @param {number} degrees clockwise from north
 * @param {number} distance
 * @returns {Point}
 */
export function towards(from, degrees, distance) {
  const radians = (degrees * Math.PI) / 180;
  return { x: from.x + distance * Math.sin(radians), y: from.y - distance * Math.cos(radians) };
}

export const ORIGIN = { x: 0, y: 0 };

/** @param {Point[]} list */
export const points = (list) => list.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");

/** @type {(radius: number, middle?: Point) => string} */
export const hexagon = (radius, middle = ORIGIN) =>
  points(SIDES.map((side) => towards(middle, bearing(side) - 30, radius)));

/**
 * @param {Board} board
 * @param {Point} point
 * @returns {string} the hex that is nearest
 */
export function hexAt(board, { x, y }) {
  /** @param {string} name */
  const away = (name) => Math.hypot(centre(board, name).x - x, centre(board, name).y - y);
  return Object.keys(board.hexes).reduce((best, name) => (away(name) < away(best) ? name : best));
}

/**
 * @param {Point} point
 * @returns {string} an SVG transform
 */
export const at = ({ x, y }) => `translate(${x} ${y})`;

/**
 * @param {Point} point
 * @returns {string} a CSS transform, which unlike an SVG one can be animated
 */
export const slidTo = ({ x, y }) => `translate(${x}px, ${y}px)`;

/**
 * @param {string} name
 * @param {number} salt
 * @returns {number} from 0 to 1, always the same for a name: what makes no two rocks alike
 */
export function quirk(name, salt) {
  const seed = [...name].reduce((sum, letter) => sum * 31 + letter.charCodeAt(0), salt);
  return Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;
}
