// How a seat's explorers look. Each has a figure and a colour, and no two at a table share either.
import { html } from "../base/html.js";

const INK = "#17293b";
const ROUND_HOOD = "M-11-11a11 11.5 0 1 1 22 0 11 10 0 1 1-22 0z";

/** Each figure's hood and badge, and whatever it has `behind` or `over` its head. */
const SHAPES = [
  { hood: ROUND_HOOD, badge: "M-4 7a4 4 0 1 0 8 0 4 4 0 1 0-8 0" },
  { hood: "M0-31C5-24 11-18 11-11A11 10 0 1 1-11-11C-11-18-5-24 0-31z", badge: "M0 2l5 9H-5z" },
  { hood: "M-10-24h20q3 0 3 3v16q0 4-4 4H-9q-4 0-4-4v-16q0-3 3-3z", badge: "M-4 3h8v8h-8z" },
  {
    hood: "M-5-21a5.5 5.5 0 1 0-5.5 6A11 10.5 0 1 0 10.5-15a5.5 5.5 0 1 0-5.5-6q-5-2-10 0z",
    badge: "M0 1.5l5 5.5-5 5.5-5-5.5z",
  },
  {
    hood: "M-11-11-13-29-6-23 0-31 6-23 13-29 11-11A11 10 0 1 1-11-11z",
    badge: "M0 1l1.7 3.9 4.2.4-3.2 2.8 1 4.1L0 10l-3.7 2.2 1-4.1-3.2-2.8 4.2-.4z",
  },
  {
    hood: ROUND_HOOD,
    behind: "M-8-12q-14-1-12-18 4 9 14 9zM8-12q14-1 12-18-4 9-14 9z",
    badge: "M-1.8 2h3.6v3.2H5v3.6H1.8V12h-3.6V8.8H-5V5.2h3.2z",
  },
  {
    hood: "M-9-17C-20-33-4-37-2-21h4C4-37 20-33 9-17A11 10.5 0 1 1-9-17z",
    badge: "M0 12C-9 6-4 0 0 4 4 0 9 6 0 12z",
  },
  {
    hood: ROUND_HOOD,
    over: "M-19-16q2-4 10-5l2-9H7l2 9q8 1 10 5-19-2-38 0z",
    badge: "M0 12l5-9H-5z",
  },
];

export const FIGURES = SHAPES.map((_, figure) => figure);
/** The style sheet gives each its hue, as `.colour-0` and so on. */
export const COLOURS = [0, 1, 2, 3, 4, 5];

/**
 * @param {{ colour: number, figure?: number }} outfit
 * @returns {string} the id of its drawing, for a `use` or an `Icon`
 */
export const explorerIn = ({ colour, figure = colour }) =>
  figure === colour ? `explorer-${colour}` : `explorer-${colour}-${figure}`;

/**
 * @param {{ colours: number[], figures?: number[] }} table a view, or a table in a list
 * @param {number} seat
 */
export const outfitOf = ({ colours, figures = colours }, seat) => ({
  colour: colours[seat],
  figure: figures[seat],
});

/** @type {(table: { colours: number[], figures?: number[] }, seat: number) => string} */
export const explorerOf = (table, seat) => explorerIn(outfitOf(table, seat));

/**
 * @param {{ colours: number[], figures?: number[] }} table
 * @param {number} colour by which a line of chat knows its speaker
 */
export const explorerWith = ({ colours, figures }, colour) =>
  explorerIn({ colour, figure: figures?.[colours.indexOf(colour)] });

/** The definitions that those ids name. */
export const explorers = () => [
  SHAPES.map(drawing),
  COLOURS.flatMap((colour) =>
    FIGURES.map(
      (figure) =>
        html`<use
          id=${explorerIn({ colour, figure })}
          class="colour-${colour}"
          href="#figure-${figure}"
        />`,
    ),
  ),
];

/**
 * @param {{ hood: string, badge: string, behind?: string, over?: string }} shape
 * @param {number} figure
 */
function drawing({ hood, badge, behind, over }, figure) {
  return html`
    <g id="figure-${figure}" stroke=${INK} stroke-width="1.6" stroke-linejoin="round">
      <ellipse cy="21" rx="14" ry="3.5" fill=${INK} opacity="0.25" stroke="none" />
      <path d="M-8 14h6v7h-8q0-3 2-3zM8 14H2v7h8q0-3-2-3z" fill="#4a3626" />
      <path d="M-7-4q-8 3-9 14l4 1 1-2-1 7h24l-1-7 1 2 4-1Q15-1 7-4z" fill="currentColor" />
      <rect x="-12.5" y="13.5" width="25" height="4" rx="2" fill="#fff8ea" stroke-width="1.2" />
      <path d=${badge} fill="#fff" stroke-width="0.6" />
      ${behind && html`<path d=${behind} fill="#fff8ea" />`}
      <path d=${hood} fill="currentColor" />
      <circle cy="-11" r="7.8" fill="#fff8ea" stroke="none" />
      <circle cy="-11" r="5.2" fill="#d9a074" stroke="none" />
      <path d="M-2.2-12v1M2.2-12v1" stroke-linecap="round" />
      ${over && html`<path d=${over} fill="currentColor" />`}
    </g>
  `;
}
