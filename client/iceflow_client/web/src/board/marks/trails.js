// Tracks on the board of what has just been done.
import { html } from "../../base/html.js";
import { Course } from "./course.js";
import { On, ring } from "./hints.js";

/** @import { Board, PlayedStep } from "../../net/wire.js" */

/** @param {{ board: Board, colours: number[], steps: PlayedStep[] }} props */
export function Trails({ board, colours, steps }) {
  return steps.map(({ kind, seat = 0, at, to, side, path }) => {
    const look = `trail colour-${colours[seat]}`;
    const way = path ?? (at && (to || side) ? [at, to ?? []].flat() : undefined);
    if (way) return html`<${Course} ...${{ board, to, side, look }} path=${way} />`;
    return html`<${On} board=${board} hex=${kind === "take" ? undefined : (to ?? at)}
      >${ring(look)}<//
    >`;
  });
}
