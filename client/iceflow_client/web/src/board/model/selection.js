// Narrows the server's choices down to one, tap by tap. It needs no DOM and knows no rule:
// a choice starts `at` a hex or nowhere, and goes `to` a hex or nowhere.

/** @import { Choice, Game } from "../../net/wire.js" */

/**
 * @typedef {object} Selection
 * @property {string} [origin] the hex whose choices are shown
 * @property {string} [target] the hex that is being considered for them
 * @property {number} turned how the floe in hand is held
 * @property {boolean} [fixed] whether the origin is the server's, and cannot be let go
 * @property {string[]} [walkers] where our explorers stand while one may yet move, even if none can
 * @property {boolean} [final] whether this is another's turn, in which nothing can be undone
 * @property {string} [missed] the hex last tapped, if no choice goes there
 */
/**
 * @typedef {object} Look what is only being looked at, and cannot be played
 * @property {string} at
 * @property {number} [seat] whose explorer there, if it is not just the floe
 * @property {string} [target] the place whose way is shown
 */

/**
 * Undo takes these back, or for a station nothing is at stake, so one tap plays them.
 * A diversion is not among them: whoever the bear reaches answers, and that ends undoing.
 */
const PLAYED_AT_ONCE = ["station", "drift", "move", "flee"];
/** There are too many of these for a button each until a target is picked. */
const PICKED_ON_THE_BOARD = ["station", "airlift", "place", "move", "flee"];
/** With more to take than this, the row has no room, and the explorer is picked first. */
const MOST_TAKES = 3;

/**
 * @param {Game} game
 * @param {string[]} walkers
 * @returns {Selection}
 */
export function freshSelection({ decision, turn }, walkers) {
  const origin = decision?.at;
  const fixed = origin !== undefined;
  return { origin, turned: 0, fixed, walkers, final: fixed && decision?.seat !== turn };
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
  const few = choices.filter(({ kind }) => kind === "take").length <= MOST_TAKES;
  return choices.filter(
    ({ at, kind }) =>
      !PICKED_ON_THE_BOARD.includes(kind) && (at === origin || (!origin && kind === "take" && few)),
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
 * A piece that is dropped on a hex has been picked, and that hex tapped.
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
  const harmless = PLAYED_AT_ONCE.includes(first.kind) && !first.exposed && !selection.final;
  if (others.length === 0 && !first.airlift && (again || harmless))
    return { selection, play: first };
  return { selection: { ...selection, target: hex, missed: undefined } };
}

/**
 * @param {Selection} selection
 * @param {string} origin
 * @returns {Selection}
 */
export const picked = (selection, origin) => ({ ...cleared(selection), origin });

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
export function cleared({ origin, turned, fixed, walkers, final }) {
  return { origin: fixed ? origin : undefined, turned, fixed, walkers, final };
}

/**
 * Taps on one hex go through the explorers there, from the viewer's own, and then let go.
 * @param {Pick<Game, "explorers" | "floes">} game
 * @param {string} at
 * @param {number} viewer a seat
 * @param {{ seat?: number }} [shown] what the last tap there showed
 * @returns {Look | undefined}
 */
export function nextLook({ explorers, floes }, at, viewer, shown) {
  const seats = explorers
    .map((_, later) => (viewer + later) % explorers.length)
    .filter((seat) => explorers[seat].includes(at));
  const seat = seats[shown ? seats.indexOf(shown.seat ?? -1) + 1 : 0];
  return seat !== undefined || (!shown && at in floes) ? { at, seat } : undefined;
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
  if (!fixed && wanted && (walks(hex) || choices.some(({ at }) => at === hex)))
    return picked(selection, hex);
  return { ...selection, target: undefined, missed: hex };
}
