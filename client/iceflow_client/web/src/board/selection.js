// Narrows the server's choices down to one, tap by tap. It needs no DOM and knows no rule:
// a choice starts `at` a hex or nowhere, and goes `to` a hex or nowhere.

/** @import { Choice } from "../wire.js" */

/**
 * @typedef {object} Selection
 * @property {string} [origin] the hex whose choices are shown
 * @property {string} [target] the hex that is being considered for them
 * @property {number} turned how the floe in hand is held
 * @property {boolean} [fixed] whether the origin is the server's, and cannot be let go
 * @property {string[]} [walkers] where our explorers stand while one may yet move, even if none can
 * @property {string} [missed] the hex last tapped, if no choice goes there
 */

/** Their marks on the board say all there is to say, so one tap plays them. */
const PLAYED_AT_ONCE = ["station", "drift"];
/** There are too many of these for a button each until a target is picked. */
const PICKED_ON_THE_BOARD = ["station", "airlift", "place", "move", "flee"];

/**
 * @param {string} [origin] the hex that the decision is about, if it is about one
 * @param {string[]} [walkers]
 * @returns {Selection}
 */
export function freshSelection(origin, walkers) {
  return { origin, turned: 0, fixed: origin !== undefined, walkers };
}

/**
 * @param {Choice[]} choices
 * @param {Selection} selection
 * @returns {Choice[]} those that lead to a hex from the selection as it stands
 */
export function aimable(choices, { origin, turned }) {
  return choices.filter(
    (choice) =>
      choice.to && choice.at === origin && (choice.kind !== "place" || choice.turned === turned),
  );
}

/**
 * @param {Choice[]} choices
 * @param {Selection} selection
 * @returns {Choice[]} those to offer as buttons
 */
export function buttons(choices, selection) {
  const { origin, target } = selection;
  if (target) return aimable(choices, selection).filter((choice) => choice.to === target);
  return choices.filter(
    ({ at, kind }) =>
      !PICKED_ON_THE_BOARD.includes(kind) && (at === origin || (!origin && kind === "take")),
  );
}

/**
 * @param {Choice[]} choices
 * @param {Selection} selection
 * @returns {Set<string | undefined>} the hexes on which a tap leads on
 */
export function inviting(choices, selection) {
  const aims = aimable(choices, selection).map((choice) => choice.to);
  return new Set(aims.length || selection.origin ? aims : choices.map((choice) => choice.at));
}

/**
 * @param {Choice[]} choices
 * @param {Selection} selection
 * @param {string} hex
 * @returns {{ selection: Selection, play?: Choice }}
 */
export function tap(choices, selection, hex) {
  const [first, ...others] = aimable(choices, selection).filter((choice) => choice.to === hex);
  if (!first) return { selection: tappedElsewhere(choices, selection, hex) };
  const again = hex === selection.target;
  if (first.kind === "place" && again) return { selection: spun(selection, 1) };
  const plain = others.length === 0 && !first.airlift;
  if (plain && (again || PLAYED_AT_ONCE.includes(first.kind))) return { selection, play: first };
  return { selection: { ...selection, target: hex, missed: undefined } };
}

/**
 * @param {Selection} selection
 * @param {number} sixths of a full turn, clockwise
 * @returns {Selection}
 */
export function spun(selection, sixths) {
  return { ...selection, turned: (selection.turned + sixths + 6) % 6, missed: undefined };
}

/**
 * @param {Selection} selection
 * @returns {Selection}
 */
export function cleared({ origin, turned, fixed, walkers }) {
  return { origin: fixed ? origin : undefined, turned, fixed, walkers };
}

/**
 * With an explorer picked, a floe out of reach is first a miss, and only then a floe to pick.
 * @param {Choice[]} choices
 * @param {Selection} selection
 * @param {string} hex
 * @returns {Selection}
 */
function tappedElsewhere(choices, selection, hex) {
  const { origin, fixed, missed, walkers } = selection;
  if (hex === origin) return cleared(selection);
  /** @param {string} [from] */
  const walks = (from = "") =>
    walkers?.includes(from) || choices.some(({ at, kind }) => at === from && kind === "move");
  const wanted = !walks(origin) || walks(hex) || hex === missed;
  if (!fixed && wanted && choices.some(({ at }) => at === hex))
    return { origin: hex, turned: 0, walkers };
  return { ...selection, target: undefined, missed: hex };
}
