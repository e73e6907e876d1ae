// A figure on its way from hex to hex: on foot, along a rope, or through the water.
import { html } from "../../base/html.js";
import { at } from "../model/geometry.js";
import { between, distance, double, moving, partWay, slope } from "./frames.js";
import { FOAM, INK, ripple, rope, splash } from "./props.js";

/** @import { Spot } from "../motion/layout.js" */
/** @import { Frame } from "./frames.js" */

/** @typedef {Spot & { wet?: boolean, roped?: boolean }} Stop `roped` is of the way to it */
/**
 * @typedef {object} Traveller
 * @property {string} piece
 * @property {unknown} figure
 * @property {number} feet how far below its middle it ends, which is its waterline when it swims
 * @property {number} sinks how much of it goes under
 * @property {number} beam half its width
 */

const [WALK_MS, SWIM_MS, THROW_MS, CLIMB_MS] = [320, 440, 240, 480];
/** So long after the last step, its ripples have died away. */
export const SETTLE_MS = 450;

/**
 * @param {Traveller} traveller
 * @param {Stop[]} stops
 * @param {number} [start]
 * @param {Frame[]} [flourish] what its body does once it has arrived, timed from then
 */
export function travel({ piece, figure, feet, sinks, beam }, stops, start = 0, flourish = []) {
  /** @type {(stop: Stop) => Spot} a swimmer is raised, so that what shows of it is on the hex's middle */
  const spot = ({ x, y, size, wet }) => ({ x, y: wet ? y - sinks * 0.6 : y, size });
  /** @type {(from: Stop, to: Stop, share: number) => { x: number, y: number }} */
  const underfoot = (from, to, share) => {
    const { x, y } = partWay(spot(from), spot(to), share);
    return { x, y: y + feet * to.size - 3 };
  };
  /** @type {Frame[][]} */
  const [way, body, collar] = [
    [{ ms: start, ...spot(stops[0]) }],
    [{ ms: start }],
    [{ ms: 0, opacity: 0 }],
  ];
  /** @type {unknown[][]} */
  const [traces, spray] = [[], []];
  let now = start;

  stops.slice(1).forEach((to, index) => {
    const from = stops[index];
    if (to.roped) {
      traces.push(thrownRope(from, to, now));
      body.push({ ms: now + THROW_MS / 2, turn: to.x < from.x ? 12 : -12 });
      way.push({ ms: (now += THROW_MS) });
    }
    const ms = to.roped ? CLIMB_MS : from.wet || to.wet ? SWIM_MS : WALK_MS;
    /** @type {(...poses: [number, number, number][]) => void} each a share of the leg, a height and a lean */
    const pose = (...poses) =>
      void body.push(...poses.map(([share, y, turn]) => ({ ms: now + ms * share, y, turn })));
    if (from.wet && to.wet) {
      pose([0.5, sinks - 3, 4], [1, sinks, -4]);
      traces.push(ripple(underfoot(from, to, 0.4), now + ms * 0.5));
    } else if (to.wet) {
      pose(
        [0.15, 0, 0],
        [0.42, -18, to.x < from.x ? -14 : 14],
        [0.75, sinks + 4, 0],
        [1, sinks, 5],
      );
      collar.push({ ms: now + ms * 0.6 }, { ms: now + ms * 0.7, opacity: 1 });
      spray.push(splash(underfoot(from, to, 0.75), now + ms * 0.65));
      traces.push(ripple(underfoot(from, to, 1), now + ms));
    } else if (from.wet) {
      pose([0.2, sinks - 3, -6], [0.42, sinks, 4], [0.75, -12, 0], [1, 0, 0]);
      collar.push({ ms: now + ms * 0.45 }, { ms: now + ms * 0.6, opacity: 0 });
      traces.push(ripple(underfoot(from, to, 0.4), now + ms * 0.45));
    } else if (to.roped) {
      pose([0.2, -3, 16], [0.4, -3, -16], [0.6, -3, 16], [0.8, -3, -12], [1, 0, 0]);
    } else {
      pose([0.25, -7, 7], [0.5, 0, 0], [0.75, -7, -7], [1, 0, 0]);
      for (const share of [0.05, 0.3, 0.8])
        traces.push(footprints(underfoot(from, to, share), slope(from, to), now + ms * share));
    }
    way.push({ ms: (now += ms), ...spot(to) });
  });
  body.push(...flourish.map((frame) => ({ ...frame, ms: now + frame.ms })));

  // An inner picture shows nothing beyond its box, whose lower edge is thus the waterline.
  const box = { x: -50, y: -70, width: 100, height: 70 + feet };
  const actor = double(
    piece,
    way,
    moving(
      collar,
      html`<ellipse
        cy=${feet - 1}
        rx=${beam + 6}
        ry="6"
        fill="#5fb4e666"
        stroke=${FOAM}
        stroke-width="2.5"
        stroke-dasharray="14 6"
        stroke-linecap="round"
      />`,
    ),
    html`<svg ...${box} viewBox=${Object.values(box).join(" ")}>${moving(body, figure)}</svg>`,
  );
  return { arrives: now, under: traces, over: [actor, spray] };
}

/** @type {(spot: { x: number, y: number }, turn: number, ms: number) => unknown} */
const footprints = (spot, turn, ms) =>
  html`<g transform="${at(spot)} rotate(${turn})">
    ${moving(between(ms, ms + 900), html`<path d="M-7-4h4M3 4h4" stroke="#6f9fc2" stroke-width="5" stroke-linecap="round" />`)}
  </g>`;

/** @type {(from: Stop, to: Stop, ms: number) => unknown} */
function thrownRope(from, to, ms) {
  const length = distance(from, to);
  const flight = [
    { ms, wide: 0.05, turn: to.x < from.x ? 40 : -40, easing: "ease-out" },
    { ms: ms + THROW_MS, wide: 1, turn: 0 },
  ];
  const peg = html`<circle
    cx=${length + 8}
    r="5.5"
    fill="#c9d8e4"
    stroke=${INK}
    stroke-width="2"
  />`;
  return html`<g transform="${at({ x: from.x, y: from.y + 8 })} rotate(${slope(from, to)})">
    ${moving(
      between(ms, ms + THROW_MS + CLIMB_MS + SETTLE_MS, 60),
      moving(flight, rope(`M-8 0Q${length / 2} 7 ${length + 8} 0`), peg),
    )}
  </g>`;
}
