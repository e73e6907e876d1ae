// An event in words. It needs no DOM.
import { listed, nameOf, t, translated } from "../../base/text.js";

/** @import { EventRole, EventView } from "../../net/wire.js" */

const MOST_NAMES = 8;

/**
 * @param {EventView} view
 * @param {number} index of a round that has begun
 */
export const roundName = ({ played }, index) =>
  played[index].final ? t("event.final") : t("event.round", { round: index + 1 });

/** @param {EventView} view */
export function stage(view) {
  const { status, played, rounds } = view;
  if (status !== "playing") return t(`event.${status}`);
  if (played[played.length - 1].final) return t("event.final");
  return t(stillPlaying(view) > 0 ? "event.round_of" : "event.after", {
    round: played.length,
    total: rounds,
  });
}

/** @param {EventView} view */
export function terms({ rounds, seats, final, round_seconds, start_at, status }) {
  return [
    t("event.terms", { rounds, seats }),
    round_seconds && t("event.terms.minutes", { minutes: Math.ceil(round_seconds / 60) }),
    final && t("event.terms.final"),
    start_at && status === "open" && t("event.terms.start_at", { count: start_at }),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {EventView} view */
const inPlay = ({ pairings }) => Object.values(pairings).filter(({ over }) => !over);

/**
 * @param {EventView} view
 * @returns {(entrant: number) => string | undefined} what each is doing, unless just waiting
 */
export function doing(view) {
  const playing = inPlay(view).flatMap(({ entrants }) => entrants);
  return (number) => {
    const { presence } = view.entrants[number];
    return presence !== "left" && playing.includes(number) ? "playing" : presence;
  };
}

/** @param {EventView} view */
const stillPlaying = (view) => inPlay(view).length + (view.unlisted_playing ?? 0);

/** @param {EventView} view */
export const entrantCount = ({ order, unlisted = 0 }) => order.length + unlisted;

/** @param {EventView} view */
export const anyScored = ({ entrants }) =>
  Object.values(entrants).some(({ points, final_place }) => points || final_place);

/**
 * @param {EventView} view
 * @returns {number[]} those who play the final, once it is next
 */
export function finalists({ played, pairings, draft, rounds }) {
  const latest = played[played.length - 1];
  if (latest?.final) return pairings[latest.tables[0]].entrants;
  return (played.length === rounds && draft[0]) || [];
}

/**
 * @param {EventView} view
 * @param {Omit<EventRole, "type">} [role]
 * @returns {string} what this viewer is waiting for
 */
export function outlook(view, role) {
  const { entrants, played, draft } = view;
  if (view.status === "finished") return played.length > 0 ? winners(view) : t("event.unplayed");
  const { entrant = -1, table } = role ?? {};
  const [own, inFinal, count] = [entrants[entrant], finalists(view), stillPlaying(view)];
  if (table) return t("event.your_game");
  if (own?.presence) return translated("event.you", own.presence);
  const next = played.length > 0 ? draft.findIndex((each) => each.includes(entrant)) : -1;
  if (next >= 0) {
    const rivals = draft[next].filter((number) => number !== entrant);
    const key = inFinal.length > 0 ? "event.your_final" : "event.your_next";
    return t(key, { number: next + 1, names: names(view, rivals) });
  }
  if (inFinal.length > 0 && !inFinal.includes(entrant)) {
    return t(own ? "event.you.not_in_final" : "event.finalists", { names: names(view, inFinal) });
  }
  return count > 0 ? t("event.still_playing", { count }) : own ? t("event.you.in") : "";
}

/**
 * @param {EventView} view
 * @returns {string} how any tie for the last seats of the final was broken
 */
export function tieBreak(view) {
  if (!view.tie) return "";
  const { entrants, through, by_games, by_lot } = view.tie;
  const how = by_games && by_lot ? "both" : by_games ? "games" : "lot";
  return t(`event.tie.${how}`, { names: names(view, entrants), through: names(view, through) });
}

/** @param {EventView} view */
function winners(view) {
  const first = view.order.filter((number) => view.entrants[number].place === 1);
  const inFinal = Object.values(view.entrants).filter((each) => each.final_place === 1).length;
  const key = ["event.won", "event.won.final", "event.won.drawn_final"][Math.min(inFinal, 2)];
  return t(key, { names: names(view, first) });
}

/** @type {(view: EventView, numbers: number[]) => string} */
function names({ entrants }, numbers) {
  const some = listed(numbers.slice(0, MOST_NAMES).map((number) => nameOf(entrants[number])));
  return numbers.length > MOST_NAMES ? t("event.and_others", { names: some }) : some;
}
