// Line drawings for buttons, in the colour of the text around them.
import { html } from "../base/html.js";

const PATHS = {
  arrow: "M0 8V-8M-6-2l6-6 6 6",
  back: "M3-8l-8 8 8 8",
  next: "M-3-8l8 8-8 8",
  first: "M7-8l-8 8 8 8M-7-8V8",
  last: "M-7-8l8 8-8 8M7-8V8",
  play: "M-5-8 8 0-5 8z",
  pause: "M-4-8V8M4-8V8",
  cw: "M7 4A8 8 0 1 1 7-4M8-10v7H1",
  ccw: "M-7 4A8 8 0 1 0-7-4M-8-10v7h7",
  undo: "M-4-9l-5 5 5 5M-9-4H3A6 6 0 0 1 3 8h-6",
  close: "M-7-7 7 7M7-7-7 7",
  done: "M-8 0l6 6L8-6",
  menu: "M-8-7H8M-8 0H8M-8 7H8",
  help: "M-5-4a5 5 0 1 1 7 4.5Q0 1.5 0 4M0 9v.1",
  eye: "M-10 0Q0-13 10 0 0 13-10 0zM0 0v.1",
  chat: "M-9-8H9V5H0l-5 5V5h-4z",
  heart: "M0 9C-15-1-8-13 0-5 8-13 15-1 0 9z",
  sound: "M-10-3h4l5-5V8l-5-5h-4zM3-3q3 3 0 6M6-7q7 7 0 14",
  silence: "M-10-3h4l5-5V8l-5-5h-4zM4-3l6 6M10-3 4 3",
  magnify: "M-9-2a7 7 0 1 0 14 0 7 7 0 1 0-14 0M4 4l6 6M-5-2h6M-2-5v6",
  shrink: "M-9-2a7 7 0 1 0 14 0 7 7 0 1 0-14 0M4 4l6 6M-5-2h6",
  warning: "M0-10 11 9h-22zM0-2v4M0 5.5v.1",
  percent: "M7-8-7 8M-8-5a3 3 0 1 0 6 0 3 3 0 1 0-6 0M2 5a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  screen: "M-10-8h20V5h-20zM-4 9h8",
  clock: "M-9 0a9 9 0 1 0 18 0 9 9 0 1 0-18 0M0-5v5l4 2",
  podium: "M-10 8V0h7v-8h6V3h7v5zM-3 0v8M3 3v5",
  people:
    "M-7-4a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M-10 9q0-6 6.5-6T3 9M4-8a4 4 0 0 1 0 8M7 3q3 1 3 6",
  key: "M-10 4a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0M-2 1l10-10M4-5l4 4",
  bulb: "M-3 5C-3 1-7 0-7-4a7 6.5 0 0 1 14 0C7 0 3 1 3 5zM-2 10h4",
  pencil: "M-9 9l1-6L4-9l5 5L-3 8zM1-6l5 5",
  book: "M0-6Q-4-9-10-8V7q6-1 10 2 4-3 10-2V-8Q4-9 0-6V9",
};

/** @typedef {keyof typeof PATHS} GlyphName */

/** @param {{ name: GlyphName, turned?: number, asItLies?: boolean }} props the last, if it points a way on the board */
export function Glyph({ name, turned = 0, asItLies }) {
  return html`
    <svg
      class=${asItLies ? "icon line as-it-lies" : "icon line"}
      viewBox="-12 -12 24 24"
      aria-hidden="true"
    >
      <path d=${PATHS[name]} transform="rotate(${turned})" />
    </svg>
  `;
}

/** @param {GlyphName} name */
export const glyphPath = (name) => PATHS[name];

/** @param {{ glyph: GlyphName, label: string, onClick: () => void, disabled?: boolean }} props */
export function GlyphButton({ glyph, label, ...rest }) {
  return html`
    <button type="button" class="plain square" aria-label=${label} title=${label} ...${rest}>
      <${Glyph} name=${glyph} />
    </button>
  `;
}
