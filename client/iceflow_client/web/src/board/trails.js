// Tracks on the board of what has just been done, each in its player's colour.
import { html } from "../html.js";
import { told } from "../table/telling.js";
import { Course } from "./course.js";
import { On, ring } from "./hints.js";

/** @import { Board, PlayedStep } from "../wire.js" */

/** @param {{ board: Board, colours: number[], steps: PlayedStep[] }} props */
export function Trails({ board, colours, steps }) {
  return steps.map((played) => {
    const { kind, at, to, side, path } = told(played);
    const look = `trail colour-${colours[played.seat ?? 0]}`;
    if (path) return html`<${Course} ...${{ board, path, to, side, look }} />`;
    const hex = { rotate: at, place: to, station: to }[kind];
    return html`<${On} ...${{ board, hex }}>${ring(look)}<//>`;
  });
}
