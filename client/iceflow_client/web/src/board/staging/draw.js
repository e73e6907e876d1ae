// The game's luck: a floe comes out of the bag, and a card turns over.
import { html } from "../../base/html.js";
import { Bag, CardBack, CardFace } from "../drawing/draw.js";
import { Floe } from "../drawing/floe.js";
import { at, frame } from "../model/geometry.js";
import { between, EASED, moving } from "./frames.js";

/** @import { Change } from "../motion/moving.js" */
/** @import { Scene } from "./frames.js" */

/** It starts a little late, so that whoever must place the floe has it cut before any of it shows. */
const [OPENS, PULLED, SHOWN, FLIP_MS, CARD_MS, HOLD_MS] = [120, 480, 1000, 170, 700, 1100];
const TRAY = { x: -185, y: -105, width: 370, height: 185, rx: 26 };
const [BAG_X, CARD_X] = [-118, 118];
/** How much of the picture's width, or else its height, the tray takes. */
const SHARE = 0.62;

/** @type {(change: Change) => Scene | undefined} */
export function drawn({ board, latest, before, after }) {
  const { id } = after.game.decision?.drawn ?? {};
  // An island's card is followed by another.
  const cards = latest
    .filter(({ kind }) => kind === "card")
    .map(({ step }) => board.cards[step.split(" ")[1]]);
  if (id === undefined || id === before.game.decision?.drawn?.id || cards.length === 0) return;

  const ms = SHOWN + (cards.length - 1) * CARD_MS + HOLD_MS;
  const shaking = [0, -9, 8, -7, 4, 0].map((turn, beat) => ({
    ms: OPENS + beat * 90,
    x: BAG_X,
    y: 12,
    turn,
  }));
  const rising = [
    { ms: PULLED - 100, x: BAG_X, y: 20, size: 0.45, turn: -120, easing: "ease-out" },
    { ms: PULLED + 170, y: -56, size: 0.75, turn: -60, easing: EASED },
    { ms: SHOWN, x: 0, y: 0, size: 1.25, turn: 0 },
  ];
  const turned = cards.map((card, index) => {
    const edgeOn = SHOWN + index * CARD_MS;
    const back = [
      { ms: edgeOn - FLIP_MS, easing: "ease-in" },
      { ms: edgeOn, wide: 0, y: -10, size: 1.15 },
    ];
    const face = [
      { ms: edgeOn, wide: 0, y: -10, size: 1.15, easing: "ease-out" },
      { ms: edgeOn + FLIP_MS, wide: 1, y: 0, size: 1, turn: 4 - index * 8 },
    ];
    return [
      moving(
        between(Math.max(edgeOn - 2 * FLIP_MS, 0), ms, 60),
        moving(back, html`<${CardBack} />`),
      ),
      moving(face, html`<${CardFace} card=${card} />`),
    ];
  });
  const box = frame(board);
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const size = (SHARE * Math.min(box.width, box.height * 1.4)) / TRAY.width;
  return {
    ms,
    hexes: [],
    covers: true,
    over: html`<g transform="${at(middle)} scale(${size})" style=${{ "--legible": 1 }}>
      ${moving(
        between(OPENS, ms, 160),
        html`<rect
          ...${TRAY}
          fill="#0b2540"
          fill-opacity="0.92"
          stroke="#ffd166"
          stroke-width="2"
        />`,
        moving(rising, html`<${Floe} board=${board} id=${id} degrees=${0} />`),
        moving(shaking, html`<${Bag} />`),
        html`<g transform="translate(${CARD_X} 0) scale(1.2)"><${CardBack} />${turned}</g>`,
      )}
    </g>`,
  };
}
