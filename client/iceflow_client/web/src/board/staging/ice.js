// A floe rides the current with all that is on it, or is set down on the water.
import { html } from "../../base/html.js";
import { Floe } from "../drawing/floe.js";
import { Load } from "../drawing/pieces.js";
import { at, centre, PITCH } from "../model/geometry.js";
import { lineFrom } from "./bear.js";
import { between, distance, double, EASED, moving, slope } from "./frames.js";
import { FOAM, ripple } from "./props.js";

/** @import { PlayedStep } from "../../net/wire.js" */
/** @import { Change } from "../motion/moving.js" */
/** @import { Scene } from "./frames.js" */

const [PUSH_MS, MS_PER_HEX, CALM_MS, DROP_MS] = [380, 240, 350, 320];

/** @type {(change: Change, played: PlayedStep) => Scene | undefined} */
export function drifted({ board, drawings, before, after }, { at: from = "", to, side = "" }) {
  const id = before.game.floes[from]?.id;
  if (id === undefined || after.game.floes[from] || (to && after.game.floes[to]?.id !== id)) return;
  const start = centre(board, from);
  const [end] = to ? [centre(board, to)] : lineFrom(board, start, side).slice(-1);
  const length = distance(start, end);
  const arrives = PUSH_MS + (length / PITCH) * MS_PER_HEX;
  const course = [
    { ms: 0, ...start, easing: EASED },
    { ms: arrives, ...end, opacity: to ? 1 : 0.3 },
    { ms: arrives + 100, opacity: to ? 1 : 0 },
  ];
  const rocking = [0, -3, 3, -2, 0].map((turn, beat) => ({
    ms: (beat * (arrives + CALM_MS)) / 4,
    turn,
    easing: EASED,
  }));
  const leaning = rocking.map((frame) => ({ ...frame, y: 20, turn: frame.turn * 4 }));

  const riders = before.everyone.filter(({ hex }) => hex === from);
  const wake = html`<path
    d="M0-44L${length}-28M0 44L${length} 28M${length * 0.15}-6H${length}M${length * 0.3} 9H${length}"
    stroke=${FOAM}
    stroke-width="4"
    stroke-dasharray="22 9 8 9"
    stroke-linecap="round"
    opacity="0.7"
  />`;
  const piece = `floe ${id}`;
  return {
    ms: arrives + CALM_MS,
    hexes: to ? [from, to] : [from],
    replaces: [piece, ...riders.map((rider) => rider.piece)],
    under: [
      html`<g transform="${at(start)} rotate(${slope(start, end)})">
        ${moving(
          between(0, arrives + CALM_MS, 300),
          moving(
            [
              { ms: 0, wide: 0, easing: EASED },
              { ms: arrives, wide: 1 },
            ],
            wake,
          ),
        )}
      </g>`,
      double(
        piece,
        course,
        moving(rocking, html`<${Floe} board=${board} id=${id} degrees=${before.degrees[id]} />`),
      ),
    ],
    over: [
      riders.map(({ piece: rider, seat, spot: { x, y, size } }) =>
        double(
          rider,
          course,
          html`<g transform="translate(${x - start.x} ${y - start.y}) scale(${size})">
            ${moving(leaning, html`<g transform="translate(0 -20)"><use href="#${drawings[seat]}" /></g>`)}
          </g>`,
        ),
      ),
      double(piece, course, html`<${Load} board=${board} game=${before.game} hex=${from} />`),
    ],
  };
}

/** @type {(change: Change, played: PlayedStep) => Scene | undefined} */
export function placed({ board, before, after }, { to = "" }) {
  const id = after.game.floes[to]?.id;
  if (id === undefined || before.game.floes[to]) return;
  const [{ x, y }, piece] = [centre(board, to), `floe ${id}`];
  const drop = [
    { ms: 0, x, y: y - 30, size: 1.6, opacity: 0, easing: "ease-in" },
    { ms: DROP_MS, y, size: 0.92, opacity: 1, easing: EASED },
    { ms: DROP_MS + 180, size: 1.04, easing: EASED },
    { ms: DROP_MS + 360, size: 1 },
  ];
  return {
    ms: DROP_MS + 600,
    hexes: [to],
    patience: 800,
    replaces: [piece],
    under: ripple({ x, y }, DROP_MS - 40, 70),
    over: double(
      piece,
      drop,
      html`<${Floe} board=${board} id=${id} degrees=${after.degrees[id]} />`,
      html`<${Load} board=${board} game=${after.game} hex=${to} />`,
    ),
  };
}
