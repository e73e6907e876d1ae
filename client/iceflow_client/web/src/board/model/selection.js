// Narrows the server's choices down to one, tap by tap. It needs no DOM and knows no rule:
// a choice starts `at` a hex or nowhere, and goes `to` a hex or nowhere.
import { headway } from "./headway.js";

/** @import { Choice, Game } from "../../net/wire.js" */

/**
 * @typedef {object} Selection
 * @property {string} [origin] the hex whose choices are shown
 * @property {string} [target] the hex that is being considered for them
 * @property {"floe" | "explorer"} [half] which of the two is picked, where the origin has both
 * @property {boolean} [switched] whether the other half has been shown already
 * @property {string[]} [leading] the floes that are marked as worth moving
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
const STEERINGS = ["drift", "rotate", "recycle"];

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
export function aimable(choices, { origin, turned, half }) {
  return ofHalf(choices, half).filter(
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
  const here = ofHalf(choices, selection.half).filter(
    ({ at, kind }) =>
      !PICKED_ON_THE_BOARD.includes(kind) && (at === origin || (!origin && kind === "take")),
  );
  // One button for each kind of item. To take it from another place, pick the explorer there.
  /** @param {Choice} choice */
  const deed = ({ step, kind, gain = {} }) =>
    kind === "take" ? `take ${Object.keys(gain)}` : step;
  return here.filter((choice, index) => here.map(deed).indexOf(deed(choice)) === index);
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
 * A ridden floe shows one thing at a time: first its rider, unless the floe has more to offer.
 * @param {Choice[]} choices
 * @param {Selection} selection
 * @param {string} origin
 * @returns {Selection}
 */
export function picked(choices, selection, origin) {
  const here = choices.filter(({ at }) => at === origin);
  const both = walks(choices, selection, origin) && ofHalf(here, "floe").length > 0;
  const useful = here.some((choice) => choice.kind === "move" && headway(choice) !== "back");
  const half = useful && !selection.leading?.includes(origin) ? "explorer" : "floe";
  return { ...cleared(selection), origin, half: both ? half : undefined };
}

/**
 * @param {Selection} selection
 * @returns {Selection} of the floe in place of its rider, or the other way round
 */
export function switched(selection) {
  const half = selection.half === "floe" ? "explorer" : "floe";
  return { ...cleared(selection), origin: selection.origin, half, switched: true };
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
export function cleared({ origin, turned, fixed, walkers, final }) {
  return { origin: fixed ? origin : undefined, turned, fixed, walkers, final };
}

/**
 * Taps on one hex go through the explorers there, from the viewer's own, then the floe, and then let go.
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
  if (shown && shown.seat === undefined) return undefined;
  const seat = seats[seats.indexOf(shown?.seat ?? -1) + 1];
  return seat !== undefined || at in floes ? { at, seat } : undefined;
}

/**
 * With an explorer picked, a floe out of reach is first a miss, and only then a floe to pick.
 * @param {Choice[]} choices
 * @param {Selection} selection
 * @param {string} hex
 * @returns {Selection}
 */
function tappedElsewhere(choices, selection, hex) {
  const { origin, half, fixed, missed } = selection;
  if (hex === origin) return half && !selection.switched ? switched(selection) : cleared(selection);
  const [walker, walking] = [hex, half === "floe" ? "" : origin].map((at) =>
    walks(choices, selection, at),
  );
  const wanted = !walking || walker || hex === missed;
  if (!fixed && wanted && (walker || choices.some(({ at }) => at === hex)))
    return picked(choices, selection, hex);
  return { ...selection, target: undefined, missed: hex };
}

/** @type {(choices: Choice[], selection: Selection, from?: string) => boolean} */
const walks = (choices, { walkers = [] }, from = "") =>
  walkers.includes(from) || choices.some(({ at, kind }) => at === from && kind === "move");

/** @type {(choices: Choice[], half: Selection["half"]) => Choice[]} */
const ofHalf = (choices, half) =>
  half ? choices.filter(({ kind }) => STEERINGS.includes(kind) === (half === "floe")) : choices;
