// The helicopter comes from Alaska, winches an explorer up, and sets it down on a station.
import { html } from "../../base/html.js";
import { frame } from "../model/geometry.js";
import { moverOf } from "./explorer.js";
import { double, EASED, moving } from "./frames.js";
import { INK, ripple, rope } from "./props.js";

/** @import { PlayedStep } from "../../net/wire.js" */
/** @import { Change } from "../motion/moving.js" */
/** @import { Scene } from "./frames.js" */

const [HOVERS, HOOKS, LIFTS, FLIES, LANDS, FREES, GONE] = [650, 900, 1200, 2150, 2400, 2550, 3000];
/** How far above the explorer it hovers, and how far it lifts it. */
const [HEIGHT, LIFT] = [92, 22];
const [RED, STEEL] = ["#e4472b", "#dbe7f0"];
const BLADE_MS = 70;

/** @type {(change: Change, played: PlayedStep) => Scene | undefined} */
export function airlifted(change, played) {
  const mover = moverOf(change, played);
  if (!mover) return;
  const [{ was, now }, box] = [mover, frame(change.board)];
  const [from, to, offstage] = [was.spot, now.spot, box.x + box.width + 110];
  /** @param {{ x: number, y: number }} spot in the first row, it hovers lower so as to be seen */
  const above = ({ x, y }) => ({ x, y: Math.max(y - HEIGHT, box.y + 26) });
  const [pickUp, setDown] = [above(from), above(to)];

  const flight = [
    {
      ms: 0,
      x: offstage,
      y: pickUp.y - 70,
      easing: "ease-out",
    },
    { ms: HOVERS, ...pickUp },
    { ms: LIFTS, easing: EASED },
    { ms: FLIES, ...setDown },
    { ms: FREES, easing: "ease-in" },
    { ms: GONE, x: offstage, y: setDown.y - 60 },
  ];
  const attitude = [
    { ms: 0, turn: -16 },
    { ms: HOVERS, turn: 4 },
    { ms: HOOKS + 60, turn: 0 },
    { ms: LIFTS, wide: -1 },
    { ms: LIFTS + 300, turn: 14 },
    { ms: FLIES, turn: -4 },
    { ms: FREES, turn: 0 },
    { ms: GONE, turn: 16 },
  ];
  const [down, up] = [(from.y - pickUp.y - 20) / 100, (to.y - setDown.y - 20) / 100];
  const winch = [
    { ms: HOVERS, tall: 0 },
    { ms: HOOKS, tall: down },
    { ms: LIFTS, tall: down - LIFT / 100, easing: EASED },
    { ms: FLIES, tall: up - LIFT / 100 },
    { ms: LANDS, tall: up },
    { ms: FREES, tall: 0 },
  ];
  const carried = [
    { ms: HOOKS, ...from },
    { ms: LIFTS, y: from.y - LIFT, easing: EASED },
    { ms: FLIES, ...to, y: to.y - LIFT },
    { ms: LANDS, y: to.y },
  ];
  const swinging = [0, 16, -12, 7, 0].map((turn, beat) => ({
    ms: LIFTS + beat * 300,
    y: -22,
    turn,
    easing: EASED,
  }));
  const figure = html`<g transform="translate(0 22)"
    ><use href="#${change.drawings[now.seat]}"
  /></g>`;
  return {
    ms: GONE,
    hexes: [was.hex, now.hex],
    replaces: [now.piece],
    under: [ripple(from, HOVERS - 150, 60), ripple(from, HOOKS - 100, 60)],
    over: [
      moving(flight, moving(winch, rope("M0 0v100")), moving(attitude, helicopter())),
      double(now.piece, carried, moving(swinging, figure)),
    ],
  };
}

/** It faces west, with its winch at (0, 0). */
function helicopter() {
  const blades = Array.from({ length: Math.floor(GONE / BLADE_MS) }, (_, beat) => ({
    ms: beat * BLADE_MS,
    wide: beat % 2 ? 0.3 : 1,
  }));
  return html`<g stroke=${INK} stroke-width="2" stroke-linecap="round">
    <path d="M-16 14v12M14 14v12M-36 21q2 5 8 5h54" fill="none" stroke-width="6" />
    <path d="M-16 14v12M14 14v12M-36 21q2 5 8 5h54" fill="none" stroke=${STEEL} stroke-width="3" />
    <path d="M-3-34h6v12h-6z" fill=${STEEL} />
    <path d="M20-14l44 3 7-15h6l-2 23L22 7z" fill=${RED} />
    <circle cx="73" cy="-15" r="12" fill="#ffffff50" stroke=${STEEL} stroke-width="1.5" />
    <path d="M-42 4q2-26 32-27h16q22 1 22 21Q27 17 4 17h-30Q-42 17-42 4z" fill=${RED} />
    <path d="M-40 7h66l-3 5h-60z" fill="#fff" stroke="none" />
    <path d="M-37 0q4-17 24-18V0z" fill="#bfe8ff" />
    <path d="M8-15v14M1-8h14" stroke="#fff" stroke-width="5" stroke-linecap="butt" />
    <ellipse cy="-35" rx="60" ry="5" fill="#ffffff40" stroke="none" />
    ${moving(blades, html`<path d="M-58-37H58v4H-58z" fill=${STEEL} stroke-width="1.2" />`)}
  </g>`;
}
