// The set positions of the tutorial and of the rules page. The server's engine plays them.
import { t } from "../../base/text.js";

/** @import { Choice, Scene } from "../../net/wire.js" */

/**
 * @typedef {object} Lesson
 * @property {Record<string, [number, number]>} floes each one's number, and how it is turned
 * @property {object} [items]
 * @property {string[]} ours
 * @property {string[]} [theirs]
 * @property {object} [rucksack]
 * @property {Partial<Choice>[]} goals for each step, what the choices on offer must match
 */

/** The positions are made for these, whatever else a server comes to offer. */
const PLAYED_BY = { rules: 2, board: "chukchi" };

/** @satisfies {Record<string, Lesson>} */
export const LESSONS = {
  drift: {
    floes: { I7: [1, 0], H4: [2, 2], G4: [3, 2] },
    items: { G4: { rope: 1 } },
    ours: ["J3", "J4", "J8"],
    goals: [{ kind: "drift", at: "I7" }, { kind: "move", at: "J4", to: "I5" }, { kind: "end" }],
  },
  rope: {
    floes: { I5: [1, 0], H4: [2, 2], G4: [3, 2] },
    items: { G4: { rope: 1 } },
    ours: ["I5", "J3", "J8"],
    rucksack: { rope: 1 },
    goals: [{ kind: "rotate", at: "G4" }, { kind: "move", at: "I5", to: "G4" }, { kind: "take" }],
  },
  swim: {
    floes: { I5: [1, 0], H4: [2, 2], G4: [3, 1], D4: [4, 0] },
    items: { E5: { fish: 1 }, I5: { rope: 1 }, D4: { bear: 1 } },
    ours: ["G4", "J3", "J8"],
    goals: [
      { kind: "move", at: "G4", to: "E5" },
      { kind: "take" },
      { kind: "draw" },
      { kind: "place" },
    ],
  },
  toll: {
    floes: { D4: [1, 0], C4: [4, 0], D7: [5, 2], G4: [3, 1] },
    items: { D4: { bear: 1 } },
    ours: ["E5", "J3", "J8"],
    theirs: ["D7", "J2", "J7"],
    goals: [{ kind: "move", at: "E5", to: "C4" }],
  },
  bear: {
    floes: { D4: [4, 0], F3: [11, 0], D7: [5, 2], G4: [3, 1] },
    items: { D4: { bear: 1 } },
    ours: ["E5", "J3", "J8"],
    theirs: ["D7", "J2", "J7"],
    goals: [{ kind: "move", at: "E5", to: "D4" }, { kind: "divert" }],
  },
  camp: {
    floes: { B2: [1, 0], C6: [8, 1], D7: [5, 2] },
    ours: ["A3", "A7", "B2"],
    theirs: ["A8", "C6", "D7"],
    goals: [
      { kind: "drift", at: "B2" },
      { kind: "move", at: "B4", to: "A4" },
    ],
  },
};

/**
 * @param {Lesson} lesson
 * @param {string[]} steps
 * @returns {Scene}
 */
export function sceneOf(lesson, steps) {
  const {
    floes,
    items = {},
    ours,
    theirs = ["J2", "J6", "J7"],
    rucksack = { rope: 1, fish: 1 },
  } = lesson;
  const position = {
    turn: 0,
    floes: Object.fromEntries(
      Object.entries(floes).map(([hex, [id, turned]]) => [hex, { id, turned }]),
    ),
    items,
    explorers: [ours, theirs],
    rucksacks: [
      { rope: 0, fish: 0, ...rucksack },
      { rope: 1, fish: 1 },
    ],
    discards: [],
  };
  return { players: [t("name.default"), t("tutorial.rival")], position, steps, ...PLAYED_BY };
}

/**
 * @param {Choice[]} choices
 * @param {Partial<Choice>} [goal]
 */
export function towards(choices, goal) {
  const wanted = /** @type {[keyof Choice, unknown][]} */ (Object.entries(goal ?? {}));
  const asked = choices.filter((choice) => wanted.every(([key, value]) => choice[key] === value));
  // A lesson does not warn against what it asks for: its rival never sends a bear.
  return goal ? asked.map((choice) => ({ ...choice, exposed: undefined })) : [];
}
