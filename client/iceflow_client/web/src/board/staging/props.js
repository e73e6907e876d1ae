// Small things that several scenes use.
import { html } from "../../base/html.js";
import { at } from "../model/geometry.js";
import { moving } from "./frames.js";

/** @import { Point } from "../model/geometry.js" */

export const [INK, FOAM] = ["#17293b", "#dff6ff"];

/** @type {(spot: Point, ms: number, radius?: number) => unknown} a ring that spreads and fades */
export const ripple = (spot, ms, radius = 30) =>
  moving(
    [
      { ms, ...spot, size: 0.4, opacity: 0 },
      { ms: ms + 40, opacity: 0.9, easing: "ease-out" },
      { ms: ms + 600, size: 1.2, opacity: 0 },
    ],
    html`<ellipse
      rx=${radius}
      ry=${radius * (radius > 40 ? 0.9 : 0.45)}
      fill="none"
      stroke=${FOAM}
      stroke-width="3.5"
    />`,
  );

/** @type {(spot: Point, ms: number) => unknown} */
export const splash = (spot, ms) =>
  html`<g transform=${at(spot)}>
    ${moving(
      [
        { ms, size: 0.3, opacity: 0 },
        { ms: ms + 40, opacity: 1, easing: "ease-out" },
        { ms: ms + 220, y: -6, size: 1.1 },
        { ms: ms + 400, y: 2, size: 1.3, opacity: 0 },
      ],
      html`<path
        d="M-13-3q-5-10-13-12M13-3q5-10 13-12M-8-12q-2-8-7-14M8-12q2-8 7-14M-31-9v.1M31-9v.1M-19-33v.1M19-33v.1"
        fill="none"
        stroke=${FOAM}
        stroke-width="4.5"
        stroke-linecap="round"
      />`,
    )}
  </g>`;

/** @param {string} d */
export const rope = (d) =>
  html`<g fill="none" stroke-linecap="round">
    <path d=${d} stroke="#46290f" stroke-width="6.5" />
    <path d=${d} stroke="#e9b566" stroke-width="3.8" />
    <path
      d=${d}
      stroke="#8d5a22"
      stroke-width="3.8"
      stroke-dasharray="1.5 4"
      stroke-linecap="butt"
    />
  </g>`;
