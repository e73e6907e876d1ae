// The page's copy of one table, kept up by what the server sends. It needs no socket and no DOM.
import { ended, NO_STORY, retold, stepped } from "./story.js";

/** @import { Board, ChatLine, Choice, Choices, News, PlayedStep, Rehearsal, Reply, Role, Snapshot, View } from "./wire.js" */

/**
 * @typedef {object} Replica
 * @property {number} seq
 * @property {Board} board
 * @property {View} view
 * @property {Omit<Role, "type">} role
 * @property {PlayedStep[]} steps the game's first steps; until the gap is asked for, not all
 * @property {PlayedStep[]} latest the steps of the last diff, for animation
 * @property {ChatLine[]} chat likewise not all, until the gap is asked for
 * @property {Choices} [offer]
 * @property {{ news: News[], said?: ChatLine }} [heard] with the last diff that had either
 * @property {object} edition another with each snapshot, after which commentary must be asked for
 * @property {import("./story.js").Story} story
 * @property {{ kind: string, seat?: number, number: number }[]} reactions the latest
 */

/** @type {Choice[]} */
const NO_CHOICES = [];
const CHAT_LINES = 200;
const REACTIONS = 24;

/**
 * @param {Snapshot} snapshot
 * @param {Replica | null} earlier
 * @param {boolean} [justOver] whether a result is news, though the game was never seen in play
 * @returns {Replica}
 */
export function fromSnapshot({ seq, board, view }, earlier, justOver = false) {
  const same = earlier?.view.code === view.code ? earlier : null;
  const story = {
    ...(same?.story ?? NO_STORY),
    stakes: undefined,
    deed: undefined,
    old: view.step_count,
  };
  const endsNow = view.result && (same ? !same.view.result : justOver);
  // Each undo that was missed may have put another step in the place of one.
  const sure = same ? same.steps.length - Math.abs((view.undos ?? 0) - (same.view.undos ?? 0)) : 0;
  return {
    seq,
    board: same?.view.game ? same.board : board,
    view,
    role: same ? within(same.role, view) : { seats: [], owner: false },
    // It is sent again, but a tap that came first would be lost.
    offer: same?.offer,
    steps: same?.steps.slice(0, Math.max(Math.min(sure, view.step_count), 0)) ?? [],
    latest: [],
    chat: same && same.view.chat_edition === view.chat_edition ? same.chat : [],
    edition: {},
    story: endsNow ? ended(story, view, Date.now()) : story,
    reactions: same?.reactions ?? [],
  };
}

/**
 * Empty seats go at the start, and the role that says who now sits where comes a moment later.
 * @param {Replica["role"]} role
 * @param {Replica["view"]} view
 */
function within(role, view) {
  const seats = role.seats.filter((seat) => seat < view.seats.length);
  return seats.length === role.seats.length ? role : { ...role, seats };
}

/**
 * @param {Rehearsal} rehearsal
 * @returns {Replica} as the first seat would see it
 */
export function fromRehearsal({ board, view, steps, choices }) {
  return {
    ...fromSnapshot({ type: "snapshot", seq: 0, board, view }, null),
    role: { seats: [0], owner: false },
    steps,
    latest: steps.slice(-1),
    offer: { type: "choices", revision: view.revision, choices },
  };
}

/**
 * @param {Replica} replica
 * @param {Reply} reply
 * @returns {Replica | null} null if a diff was missed, which only a snapshot can make up for
 */
export function applied(replica, reply) {
  const { steps, view } = replica;
  switch (reply.type) {
    case "diff": {
      if (reply.seq !== replica.seq + 1) return null;
      const next = patch(view, reply.patch);
      const added = steps.length === view.step_count ? reply.steps : [];
      const { said, news = [] } = reply;
      const chat = next.chat_edition === view.chat_edition ? replica.chat : [];
      const still = next.revision === view.revision;
      const story = still ? replica.story : stepped(replica.story, next, reply.steps);
      return {
        ...replica,
        seq: reply.seq,
        heard: said || news.length > 0 ? { news, said } : replica.heard,
        view: next,
        role: within(replica.role, next),
        story: next.result && !view.result ? ended(story, next, Date.now()) : story,
        steps: still ? steps : [...steps, ...added].slice(0, next.step_count),
        latest: still ? replica.latest : reply.steps,
        chat: said?.number === lastLine(replica) + 1 ? withLines(replica, [said]) : chat,
      };
    }
    case "chat":
      return reply.table === view.code
        ? { ...replica, chat: withLines(replica, reply.lines) }
        : replica;
    case "steps":
      if (reply.table !== view.code || reply.after > steps.length) return replica;
      return {
        ...replica,
        steps: [...steps, ...reply.steps.slice(steps.length - reply.after)].slice(
          0,
          view.step_count,
        ),
      };
    case "commentary":
      return reply.table === view.code
        ? { ...replica, story: retold(replica.story, reply, Date.now()) }
        : replica;
    case "reaction": {
      const { reactions } = replica;
      const latest = {
        kind: reply.kind,
        seat: reply.seat,
        number: (reactions[reactions.length - 1]?.number ?? 0) + 1,
      };
      return { ...replica, reactions: [...reactions, latest].slice(-REACTIONS) };
    }
    case "role":
      return { ...replica, role: reply };
    case "choices":
      return { ...replica, offer: reply };
    default:
      return replica;
  }
}

/**
 * @param {Replica} replica
 * @returns {Choice[]} every legal choice, while the decision is ours
 */
export function choicesOf({ offer, view, role }) {
  // A seat can be lost, and a game end, with no step.
  const seat = view.game?.decision?.seat ?? -1;
  const ours = role.seats.includes(seat) && !view.seats[seat].out;
  return ours && offer?.revision === view.revision ? offer.choices : NO_CHOICES;
}

/**
 * @param {Replica} replica
 * @param {string} intent
 * @param {number} [seat]
 * @returns the server's word that this viewer may, if it has given that
 */
export function permitFor({ role }, intent, seat) {
  return role.may?.find((permit) => permit.intent === intent && permit.seat === seat);
}

/** @param {Replica} replica */
export const lastLine = ({ chat }) => chat[chat.length - 1]?.number ?? 0;

/**
 * @param {Replica} replica
 * @param {ChatLine[]} lines
 */
function withLines(replica, lines) {
  const news = lines.filter(({ number }) => number > lastLine(replica));
  return [...replica.chat, ...news].slice(-CHAT_LINES);
}

/**
 * Apply a JSON Merge Patch (RFC 7386). What did not change keeps its identity.
 * @template T
 * @param {T} old
 * @param {unknown} changes
 * @returns {T}
 */
export function patch(old, changes) {
  if (!isMap(changes)) return /** @type {T} */ (changes);
  /** @type {Record<string, unknown>} */
  const merged = isMap(old) ? { ...old } : {};
  for (const [key, value] of Object.entries(changes)) {
    if (value === null) delete merged[key];
    else merged[key] = patch(merged[key], value);
  }
  return /** @type {T} */ (merged);
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
function isMap(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
