// The drawings of moments and reactions, each around (0, 0) and some 60 units across.
import { html } from "../../base/html.js";

const [INK, GOLD, RED, SKIN] = ["#17293b", "#ffd166", "#e4472b", "#f3c49b"];

/** @param {unknown} features of a face in a fur hood */
const face = (features) => html`
  <circle r="27" fill="#fff8ea" />
  <circle r="20" fill=${SKIN} stroke-width="1.4" />
  ${features}
`;

/** @type {Record<string, () => unknown>} */
const DRAWINGS = {
  crown: () => html`
    <path d="M-22 17-27-14l15 12L0-22 12-2l15-12-5 31z" fill=${GOLD} />
    <path d="M-22 17h44v6h-44z" fill="#dd9f2f" />
    <circle cy="7" r="4" fill=${RED} stroke-width="1.4" />
  `,
  cup: () => html`
    <path
      d="M-15-18h-11q0 18 14 19M15-18h11q0 18-14 19"
      fill="none"
      stroke="#dd9f2f"
      stroke-width="5"
    />
    <path d="M-17-25h34Q18 4 4 9v9h-8V9Q-18 4-17-25z" fill=${GOLD} />
    <path d="M-14 18h28v8h-28z" fill="#9c5a3c" />
    <path d="M-9-19q0 12 4 18" fill="none" stroke="#fff" />
  `,
  helicopter: () => html`
    <path d="M-4 10v9M-18 10v9M-26 19H4" fill="none" stroke="#c9d8e4" stroke-width="3" />
    <path d="M2-6h22l4-9h3V0L2 5z" fill=${RED} />
    <path d="M-28 4q0-15 17-15H-2q8 0 8 11T-4 12h-17q-7 0-7-8z" fill=${RED} />
    <path d="M-25 1q2-8 12-8v8z" fill="#bfe8ff" stroke-width="1.4" />
    <path d="M-9-12v-7" stroke="#c9d8e4" stroke-width="3" />
    <path class="rotor" d="M-31-19h44" stroke="#c9d8e4" stroke-width="3" />
  `,
  barrier: () => html`
    <circle r="25" fill=${RED} />
    <path d="M-16-5h32V5h-32z" fill="#fff" stroke="none" />
  `,
  wave: () => html`
    <path d="M-28 20Q-26-22 6-22q17 0 21 14-13-7-18 3T28 12v8z" fill="#3fa7e0" />
    <path d="M-14-9Q-8-18 6-17q7 0 11 3" fill="none" stroke="#fff" stroke-width="4" />
  `,
  paw: () => html`
    <g fill="#fff3d1">
      <path d="M0-2q9 0 16 14 4 12-7 12-9-3-18 0-11 0-7-12Q-9-2 0-2z" />
      <ellipse cx="-21" cy="-4" rx="6" ry="8" /><ellipse cx="21" cy="-4" rx="6" ry="8" />
      <ellipse cx="-8" cy="-17" rx="6" ry="8.5" /><ellipse cx="8" cy="-17" rx="6" ry="8.5" />
    </g>
  `,
  camp: () => html`<use href="#tent" y="6" />`,
  cheer: () => html`
    <path d="M0-27 8-9l19 2-14 13 4 19L0 15l-17 10 4-19-14-13 19-2z" fill=${GOLD} />
    <path d="M-5-2v1M5-2v1M-5 5q5 5 10 0" fill="none" stroke-width="2.6" />
  `,
  heart: () => html`
    <path d="M0 25C-40-2-22-36 0-13 22-36 40-2 0 25z" fill=${RED} />
    <path d="M-18-7q1-7 7-7" fill="none" stroke="#fff" stroke-width="3" />
  `,
  gasp: () =>
    face(html`
      <path d="M-7-5v1M7-5v1" stroke-width="4.5" />
      <path d="M-12-11q3-4 7-3M12-11q-3-4-7-3" fill="none" stroke-width="1.6" />
      <ellipse cy="9" rx="5" ry="6.5" fill="#7a2c20" />
    `),
  laugh: () =>
    face(html`
      <path d="M-12-4q4-7 8 0M4-4q4-7 8 0" fill="none" stroke-width="2.4" />
      <path d="M-11 3h22a11 11 0 0 1-22 0z" fill="#7a2c20" />
      <path d="M-8 5H8" stroke="#fff" stroke-width="2.6" />
    `),
  bear: () => html`
    <g fill="#fff3d1">
      <circle cx="-18" cy="-17" r="8" /><circle cx="18" cy="-17" r="8" />
      <ellipse cy="2" rx="25" ry="23" />
    </g>
    <path d="M-15-9l8 3M15-9 7-6" />
    <path d="M-9-2v1M9-2v1" stroke-width="4" />
    <path d="M-5 5h10l-5 5z" fill=${INK} />
    <path d="M0 10v4M-8 14q4 4 8 0 4 4 8 0" fill="none" />
  `,
};

/** The drawing for each kind of caption. Any other has its player's explorer. */
export const FIGURES = /** @type {Record<string, string>} */ ({
  win: "cup",
  camp: "camp",
  bear: "bear",
  chase: "bear",
  chase_over: "bear",
  threat: "bear",
  flight: "paw",
  airlift: "helicopter",
  ride: "wave",
  block: "barrier",
  lead: "crown",
  missed: "gasp",
});

/** @param {{ name: string }} props */
export const Drawing = ({ name }) =>
  html`<g stroke=${INK} stroke-width="2" stroke-linejoin="round" stroke-linecap="round"
    >${DRAWINGS[name]?.()}</g
  >`;

/**
 * A drawing at the size of the text around it.
 * @param {{ name: string, label?: string }} props
 */
export const Figure = ({ name, label }) =>
  html`<svg
    class="icon"
    viewBox="-32 -32 64 64"
    role="img"
    aria-label=${label}
    aria-hidden=${!label}
  >
    <${Drawing} name=${name} />
  </svg>`;
