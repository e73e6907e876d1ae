// An event in words. It needs no DOM.
import { listed, nameOf, t, translated } from "../text.js";

/** @import { EventRole, EventView } from "../wire.js" */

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
  return t(inPlay(view).length > 0 ? "event.round_of" : "event.after", {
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
export const inPlay = ({ pairings }) => Object.values(pairings).filter(({ over }) => !over);

/**
 * @param {EventView} view
 * @param {Omit<EventRole, "type">} [role]
 * @returns {string} what this viewer is waiting for
 */
export function outlook(view, role) {
  const { entrants, order, played, draft } = view;
  /** @param {number[]} numbers */
  const names = (numbers) => listed(numbers.map((number) => nameOf(entrants[number])));
  if (view.status === "finished") {
    const first = order.filter((number) => entrants[number].place === 1);
    return played.length > 0 ? t("event.won", { names: names(first) }) : t("event.unplayed");
  }
  const count = inPlay(view).length;
  const others = count > 0 ? t("event.still_playing", { count }) : "";
  const { entrant = -1, table } = role ?? {};
  if (!entrants[entrant]) return others;
  if (table) return t("event.your_game");
  const { presence } = entrants[entrant];
  if (presence) return translated("event.you", presence);
  const next = played.length > 0 ? draft.findIndex((each) => each.includes(entrant)) : -1;
  if (next < 0) return others || t("event.you.in");
  const rivals = draft[next].filter((number) => number !== entrant);
  return t("event.your_next", { number: next + 1, names: names(rivals) });
}
