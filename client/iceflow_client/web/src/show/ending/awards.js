// Each player's award, with its medal.
import { html } from "../../base/html.js";
import { nameOf, t } from "../../base/text.js";
import { FittedName } from "../../parts/fitted-name.js";
import { ranked } from "../../table/history/narration.js";
import { Drawing } from "../effects/figures.js";
import { awardInWords } from "./award-words.js";

/** @import { Replica } from "../../net/replica.js" */
/** @import { Second } from "../commentary/languages.js" */

const INK = "#17293b";

/** @type {(name: string) => unknown} */
const drawn = (name) => html`<g transform="scale(0.5)"><${Drawing} name=${name} /></g>`;
/** @type {(name: string) => unknown} */
const item = (name) => html`<use href="#${name}" transform="scale(0.95)" />`;
/** @type {(line: string) => unknown} */
const onAFloe = (line) => html`
  <path d="M-14 0-7-12H7L14 0 7 12H-7z" fill="#eaf6fd" />
  <path d=${line} fill="none" stroke="#14588c" stroke-width="2.6" />
`;
/** @type {(line: string) => unknown} */
const trail = (line) => html`<path d=${line} fill="none" stroke="#fff" stroke-width="3.4" />`;

/** @type {Record<string, () => unknown>} Any other kind has a star. */
const EMBLEMS = {
  tamer: () => drawn("bear"),
  rider: () => onAFloe("M-5 0 0-5 5 0M-5 6 0 1 5 6"),
  swimmer: () => drawn("wave"),
  pioneer: () => drawn("camp"),
  escaper: () => drawn("paw"),
  strider: () => trail("M12 0h-24M-4-8l-8 8 8 8"),
  angler: () => item("fish"),
  climber: () => item("rope"),
  collector: () => item("rope"),
  builder: () => onAFloe("M-5 0H5M0-5V5"),
  walker: () => trail("M11 8Q0 14 1 1T-11-7"),
  pilot: () => onAFloe("M5 2A5.5 5.5 0 1 1 4-4M5-7v4H1"),
};

/**
 * Drawn around (0, 0), some 64 units high, on a ribbon of its player's colour.
 * @param {{ kind: string, colour: number }} props
 */
export const Medal = ({ kind, colour }) =>
  html`<g
    class="colour-${colour}"
    stroke=${INK}
    stroke-width="1.6"
    stroke-linejoin="round"
    stroke-linecap="round"
  >
    <path d="M-14 4-22 28l9-2 5 7 7-21zM14 4l8 24-9-2-5 7-7-21z" fill="currentColor" />
    <g transform="translate(0 -7)">
      <circle r="24" fill="#ffd166" />
      <circle r="19" fill="#14588c" />
      ${EMBLEMS[kind]?.() ?? drawn("cheer")}
    </g>
  </g>`;

/**
 * @param {Replica} table
 * @returns the awards that can be put into words, from the first place on
 */
export function awardsOf({ view, story }) {
  const seats = ranked(view).length > 0 ? ranked(view) : view.seats.map((_, seat) => seat);
  return seats.flatMap((seat) => {
    const [award, name] = [story.awards[seat], nameOf(view.seats[seat])];
    const words = awardInWords(award);
    return words ? { seat, name, award, colour: view.colours[seat], ...words } : [];
  });
}

/** @param {{ table: Replica, second?: Second }} props */
export function Awards({ table, second }) {
  const cards = awardsOf(table).map(({ seat, name, award, colour, title, feat }, order) => {
    const also = second?.say(() => awardInWords(award));
    return html`<li
      key=${seat}
      class=${table.role.seats.includes(seat) ? "yours" : ""}
      style=${{ "--order": order }}
    >
      <svg viewBox="-27 -33 54 68" aria-hidden="true">
        <${Medal} kind=${award.kind} colour=${colour} />
      </svg>
      <p>
        <${FittedName} name=${name} />${" "}<strong>${title}</strong>${" "}<small>${feat}</small>
        ${also && html`<small lang=${second?.language}><b>${also.title}</b> ${also.feat}</small>`}
      </p>
    </li>`;
  });
  return (
    cards.length > 0 &&
    html`<ul class="awards" aria-label=${t("award.title")}>
      ${cards}
    </ul>`
  );
}
