// A fish is thrown, and the bear goes after it in a straight line.
import { html } from "../../base/html.js";
import { at, bearing, centre, frame, PITCH, towards } from "../model/geometry.js";
import { bearSpot, isCrowded } from "../motion/layout.js";
import { arc, between, distance, moving } from "./frames.js";
import { INK } from "./props.js";
import { travel } from "./travel.js";

/** @import { Board, Game, PlayedStep } from "../../net/wire.js" */
/** @import { Point } from "../model/geometry.js" */
/** @import { Change } from "../motion/moving.js" */
/** @import { Scene } from "./frames.js" */

const [THROW_MS, REAR_MS] = [420, 700];
const ALARM = html`<path
    d="M-13-15h26v24H5l-5 8-5-8h-8z"
    fill="#e4472b"
    stroke=${INK}
    stroke-width="2"
  />
  <path d="M0-9v7M0 4v.1" stroke="#fff" stroke-width="4.5" stroke-linecap="round" />`;

/** @type {(change: Change, played: PlayedStep) => Scene | undefined} */
export function driven({ board, before, after }, { at: from = "", to, side = "" }) {
  if (bears(after.game, from) >= bears(before.game, from)) return;
  const origin = centre(board, from);
  const line = lineFrom(board, origin, side, to).map((point) => ({
    ...point,
    size: 1.15,
    wet: true,
  }));
  const stops = [
    lastBear(board, before.game, from),
    ...line,
    ...(to ? [lastBear(board, after.game, to)] : []),
  ];

  // It is drawn facing west, and turns back that way to rear up.
  const wide = bearing(side) % 180 > 0 && bearing(side) < 180 ? -1 : 1;
  const facing = [{ ms: 0 }, { ms: THROW_MS / 2, wide }];
  const rearing = [
    { ms: 0 },
    { ms: 120, wide },
    { ms: 320, y: -9, turn: 24, size: 1.3 },
    { ms: 480 },
    { ms: 650, y: 0, turn: 0, size: 1 },
  ];
  const piece = `bear ${to} ${bears(after.game, to) - 1}`;
  const figure = moving(facing, html`<use href="#bear" />`);
  const traveller = { piece, figure, feet: 21, sinks: 17, beam: 26 };
  const { arrives, under, over } = travel(traveller, stops, THROW_MS * 0.6, to ? rearing : []);

  const ms = arrives + (to ? REAR_MS : 0);
  const bait = moving(
    arc(origin, stops[1], 0, THROW_MS),
    html`<use href="#fish" transform="scale(1.3)" />`,
  );
  const startled = after.everyone.filter(({ hex }) => hex === to).slice(0, 1);
  return {
    ms,
    hexes: to ? [from, to] : [from],
    replaces: to ? [piece] : [],
    under,
    over: [
      moving(between(0, THROW_MS + 220, 60), bait),
      to ? over : moving([{ ms: ms - 300 }, { ms, opacity: 0 }], over),
      startled.map(
        ({ spot: { x, y } }) =>
          html`<g transform=${at({ x: x - 6, y: y - 46 })}
            >${moving(between(Math.max(arrives - 400, 0), ms), ALARM)}</g
          >`,
      ),
    ],
  };
}

/** @type {(game: Game, hex?: string) => number} */
const bears = ({ items }, hex = "") => items[hex]?.bear ?? 0;

/** @type {(board: Board, game: Game, hex: string) => import("../motion/layout.js").Spot} */
function lastBear(board, game, hex) {
  const [middle, count] = [centre(board, hex), bears(game, hex)];
  const { x, y, size } = bearSpot(count - 1, count, isCrowded(board, game, hex));
  return { x: middle.x + x, y: middle.y + y, size };
}

/**
 * @param {Board} board
 * @param {Point} origin
 * @param {string} side
 * @param {string} [to]
 * @returns {Point[]} a point for each hex short of `to`, or else up to the first out of the picture
 */
export function lineFrom(board, origin, side, to) {
  const { x, y, width, height } = frame(board);
  const line = [];
  for (let count = 1; ; count++) {
    const point = towards(origin, bearing(side), PITCH * count);
    if (to && distance(point, centre(board, to)) < PITCH / 2) return line;
    line.push(point);
    if (point.x < x || point.x > x + width || point.y < y || point.y > y + height) return line;
  }
}
