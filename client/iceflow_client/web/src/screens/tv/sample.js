// The sample that a TV plays while people gather. The server's engine plays it. It needs no DOM.

/** @import { Scene } from "../../net/wire.js" */

/**
 * Each is a caption, and the steps that are played as it is told. Fishing takes the place of a
 * move, so it cannot share a turn with a bear: the rival's reply shows it.
 */
export const BEATS = [
  { topic: "goal", steps: [] },
  { topic: "drift", steps: ["drift F2 S"] },
  { topic: "move", steps: ["move F4 E5 D4 C4"] },
  { topic: "bear", steps: ["divert S"] },
  { topic: "flee", steps: ["move C6 D6"] },
  { topic: "rotate", steps: ["end", "rotate D6 cw"] },
  { topic: "fish", steps: ["fish"] },
  { topic: "win", steps: ["end", "move C4 B4 A4"] },
];
export const BEAT_MS = 6500;
/** The picture shows the rows from one of these hexes to the other. */
export const IN_SIGHT = ["A2", "B7"];

const POSITION = {
  turn: 0,
  floes: {
    F2: { id: 2, turned: 4 },
    C4: { id: 1, turned: 0 },
    B4: { id: 3, turned: 0 },
    C6: { id: 4, turned: 3 },
    D6: { id: 5, turned: 0 },
    G6: { id: 8, turned: 0 },
    H4: { id: 11, turned: 1 },
    I6: { id: 6, turned: 2 },
  },
  items: { C4: { bear: 1 }, G6: { rope: 1 }, I6: { fish: 1 } },
  explorers: [
    ["A3", "A7", "F2"],
    ["C6", "H4", "J6"],
  ],
  rucksacks: [
    { rope: 1, fish: 2 },
    { rope: 1, fish: 0 },
  ],
  discards: [],
};

/**
 * @param {number} beat
 * @returns {Scene} as that beat leaves it
 */
export const sceneAt = (beat) => ({
  players: ["1", "2"],
  position: POSITION,
  steps: BEATS.slice(0, beat + 1).flatMap(({ steps }) => steps),
  rules: 2,
  board: "chukchi",
});
