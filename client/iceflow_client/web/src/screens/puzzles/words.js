// What the server says of a puzzle, put into words.
import { nameOf, t, translated } from "../../base/text.js";
import { inWords } from "../../board/model/description.js";
import { instruction } from "../../table/history/narration.js";

/** @import { Attempt, Board, PlayedStep, Problem, Refutation, Seat, Streak } from "../../net/wire.js" */

/** @param {Problem} problem */
export const titleOf = ({ today, number }) =>
  t(today ? "puzzle.today" : number ? "puzzle.number" : "puzzle.missed", { number });

/** @param {Problem} problem */
export const gradeOf = ({ grade }) => translated("puzzle.grade", `${grade}`);

/** @param {Problem} problem */
export const goalOf = ({ goal }) => translated("puzzle.goal", goal);

/**
 * @param {Attempt} attempt one that is solved
 * @returns {string} what its idea was, and what it counts for
 */
export function solvedInWords({ idea, helped, daily, streak }) {
  const counted = helped ? t("puzzle.helped") : daily && streak ? streakInWords(streak) : "";
  return `${t(`puzzle.idea.${idea}`)} ${counted}`.trim();
}

/** @param {Streak} [streak] */
export const streakInWords = (streak) =>
  streak?.best
    ? t("puzzle.streak", { count: streak.days, best: streak.best })
    : t("puzzle.streak.none");

/**
 * @param {Board} board
 * @param {PlayedStep[]} steps
 * @param {number} [seat] whose steps are told
 */
export const lineInWords = (board, steps, seat) =>
  steps
    .filter((played) => played.seat === seat)
    .map((played) => instruction(board, played))
    .join(t("list.clause"));

/**
 * @param {Board} board
 * @param {Seat[]} seats
 * @param {Refutation} refutation
 */
export function refutationInWords(board, seats, { kind, line, seat, lacking = {} }) {
  if (translated("puzzle.refuted", kind) === kind) return "";
  const [{ to = "", cost = {} } = {}] = line?.steps ?? [];
  return t(`puzzle.refuted.${kind}`, {
    name: nameOf(seats[seat ?? 0]),
    steps: lineInWords(board, line?.steps ?? [], seat),
    to,
    cost: inWords(cost),
    lacking: inWords(lacking),
  });
}
