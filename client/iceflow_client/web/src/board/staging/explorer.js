// An explorer moves, reaches a camp, takes something or goes fishing.
import { html } from "../../base/html.js";
import { Firelight, Flame } from "../drawing/pieces.js";
import { at, bearing, centre, PITCH, SIDES } from "../model/geometry.js";
import { HEARTH } from "../motion/layout.js";
import { arc, between, distance, EASED, moving, partWay, slope } from "./frames.js";
import { FOAM, INK, ripple, splash } from "./props.js";
import { SETTLE_MS, travel } from "./travel.js";

/** @import { Board, Game, PlayedStep } from "../../net/wire.js" */
/** @import { Change } from "../motion/moving.js" */
/** @import { Scene } from "./frames.js" */

const BLAZE_MS = 1200;
const CHEER = [0, -16, 0, -12, 0].map((y, beat) => ({ ms: 200 + beat * 150, y, easing: EASED }));

/** @type {(board: Board, game: Game, hex: string) => boolean} */
export const isWater = (board, game, hex) => board.hexes[hex].kind === "sea" && !game.floes[hex];

/**
 * @param {Change} change
 * @param {PlayedStep} played
 * @returns the explorer that the step took from one hex to the other, with its spots
 */
export function moverOf({ before, after }, { seat, at: from, to }) {
  const pairs = after.everyone.flatMap((now) => {
    const was = before.everyone.find(({ piece }) => piece === now.piece);
    return was && now.seat === seat && was.hex === from && now.hex === to ? { was, now } : [];
  });
  return pairs.pop();
}

/** @type {(change: Change, played: PlayedStep) => Scene | undefined} */
export function moved(change, played) {
  const { board, drawings, before } = change;
  const [mover, { path = [], cost }] = [moverOf(change, played), played];
  if (!mover) return;
  const { was, now } = mover;
  const stops = path.map((hex, index) => ({
    ...(hex === was.hex
      ? was.spot
      : hex === now.hex
        ? now.spot
        : { ...centre(board, hex), size: 1.15 }),
    wet: isWater(board, before.game, hex),
    roped:
      Boolean(cost?.rope) && index > 0 && jaggedBetween(board, before.game, path[index - 1], hex),
  }));
  const figure = html`<use href="#${drawings[now.seat]}" />`;
  const home = board.hexes[now.hex].kind === "camp";
  const traveller = { piece: now.piece, figure, feet: 25, sinks: 24, beam: 14 };
  const { arrives, under, over } = travel(traveller, stops, 0, home ? CHEER : []);
  const cold = home && !before.everyone.some(({ hex }) => hex === now.hex);
  /** @param {unknown} fire */
  const hearth = (fire) =>
    html`<g transform="${at(centre(board, now.hex))} ${at(HEARTH)}">${fire}</g>`;
  return {
    ms: arrives + (home ? BLAZE_MS : SETTLE_MS),
    hexes: path,
    replaces: cold ? [now.piece, `fire ${now.hex}`] : [now.piece],
    under: [
      under,
      cold &&
        hearth(
          moving(
            [
              { ms: arrives, size: 0 },
              { ms: arrives + 300, size: 1 },
            ],
            html`<${Firelight} />`,
          ),
        ),
    ],
    over: [over, home && hearth(blaze(arrives))],
  };
}

/** @type {(change: Change, played: PlayedStep) => Scene | undefined} */
export function took({ board, before, after }, { seat, at: hex = "", item = "" }) {
  const taker = after.everyone.find((each) => each.seat === seat && each.hex === hex);
  const [had, has] = [before, after].map(({ game }) => game.items[hex]?.[item] ?? 0);
  if (!taker || has >= had) return;
  const [{ x, y }, { spot }] = [centre(board, hex), taker];
  const frames = [
    { ms: 0, x, y: y + 23, size: 0.8, easing: "ease-out" },
    { ms: 300, x: spot.x, y: spot.y - 48, size: 1.5 },
    { ms: 520, easing: "ease-in" },
    { ms: 750, y: spot.y, size: 0.4, opacity: 0 },
  ];
  return {
    ms: 750,
    hexes: [hex],
    patience: 1600,
    over: moving(frames, html`<use href="#${item}" />`),
  };
}

/**
 * Fishing happens at no place on the board, so it is shown by any explorer who has water near.
 * @type {(change: Change, played: PlayedStep) => Scene | undefined}
 */
export function fished({ board, before, after }, { seat = 0 }) {
  const [had, has] = [before, after].map(({ game }) => game.rucksacks[seat]);
  const water = Object.keys(board.hexes).filter((hex) => isWater(board, after.game, hex));
  const [cast] = after.everyone
    .filter((each) => each.seat === seat && board.hexes[each.hex].kind !== "camp")
    .flatMap((angler) => water.map((hex) => ({ angler, pool: centre(board, hex) })))
    .filter(({ angler, pool }) => distance(centre(board, angler.hex), pool) < PITCH + 1)
    .sort(
      (one, other) =>
        Number(one.pool.x === centre(board, one.angler.hex).x) -
        Number(other.pool.x === centre(board, other.angler.hex).x),
    );
  if (!cast || (has.rope ?? 0) >= (had.rope ?? 0)) return;
  const { angler, pool } = cast;
  const hand = { x: angler.spot.x + (pool.x < angler.spot.x ? -14 : 14), y: angler.spot.y + 8 };
  const tip = { x: partWay(hand, pool, 0.65).x, y: Math.min(hand.y, pool.y) - 42 };
  const tackle = html`<g fill="none" stroke-linecap="round">
    <path
      d="M${tip.x} ${tip.y}Q${pool.x} ${tip.y + 10} ${pool.x} ${pool.y}"
      stroke=${FOAM}
      stroke-width="2"
    />
    <path d="M${hand.x} ${hand.y}L${tip.x} ${tip.y}" stroke=${INK} stroke-width="6" />
    <path d="M${hand.x} ${hand.y}L${tip.x} ${tip.y}" stroke="#dba356" stroke-width="3" />
    <circle transform=${at(pool)} r="6" fill="#e4472b" stroke="#fff" stroke-width="2" />
  </g>`;
  const bites = [450, 750].slice(0, Math.max((has.fish ?? 0) - (had.fish ?? 0), 0));
  const fish = html`<use href="#fish" transform="scale(1.4)" />`;
  return {
    ms: 1400,
    hexes: [angler.hex],
    under: ripple(pool, 150),
    over: [
      moving(between(0, 1400), tackle),
      bites.map((ms) => [
        splash(pool, ms),
        moving(between(ms, ms + 600, 60), moving(arc(pool, angler.spot, ms, 560), fish)),
      ]),
    ],
  };
}

/**
 * The server says that ropes were spent. They are drawn where the picture has a jagged side.
 * @type {(board: Board, game: Game, one: string, other: string) => boolean}
 */
function jaggedBetween(board, { floes }, one, other) {
  /** @type {(from: string, to: string) => boolean} */
  const facing = (from, to) => {
    const heading = Math.round((slope(centre(board, from), centre(board, to)) + 450) / 60);
    const { id, turned } = floes[from] ?? {};
    return (board.floes[id] ?? []).some(
      (side) => (bearing(side) / 60 + turned - heading) % SIDES.length === 0,
    );
  };
  return facing(one, other) || facing(other, one);
}

/** @type {(ms: number) => unknown} the fire leaps up, throws sparks, and settles */
function blaze(ms) {
  const leaps = [1.9, 1.4, 1.8, 1.3, 1.5, 1.15, 1].map((size, beat) => ({
    ms: ms + 220 + beat * 155,
    size,
    turn: size > 1 ? (beat % 2 ? 7 : -7) : 0,
    easing: EASED,
  }));
  const sparks = [-26, 14, -8, 28, -17, 5].map((x, index) => {
    const start = ms + 150 + index * 80;
    const rising = [
      { ms: start, y: -15, easing: "ease-out" },
      { ms: start + 600, x, y: -85, turn: 180 },
    ];
    const spark = html`<path
      d="M0-6 2-2 6 0 2 2 0 6-2 2-6 0-2-2z"
      fill="#ffd166"
      stroke="#c2410c"
    />`;
    return moving(between(start, start + 600), moving(rising, spark));
  });
  return [moving([{ ms, size: 0 }, ...leaps], html`<${Flame} />`), sparks];
}
