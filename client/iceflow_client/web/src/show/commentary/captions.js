// Moments and stakes in words, and the one thing to say of a table just now. It needs no DOM.
import { nameOf, t, translated } from "../../base/text.js";
import { onAir } from "../../net/story.js";
import { playerOf, ranked, resultInWords, worthTelling } from "../../table/history/narration.js";
import { swam } from "./cues.js";

/** @import { Replica } from "../../net/replica.js" */
/** @import { Moment, Stakes, View } from "../../net/wire.js" */

/**
 * @typedef {object} Caption
 * @property {string} text
 * @property {string} kind a moment's, or "result", "stakes", "hope", "threat", "play" or "turn"
 * @property {number} [seat] whom it is about
 * @property {number} weight how much it matters, up to 100
 */

const STAKES = /** @type {Record<string, { kind: string, weight: number }>} */ ({
  win: { kind: "stakes", weight: 90 },
  camp: { kind: "hope", weight: 40 },
});
const [FACING_A_BEAR, FOR_EACH_IN_CAMP] = [50, 10];

/**
 * @param {View} view
 * @param {Moment} moment
 * @returns {string} nothing, for a kind that only a newer page knows
 */
export function momentInWords(view, { kind, seat, step_count, rival, count, goal }) {
  const word = [`${kind}.${goal ?? count}`, kind].find((key) => translated("moment", key) !== key);
  if (!word) return "";
  /** @param {number} [who] */
  const name = (who) => playerOf(view, { step: "", seat: who }, step_count);
  return t(`moment.${word}`, { name: name(seat), rival: name(rival), count });
}

/** @type {(view: View, stakes: Stakes) => string} */
export const stakesInWords = ({ seats }, { goal, seat }) =>
  goal in STAKES ? t(`stakes.${goal}`, { name: nameOf(seats[seat]) }) : "";

/**
 * @param {Replica} table
 * @returns {Stakes | undefined} unless the decision has passed on since they were told
 */
export function stakesOf({ view, story: { stakes } }) {
  const stand = stakes && stakes.seat === view.game?.decision?.seat && stakes.goal in STAKES;
  return stand ? stakes : undefined;
}

/**
 * @param {Replica} table
 * @param {number} count of the steps that the board shows
 * @returns {Moment | undefined} the one to tell there, to whoever is looking back
 */
export function momentAt({ steps, story }, count) {
  /** @param {Moment} moment a missed way is best seen on the board as it then was */
  const here = ({ start, step_count, way }) =>
    (way && start === count) ||
    (start < count && count <= step_count && !steps.slice(count, step_count).some(worthTelling));
  return story.moments.filter(here).sort((one, other) => other.weight - one.weight)[0];
}

/** @type {(view: View, moment: Moment) => Caption} */
export const captionFor = (view, moment) => ({ ...moment, text: momentInWords(view, moment) });

/**
 * @param {Replica} table
 * @param {number} [now]
 * @returns {Caption} the result; or else a moment, the stakes, or the last thing that was done
 */
export function captionOf(table, now = Date.now()) {
  const { view, story } = table;
  const moment = onAir(story, now)?.moment;
  if (view.result) {
    const [first] = ranked(view);
    const alone = view.places?.filter((place) => place === 1).length === 1;
    const [text] = resultInWords(view);
    return { text, kind: "result", seat: alone ? first : undefined, weight: moment?.weight ?? 0 };
  }
  const stakes = stakesOf(table);
  // A bot that can win does so within two seconds, so that is not kept waiting for small news.
  const small = stakes?.goal === "win" && (moment?.weight ?? 0) < STAKES.win.weight;
  if (moment && !small && momentInWords(view, moment)) return captionFor(view, moment);
  if (stakes)
    return { text: stakesInWords(view, stakes), seat: stakes.seat, ...STAKES[stakes.goal] };
  const { seat = 0, at } = view.game?.decision ?? {};
  const name = nameOf(view.seats[seat]);
  if (at)
    return { text: t("caption.threat", { name }), kind: "threat", seat, weight: FACING_A_BEAR };
  return { ...play(table, seat), weight: FOR_EACH_IN_CAMP * mostInCamp(table) };
}

/** @type {(table: Replica, now: number) => number} up to 100 */
export const mattering = (table, now) => captionOf(table, now).weight;

/**
 * @param {Replica} table
 * @param {number} deciding
 */
function play({ board, view, story: { deed } }, deciding) {
  const kind = deed?.kind === "move" && swam(board, view.game, deed) ? "swim" : deed?.kind;
  const word = [kind ?? [], deed?.item ?? []].flat().join(".");
  const known = translated("caption", word) !== word;
  const seat = (known ? deed?.seat : undefined) ?? deciding;
  const text = t(`caption.${known ? word : "turn"}`, { name: nameOf(view.seats[seat]) });
  return { text, seat, kind: known ? "play" : "turn" };
}

/** @param {Replica} table */
function mostInCamp({ board, view }) {
  const teams = view.game?.explorers ?? [];
  return Math.max(
    0,
    ...teams.map((team) => team.filter((hex) => board.hexes[hex].kind === "camp").length),
  );
}
