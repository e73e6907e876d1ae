// The figures, each drawn once around (0, 0) at the board's scale and then placed with <use>.
import { html } from "../base/html.js";
import { explorerOf, explorers } from "./outfits.js";

const INK = "#17293b";

export function Art() {
  return html`
    <svg class="art" aria-hidden="true">
      <defs>
        <linearGradient id="ice" x2="0.6" y2="1">
          <stop stop-color="#ffffff" />
          <stop offset="1" stop-color="#cfe9f7" />
        </linearGradient>
        <radialGradient id="deep" cx="0.5" cy="0.42" r="0.75">
          <stop stop-color="#135583" />
          <stop offset="1" stop-color="#082c4c" />
        </radialGradient>
        ${explorers()} ${bear()} ${rope()} ${fish()} ${hut()} ${tent()} ${crag()}
        <g id="floe" stroke=${INK} stroke-width="1.5" stroke-linejoin="round">
          <path d="M-14 0-7-12H7L14 0 7 12H-7z" fill="url(#ice)" />
        </g>
        <g id="card" stroke=${INK} stroke-width="1.5">
          <rect
            x="-11"
            y="-11"
            width="16"
            height="22"
            rx="3"
            fill="#8fc3e4"
            transform="rotate(-12)"
          />
          <rect x="-5" y="-11" width="16" height="22" rx="3" fill="#f4ead2" transform="rotate(8)" />
        </g>
      </defs>
    </svg>
  `;
}

/**
 * A figure at the size of the text around it.
 * @param {{ name: string, label?: string }} props
 */
export function Icon({ name, label }) {
  const box = name.startsWith("explorer")
    ? "-27 -32 54 54"
    : ["bear", "tent", "hut"].includes(name)
      ? "-30 -32 60 60"
      : "-16 -16 32 32";
  return html`
    <svg class="icon" viewBox=${box} role="img" aria-label=${label} aria-hidden=${!label}>
      <use href="#${name}" />
    </svg>
  `;
}

/**
 * The figure of a seat.
 * @param {{ of: { colours: number[], figures?: number[] }, seat: number }} props
 */
export const SeatIcon = ({ of, seat }) => html`<${Icon} name=${explorerOf(of, seat)} />`;

function bear() {
  return html`
    <g id="bear" stroke=${INK} stroke-width="1.8" stroke-linejoin="round" stroke-linecap="round">
      <ellipse cx="2" cy="17" rx="24" ry="4" fill=${INK} opacity="0.25" stroke="none" />
      <path d="M-4 4v12h7l1-12M9 4l1 12h7V4" fill="#d9cba6" />
      <circle cx="-14" cy="-13" r="3" fill="#d9cba6" />
      <path
        fill="#fff3d1"
        d="M-29-3l7-5q3-5 9-4l6 1q6-4 13-3 17-2 20 11 1 7-1 11v9h-9q0-3 2-3l-4-7q-9 3-18 0l-2 10h-9q0-3 2-3l-1-12q-6 1-13-1z"
      />
      <circle cx="-28" cy="-2.5" r="1.4" fill=${INK} />
      <path d="M-20-6.5v.3" stroke-width="2.4" />
    </g>
  `;
}

function rope() {
  const coil =
    "M-10-1a10 9 0 1 0 20 0 10 9 0 1 0-20 0M-5.5-1a5.5 4.8 0 1 0 11 0 5.5 4.8 0 1 0-11 0M3 8q4 4 10 3";
  return html`
    <g id="rope" fill="none" stroke-linecap="round">
      <path d=${coil} stroke="#46290f" stroke-width="5.6" />
      <path d=${coil} stroke="#dba356" stroke-width="3.2" />
      <path
        d=${coil}
        stroke="#8d5a22"
        stroke-width="3.2"
        stroke-dasharray="1 3"
        stroke-linecap="butt"
      />
    </g>
  `;
}

function fish() {
  return html`
    <g id="fish" stroke=${INK} stroke-width="1.4" stroke-linejoin="round" transform="rotate(-15)">
      <path d="M6 0l9-7-2 7 2 7zM-4-6l5-4 2 6z" fill="#1b8fa6" />
      <path d="M-15 0Q-5-13 9 0-5 13-15 0z" fill="#4fd0dc" />
      <path d="M-6.5-4q2.5 4 0 8" fill="none" stroke-width="1" />
      <circle cx="-10" cy="-1" r="1.2" fill=${INK} stroke="none" />
    </g>
  `;
}

function hut() {
  return html`
    <g id="hut" stroke=${INK} stroke-width="1.6" stroke-linejoin="round">
      <path d="M9-20h6v12H9z" fill="#6b7480" />
      <path d="M-19-2 0-17 19-2v19h-38z" fill="#9c5a3c" />
      <path d="M-19 4h38M-19 10h38" stroke="#6e3a25" stroke-width="1" />
      <path d="M-24 0 0-20 24 0l-3 3L0-13-21 3z" fill="#fff" />
      <path d="M-12 17V3h9v14z" fill="#4a2b1b" />
      <path d="M4 2h9v8H4z" fill="#ffd66b" />
    </g>
  `;
}

function tent() {
  return html`
    <g id="tent" stroke=${INK} stroke-width="1.6" stroke-linejoin="round">
      <path d="M0-16v-15l13 4-13 5" fill="#e4472b" />
      <path d="M0-18Q-9 3-25 17h50Q9 3 0-18z" fill="#f5c752" />
      <path d="M0-18Q9 3 25 17H9Q2 2 0-18z" fill="#dd9f2f" />
      <path d="M0-3Q-3 10-8 17H8Q3 10 0-3z" fill="#5a3a1a" />
    </g>
  `;
}

function crag() {
  return html`
    <g id="crag" stroke-linejoin="round">
      <path d="M-32 22-10-22 3-2l9-11 21 35z" fill="#8095a8" />
      <path d="M-10-22 3-2l9-11 21 35H15L10 2 4 10l3 12H-6l3-16z" fill="#617689" />
      <path d="M-10-22l9 14-5-1-3 6-4-6-6 4zM12-13l7 12-5-2-3 4-5-7z" fill="#fff" />
    </g>
  `;
}
