// The page's copy of one table, kept up by what the server sends. It needs no socket and no DOM.

/** @import { Board, Choice, Choices, PlayedStep, Reply, Snapshot, View } from "../wire.js" */

/**
 * @typedef {object} Replica
 * @property {number} seq
 * @property {Board} board
 * @property {View} view
 * @property {{ seats: number[], owner: boolean }} role
 * @property {PlayedStep[]} steps the game's first steps; until the gap is asked for, not all
 * @property {PlayedStep[]} latest the steps of the last diff, for animation
 * @property {Choices} [offer]
 */

/** @type {Choice[]} */
const NO_CHOICES = [];

/**
 * @param {Snapshot} snapshot
 * @param {Replica | null} earlier
 * @returns {Replica}
 */
export function fromSnapshot({ seq, board, view }, earlier) {
  const same = earlier?.view.code === view.code ? earlier : null;
  return {
    seq,
    board: same?.board ?? board,
    view,
    role: same?.role ?? { seats: [], owner: false },
    steps: same?.steps.slice(0, view.step_count) ?? [],
    latest: [],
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
    case "diff":
      if (reply.seq !== replica.seq + 1) return null;
      return {
        ...replica,
        seq: reply.seq,
        view: patch(view, reply.patch),
        steps: steps.length === view.step_count ? [...steps, ...reply.steps] : steps,
        latest: reply.steps,
      };
    case "steps":
      if (reply.table !== view.code || reply.after > steps.length) return replica;
      return { ...replica, steps: [...steps, ...reply.steps.slice(steps.length - reply.after)] };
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
export function choicesOf({ offer, view }) {
  return offer?.revision === view.revision ? offer.choices : NO_CHOICES;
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
