// A step that has been played, taken apart and put into words.
import { nameOf, t } from "../text.js";

/** @import { Choice, PlayedStep, View } from "../wire.js" */
/** @typedef {Choice & { item?: string }} Told */

/** The steps that the next one tells of well enough. */
const UNTOLD = /^(floe|card|draw|end)\b/;
/** What the words after a step's verb stand for. */
const WORDS = /** @type {Record<string, string[]>} */ ({
  station: ["to"],
  place: ["to"],
  drift: ["at", "side"],
  recycle: ["at", "side"],
  rotate: ["at", "spin"],
  take: ["at", "item"],
  divert: ["side"],
});
const MOST_RECENT = 24;

/** @param {PlayedStep} played */
export const worthTelling = ({ step }) => !UNTOLD.test(step);

/**
 * @param {PlayedStep} played
 * @returns {Told}
 */
export function told(played) {
  const [kind, ...words] = played.step.split(" ");
  if (kind === "move") return { kind, at: words[0], to: words.at(-1), path: words, ...played };
  const named = Object.fromEntries((WORDS[kind] ?? []).map((name, index) => [name, words[index]]));
  const { at, to, ...rest } = { kind, ...named, ...played };
  const travels = at && (to || "side" in named);
  return { ...rest, at, to, path: travels ? [at, to ?? []].flat() : undefined };
}

/**
 * @param {PlayedStep} played
 * @returns {string} what its player did, without the name
 */
export function deed(played) {
  const { kind, at, to, side, spin, item } = told(played);
  const variant = spin ?? item ?? (side && !to ? "off" : undefined);
  return t(variant ? `step.${kind}.${variant}` : `step.${kind}`, { at, to });
}

/**
 * @param {View} view
 * @param {PlayedStep} played
 */
export const sentence = (view, played) => `${nameOf(view.seats[played.seat ?? 0])} ${deed(played)}`;

/**
 * @param {PlayedStep[]} steps
 * @param {number} [viewer] a seat
 * @returns {number} how many of them the viewer has surely seen: all up to their own last, or
 *   for a spectator all before the last player's
 */
export function seenBy(steps, viewer) {
  const last = steps.findLast(worthTelling)?.seat;
  /** @param {PlayedStep} played */
  const seen = ({ seat }) => (viewer === undefined ? (seat ?? last) !== last : seat === viewer);
  return Math.max(steps.findLastIndex(seen) + 1, steps.length - MOST_RECENT);
}
