// The bag and the cards, each around (0, 0).
import { html } from "../../base/html.js";
import { Cargo } from "./pieces.js";

/** @import { CardView } from "../../net/wire.js" */

const CARD = { x: -33, y: -45, width: 66, height: 90, rx: 8 };

/** Its mouth is at (0, -30). */
export const Bag = () =>
  html`<g class="bag">
    <path
      d="M-24-18C-50 6-52 44-22 45h44C52 44 50 6 24-18l12-17q-10 6-18 1-9 6-18 1-9 5-18-1-8 5-18-1z"
    />
    <path class="fold" d="M-14-12q-9 10-11 22M15-12q8 9 10 19" />
    <path class="cord" d="M-25-18q25 8 50 0m0 0q13 4 12 19" />
    <use href="#floe" y="19" />
  </g>`;

export const CardBack = () =>
  html`<g class="playing-card back">
    <rect ...${CARD} />
    <path d="M0-20v40M-17-10l34 20M-17 10l34-20M-6-17l6 5 6-5M-6 17l6-5 6 5M-25-37h50v74h-50z" />
  </g>`;

/** @param {{ card: CardView }} props */
export const CardFace = ({ card: { items, island } }) =>
  html`<g class="playing-card">
    <rect ...${CARD} />
    ${island && html`<path class="isle" d="M-26 38l9-13 10 3 9-9 13 9 5-2 6 12z" />`}
    <${Cargo} items=${items} alone=${!items.bear} />
  </g>`;
