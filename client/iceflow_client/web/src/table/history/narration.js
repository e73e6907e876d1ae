// What the server says has happened, put into words.
import { listed, nameOf, t, translated } from "../../base/text.js";
import { floeInWords, inWords } from "../../board/model/description.js";

/** @import { Board, News, PlayedStep, View } from "../../net/wire.js" */

/** The steps that the next one tells of well enough. */
const UNTOLD = ["floe", "card", "draw", "end"];
const SETTING_UP = ["station", "floe", "card", "place"];
const MOST_RECENT = 24;

/** @param {PlayedStep} played */
export const worthTelling = ({ kind = "" }) => !UNTOLD.includes(kind);

/**
 * @param {View} view
 * @param {PlayedStep[]} steps from the first
 * @returns {number} how many of them a quick start took, for which no player has the credit
 */
export function dealt({ options }, steps) {
  if (!options.quick_start) return 0;
  const first = steps.findIndex(({ kind = "" }) => !SETTING_UP.includes(kind));
  return first < 0 ? steps.length : first;
}

/**
 * @param {View} view
 * @param {PlayedStep[]} steps from the first
 * @param {number} seen how many of them are no news
 * @returns {string} the rest, in a sentence for each player
 */
export function lastTurnInWords(view, steps, seen) {
  const first = Math.max(seen, dealt(view, steps));
  /** @type {{ name: string, deeds: string }[]} */
  const turns = [];
  steps.slice(first).forEach((played, index) => {
    if (!worthTelling(played)) return;
    const [name, last] = [playerOf(view, played, first + index + 1), turns[turns.length - 1]];
    if (last?.name === name)
      last.deeds = t("step.then", { first: last.deeds, second: deed(played) });
    else turns.push({ name, deeds: deed(played) });
  });
  return turns.map((turn) => t("step.sentence", turn)).join(" ");
}

/**
 * @param {"step" | "advise"} family
 * @param {PlayedStep} played
 * @param {Record<string, string>} [more]
 */
function worded(family, { kind, at, to, side, spin, item, cost }, more) {
  const variant = spin ?? item ?? (side && !to ? "off" : undefined);
  const text = t([family, kind, variant ?? []].flat().join("."), { at, to, ...more });
  return cost ? t("step.paying", { step: text, cost: inWords(cost) }) : text;
}

/**
 * @param {PlayedStep} played
 * @returns {string} what its player did, without the name
 */
export const deed = (played) => worded("step", played);

/**
 * @param {Board} board
 * @param {PlayedStep} played
 * @param {number} [id] of the floe in hand
 * @returns {string} what to do
 */
export function instruction(board, played, id) {
  const floe = id ? floeInWords(board, { id, turned: played.turned ?? 0 }) : "";
  return worded("advise", played, { floe });
}

/**
 * @param {View} view
 * @param {PlayedStep} played
 * @param {number} count of the steps up to it: those before a game was played on from were others'
 */
export function playerOf({ origin, seats }, { seat = 0 }, count) {
  return nameOf((origin && count <= origin.step_count ? origin.seats : seats)[seat]);
}

/**
 * @param {View} view
 * @param {News} news
 */
export function newsInWords(view, { kind, who }) {
  const text =
    translated("news", kind) === kind ? "" : t(`news.${kind}`, { name: who && nameOf(who) });
  return kind === "starts" && view.votes ? `${tally(view)} ${text}` : text;
}

/** @param {View} view */
export function tally({ seats, votes = [] }) {
  const counts = seats.flatMap((seat, number) =>
    seat.level ? [] : `${nameOf(seat)} ${votes[number]}`,
  );
  return votes.some(Boolean) ? t("vote.tally", { votes: listed(counts) }) : t("vote.none");
}

/**
 * @param {View} view
 * @returns {[string, string]} how its game ended, and why
 */
export function resultInWords(view) {
  const { result, seats } = view;
  const { reason = "", winner } = result ?? {};
  if (reason === "unfinished" || reason === "closed") return [t(`result.${reason}`), ""];
  const exits = seats.flatMap((seat) =>
    seat.out ? t(`news.${seat.out}`, { name: nameOf(seat) }) : [],
  );
  const why = (reason === "last_seat" && exits.join(" ")) || translated("result", reason);
  const byPosition = `${why} ${t("result.by_position")}`;
  if (winner !== undefined) {
    const won = t("prompt.won", { name: nameOf(seats[winner]) });
    return [won, reason === "as_it_stood" ? byPosition : why];
  }
  const first = seats.filter((_, seat) => view.places?.[seat] === 1);
  const level = seats.every((seat) => seat.out || first.includes(seat));
  if (!view.places || (level && reason === "agreed")) return [t("prompt.drawn"), why];
  return [t("result.first", { count: first.length, names: listed(first.map(nameOf)) }), byPosition];
}

/**
 * @param {View} view
 * @returns {number[]} the seats from first place to last; none, if its game has no places
 */
export function ranked({ places = [], result }) {
  const seats = result?.reason === "closed" ? [] : places.map((_, seat) => seat);
  return seats.sort((one, other) => places[one] - places[other]);
}

/**
 * @param {PlayedStep[]} steps
 * @param {number} [viewer] a seat
 * @returns {number} how many of them the viewer has surely seen: all up to their own last, or
 *   for a spectator all before the last player's
 */
export function seenBy(steps, viewer) {
  const recent = steps.slice(-MOST_RECENT).reverse();
  const last = recent.find(worthTelling)?.seat;
  /** @param {PlayedStep} played */
  const seen = ({ seat }) => (viewer === undefined ? (seat ?? last) !== last : seat === viewer);
  const unseen = recent.findIndex(seen);
  return steps.length - (unseen < 0 ? recent.length : unseen);
}

/**
 * @param {View} view
 * @returns {string} whether its game is rated, and if not why
 */
export function ratingInWords({ unrated, rated = [], seats }) {
  if (unrated) return translated("unrated", unrated);
  const others = seats.filter((seat, number) => seat.name && !rated.includes(number));
  return others.length > 0
    ? t("rated.except", { names: listed(others.map(nameOf)) })
    : t("rated.all");
}
