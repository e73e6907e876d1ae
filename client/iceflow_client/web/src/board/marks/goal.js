// For a first turn: which explorers are yours, and where they must go.
import { html } from "../../base/html.js";
import { at, centre, PITCH } from "../model/geometry.js";
import { On, ring } from "./hints.js";

/** @import { Board } from "../../net/wire.js" */

/** @param {{ board: Board, team: string[], colour: number }} props */
export function Goal({ board, team, colour }) {
  /** @param {string} hex */
  const isCamp = (hex) => board.hexes[hex].kind === "camp";
  // A head start has taken its camps already.
  const camps = Object.keys(board.hexes).filter((hex) => isCamp(hex) && !team.includes(hex));
  const starts = [...new Set(team)].filter((hex) => !isCamp(hex));
  /** @type {(hex: string, side: number) => unknown} */
  function pointer(hex, side) {
    const { x, y } = centre(board, hex);
    return html`<path
      class="pointer"
      d="M-16 0 0-15v8h16V7H0v8z"
      transform=${at({ x: x + side * PITCH * 0.72, y })}
    />`;
  }
  return html`<g class="goal colour-${colour}">
    ${[...starts, ...camps].map((hex) => html`<${On} ...${{ board, hex }}>${ring("own")}<//>`)}
    ${starts.map((hex) => pointer(hex, -1))} ${camps.map((hex) => pointer(hex, 1))}
  </g>`;
}
