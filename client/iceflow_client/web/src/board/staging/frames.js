// What a scene is made of: drawings, each with its poses through time. It needs no DOM.
import { createContext, h } from "preact";
import { useContext } from "preact/hooks";

/**
 * @typedef {object} Frame a pose at `ms` into the scene. What it leaves out stays as it was
 * @property {number} ms
 * @property {number} [x]
 * @property {number} [y]
 * @property {number} [turn] in degrees
 * @property {number} [size]
 * @property {number} [wide] a further scale across, which is negative to face the other way
 * @property {number} [tall]
 * @property {number} [opacity]
 * @property {string} [easing] of the way to the next frame
 */
/**
 * @typedef {object} Scene
 * @property {number} ms
 * @property {string[]} hexes it waits for earlier scenes on any of these
 * @property {number} [patience] how long it will wait, which those scenes hurry to fit
 * @property {string[]} [replaces] the pieces that are hidden while their doubles act
 * @property {boolean} [covers] whether it hides some of the board
 * @property {unknown} [under] drawn on the ice, beneath the explorers
 * @property {unknown} [over]
 */
/** @typedef {(element: Element, frames: Frame[], piece?: string) => void} Cue */

export const EASED = "ease-in-out";
const AT_REST = { x: 0, y: 0, turn: 0, size: 1, wide: 1, tall: 1, opacity: 1 };

/** The director's way to set a drawing going. */
export const Cues = createContext(/** @type {Cue} */ (() => {}));

/** @type {(frames: Frame[], ...drawings: any[]) => unknown} */
export const moving = (frames, ...drawings) => h(Moving, { frames }, ...drawings);

/** @type {(piece: string, frames: Frame[], ...drawings: any[]) => unknown} a piece's stand-in */
export const double = (piece, frames, ...drawings) => h(Moving, { frames, piece }, ...drawings);

/** @param {{ frames: Frame[], piece?: string, children?: any }} props */
function Moving({ frames, piece, children }) {
  const cue = useContext(Cues);
  /** @param {Element | null} element */
  const ref = (element) => void (element && cue(element, frames, piece));
  return h("g", { ref }, children);
}

/**
 * @param {Frame[]} frames in order of time
 * @param {number} total the scene's length
 * @returns {Keyframe[]} for all of it, so that one clock can hurry or stop a whole scene
 */
export function keyframes(frames, total) {
  let pose = AT_REST;
  return [{ ...frames[0], ms: 0 }, ...frames, { ms: total }].map(({ ms, easing, ...changes }) => {
    const { x, y, turn, size, wide, tall, opacity } = (pose = { ...pose, ...changes });
    return {
      offset: Math.min(ms / total, 1),
      easing: easing ?? "linear",
      opacity,
      transform: `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${size * wide}, ${size * tall})`,
    };
  });
}

/** @type {(from: number, until: number, fade?: number) => Frame[]} seen only between two times */
export const between = (from, until, fade = 120) => [
  { ms: from, opacity: 0 },
  { ms: from + fade, opacity: 1 },
  { ms: Math.max(until - fade, from + fade) },
  { ms: Math.max(until, from + fade), opacity: 0 },
];

/** @typedef {import("../model/geometry.js").Point} Point */

/** @type {(from: Point, to: Point, share: number) => Point} */
export const partWay = (from, to, share) => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/** @type {(from: Point, to: Point) => number} */
export const distance = (from, to) => Math.hypot(to.x - from.x, to.y - from.y);

/** @type {(from: Point, to: Point) => number} in degrees clockwise from east */
export const slope = (from, to) => (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;

/** @type {(from: Point, to: Point, start: number, ms: number) => Frame[]} a tumbling throw */
export const arc = (from, to, start, ms) =>
  [0, 0.2, 0.4, 0.6, 0.8, 1].map((share) => {
    const { x, y } = partWay(from, to, share);
    return { ms: start + ms * share, x, y: y - 170 * share * (1 - share), turn: 360 * share };
  });
