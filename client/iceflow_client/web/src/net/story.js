// What the server has said of a game, and which moment is on the air when. It needs no DOM.

/** @import { Award, Commentary, Moment, PlayedStep, Stakes, View } from "./wire.js" */

/** @typedef {{ moment: Moment, from: number, until: number }} Slot in the page's milliseconds */
/**
 * @typedef {object} Story
 * @property {Moment[]} moments
 * @property {Slot[]} slots for the latest of them, one after another
 * @property {number} old how many steps are no news, so that their moments are not aired
 * @property {PlayedStep} [deed] the last step that showed on the board
 * @property {Stakes} [stakes]
 * @property {number} [leader]
 * @property {Moment[]} best
 * @property {string[][]} journeys
 * @property {Award[]} awards by seat
 */

/** @type {Story} */
export const NO_STORY = { moments: [], slots: [], old: 0, best: [], journeys: [], awards: [] };

const AIR_MS = 3200;
/** A way has to be followed with the eye. */
const WAY_MS = 6000;
/** The winning walk is seen out before the podium has its moment. */
const ENDING_MS = 9000;
/** What a moment keeps of the air when another is waiting. */
const LEAST_MS = 1800;
/** With more waiting, they would be told long after the board had moved on. */
const MOST_WAITING = 2;

/**
 * @param {Story} story
 * @param {Commentary} commentary
 * @param {number} now
 * @returns {Story}
 */
export function retold(story, commentary, now) {
  const { kept, step_count, stakes, leader, best = [], journeys = [], awards = [] } = commentary;
  const moments = [...story.moments.slice(0, kept), ...commentary.moments];
  const news = commentary.moments.filter((moment) => moment.step_count > story.old);
  return {
    ...story,
    ...{ moments, stakes, leader, journeys, awards },
    slots: news.length > 0 ? scheduled(story.slots, news, now) : story.slots,
    old: Math.max(story.old, step_count),
    best: best.map((index) => moments[index]),
  };
}

/**
 * @param {Story} story
 * @param {View} view after a step or an undo
 * @param {PlayedStep[]} steps
 * @returns {Story}
 */
export function stepped(story, { step_count, options }, steps) {
  const shows = steps.filter(({ kind, seat }) => seat !== undefined && kind !== "end").pop();
  const dealt = options.quick_start && steps.some(({ kind }) => kind === "station");
  return {
    ...story,
    slots: story.slots.filter(({ moment }) => moment.step_count <= step_count),
    old: Math.min(story.old, step_count),
    deed: steps.length === 0 || dealt ? undefined : (shows ?? story.deed),
  };
}

/**
 * The end is a moment too, which needs no commentary and which only the winning move replaces.
 * @param {Story} story
 * @param {View} view
 * @param {number} now
 * @returns {Story}
 */
export function ended(story, { step_count, result }, now) {
  const seat = result?.winner ?? 0;
  const moment = { kind: "result", seat, step_count, start: step_count, weight: 100 };
  return { ...story, slots: [{ moment, from: now, until: now + ENDING_MS }] };
}

/** @type {(story: Story, now: number) => Slot | undefined} */
export const onAir = ({ slots }, now) =>
  slots.find(({ from, until }) => from <= now && now < until);

/**
 * @param {Slot[]} slots
 * @param {Moment[]} news
 * @param {number} now
 * @returns {Slot[]}
 */
function scheduled(slots, news, now) {
  const win = news.find(({ kind }) => kind === "win");
  if (win) return [{ moment: win, from: now, until: now + ENDING_MS }];
  if (slots.some(({ moment }) => moment.kind === "result")) return slots;
  const waiting = [...slots.flatMap(({ moment, from }) => (from > now ? moment : [])), ...news];
  const weightiest = [...waiting].sort((one, other) => other.weight - one.weight);
  const queue = waiting.filter((moment) => weightiest.indexOf(moment) < MOST_WAITING);

  const made = slots
    .filter(({ from, until }) => from <= now && now < until)
    .map((slot) => ({ ...slot, until: Math.max(now, slot.from + length(slot.moment, true)) }));
  queue.forEach((moment, index) => {
    const from = made[made.length - 1]?.until ?? now;
    made.push({ moment, from, until: from + length(moment, index < queue.length - 1) });
  });
  return made;
}

/** @type {(moment: Moment, hurried: boolean) => number} */
const length = ({ way }, hurried) =>
  way ? WAY_MS / (hurried ? 2 : 1) : hurried ? LEAST_MS : AIR_MS;
