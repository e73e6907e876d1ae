// The sea's life, where none of it can be taken for a piece: wavelets between the hexes, the
// northern lights beyond the first row, and the strait's own animals beyond the last.
import { html } from "../../base/html.js";
import { at, centre, frame, PITCH, points, quirk } from "../model/geometry.js";

/** @import { Board } from "../../net/wire.js" */

/** Each has its waterline at (0, 0). */
const ANIMALS = [
  // A whale's tail.
  html`<path
    class="hide"
    d="M-7 0q4-8 3-15-14 1-19-14 8 4 14 3 6 0 9 5 3-5 9-5 6 1 14-3Q18-14 4-15q-1 7 4 15z"
  />`,
  // A walrus.
  html`<path class="hide walrus" d="M-16 0q0-27 16-27T16 0z" />
    <path class="muzzle" d="M0-14c-11-5-13 9 0 6 13 3 11-11 0-6z" />
    <path class="tusks" d="M-5-7v11M5-7v11" /><path class="eyes" d="M-6-19v.1M6-19v.1M0-14v.1" />`,
  // A beluga, blowing.
  html`<path class="hide beluga" d="M-22 0q-1-15 13-15Q10-14 23 0z" />
    <path class="eyes" d="M-14-6v.1" /><path class="spout" d="M-7-19q-1-9-8-9M-6-19q1-11 9-10" />`,
];

/** @param {{ board: Board }} props */
export function Offing({ board }) {
  const { x, y, width, height } = frame(board);
  // Every other column ends half a hex short, which leaves a bay.
  const sea = Object.keys(board.hexes).filter((name) => board.hexes[name].currents);
  const spots = sea.map((name) => centre(board, name));
  const south = Math.max(...spots.map((spot) => spot.y));
  const bays = spots.filter((spot) => Math.round((2 * (south - spot.y)) / PITCH) === 1);
  const rays = Array.from({ length: Math.floor(width / 4) }, (_, index) => {
    const foot = y + 34 + 12 * Math.sin(index / 13) + 4 * Math.sin(index / 4.3);
    return `M${x + index * 4} ${foot.toFixed(1)}v${-(14 + quirk("sky", index) * 30).toFixed()}`;
  });
  // On the hexes' corners, well clear of the arrows.
  const wavelets = spots
    .filter((_, index) => quirk(sea[index], 9) < 0.45)
    .map(
      (spot) => `M${points([{ x: spot.x + 11, y: spot.y + PITCH / 2 }])}q5 4 9-2 5 6 10 0 4 6 9 2`,
    );
  return html`<g class="offing">
    <linearGradient id="aurora" x2="0" y2="1">
      <stop stop-color="#b48cff" stop-opacity="0" />
      <stop offset="0.55" stop-color="#4be3a4" stop-opacity="0.22" />
      <stop offset="0.8" stop-color="#7dffd0" stop-opacity="0.4" />
      <stop offset="1" stop-color="#7dffd0" stop-opacity="0.08" />
    </linearGradient>
    <path class="wavelets" d=${wavelets.join("")} />
    <path class="aurora" d=${rays.join("")} stroke="url(#aurora)" />
    ${bays.slice(0, ANIMALS.length).map((_, index, few) => {
      const bay = bays[Math.floor((index * bays.length) / few.length)];
      return html`<g transform=${at({ x: bay.x, y: y + height - 12 })}>
        <ellipse class="wash" rx="26" ry="5" />${ANIMALS[index]}
      </g>`;
    })}
  </g>`;
}
