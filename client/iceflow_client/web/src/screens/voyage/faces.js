// The faces of the eight characters, each within 100 units around the origin.
import { html } from "../../base/html.js";

const [INK, WHITE] = ["#17293b", "#f7fbff"];

/** @type {(d: string, fill: string) => unknown} */
const shape = (d, fill) => html`<path d=${d} fill=${fill} />`;
/** @type {(d: string, fill: string) => unknown} a shape, and its mirror image */
const pair = (d, fill) => [
  shape(d, fill),
  html`<path d=${d} fill=${fill} transform="scale(-1 1)" />`,
];
/** @type {(x: number, y: number) => unknown} */
const eyes = (x, y) =>
  [-x, x].map(
    (cx) =>
      html`<circle cx=${cx} cy=${y} r="4" fill=${INK} stroke="none" />
        <circle cx=${cx + 1.3} cy=${y - 1.4} r="1.3" fill=${WHITE} stroke="none" />`,
  );
const HEAD = "M-34 4a34 32 0 1 1 68 0a34 32 0 1 1-68 0";
const WHALE = "M-35 12C-38-40 38-40 35 12C33 42-33 42-35 12";
const smile = () => shape("M-19 15q19 15 38 0", "none");

/** @type {Record<string, () => unknown>} */
const FACES = {
  Puffin: () => [
    shape(HEAD, "#27384a"),
    pair("M3-8C8-26 30-18 29 6C28 24 10 30 3 24z", WHITE),
    eyes(16, -2),
    shape("M0-8C14 0 13 22 0 38C-13 22-14 0 0-8", "#f0762b"),
    shape("M0-8q8 5 9 13q-9-5-18 0q1-8 9-13", "#ffd166"),
  ],
  Otter: () => [
    pair("M20-22a9 9 0 1 1 13 12z", "#7a5234"),
    shape(HEAD, "#96683f"),
    shape("M-25 16C-22-4 22-4 25 16C20 42-20 42-25 16", "#ecd9bc"),
    eyes(15, -7),
    shape("M-8 5q8-5 16 0q-2 8-8 9q-6-1-8-9", INK),
    pair("M0 14q2 9 11 6M18 12l22-3M18 17l21 4", "none"),
  ],
  Hare: () => [
    pair("M5-12C-2-52 28-56 22-8z", WHITE),
    pair("M11-18q-1-18 4-21q3 6 1 21z", "#f3b9c4"),
    shape("M-29 14a29 27 0 1 1 58 0a29 26 0 1 1-58 0", WHITE),
    eyes(13, 8),
    shape("M-5 17h10l-5 6z", "#e58a9d"),
    pair("M0 23q1 6 8 4M0 27v8h4v-7", "none"),
  ],
  Walrus: () => [
    shape(HEAD, "#b08268"),
    eyes(14, -10),
    pair("M8 18q0 18 6 28q6-14 5-28z", "#fff6dd"),
    pair("M0 4C10-4 28 4 26 15C23 26 4 25 0 16z", "#d9b69c"),
    shape("M-6 0h12l-6 8z", INK),
    pair("M11 11h.1M18 12h.1M14 17h.1", "none"),
  ],
  Fox: () => [
    pair("M10-20L34-42L36-4z", "#dfe9f2"),
    pair("M20-19l10-11l1 17z", "#8fa6bb"),
    shape("M0-25C22-25 32-12 41 10C26 16 14 38 0 38C-14 38-26 16-41 10C-32-12-22-25 0-25", WHITE),
    eyes(15, 2),
    pair("M8-5l15-3", "none"),
    shape("M-6 24h12l-6 8z", INK),
  ],
  Beluga: () => [shape(WHALE, WHITE), eyes(21, 4), smile(), shape("M-14-10q14-10 28 0", "none")],
  Narwhal: () => [
    shape(WHALE, "#8aa5bd"),
    shape("M-30 24q30-12 60 0C20 39-20 39-30 24", "#dfe9f2"),
    shape("M-5-6L0-50L5-6zM-4-14l7-4M-3-24l5-4", "#fff6dd"),
    eyes(18, 4),
    shape("M-10 13q10 7 20 0", "none"),
    pair("M17-13h.1M24-7h.1", "none"),
  ],
  Orca: () => [
    shape("M-10-22Q-4-40 10-48Q6-34 12-22z", "#27384a"),
    shape(WHALE, "#27384a"),
    shape("M-33 19q33-12 66 0C24 41-24 41-33 19", WHITE),
    pair("M9-1C10-14 26-19 29-9C30 2 16 8 9-1", WHITE),
    eyes(17, -4),
    shape("M-15 22q15 9 30 0", "none"),
  ],
};

/** @param {{ character: string }} props */
export const Face = ({ character }) =>
  html`<svg class="face" viewBox="-52 -54 104 104" aria-hidden="true">${FACES[character]()}</svg>`;
