// The boards on offer, each as a small picture.
import { useEffect, useState } from "preact/hooks";
import { html } from "../base/html.js";
import { t, translated } from "../base/text.js";
import { viewBoxOf } from "../board/drawing/picture.js";
import { at, bearing, centre, frame, hexagon, RADIUS } from "../board/model/geometry.js";

/** @import { Client } from "../net/client.js" */
/** @import { Board, Offered, Welcome } from "../net/wire.js" */

const HEX = hexagon(RADIUS - 2);

/**
 * @param {Client} client
 * @param {Welcome} server
 * @returns {Map<string, Offered>} those that have arrived, by title
 */
export function useOfferedBoards(client, server) {
  const [boards, setBoards] = useState(() => new Map());
  useEffect(() => {
    for (const board of server.offers.find(({ name }) => name === "board")?.values ?? []) {
      client.query({ type: "show_board", board }).then((answer) => {
        if (answer.type === "board") setBoards((known) => new Map(known).set(board, answer));
      });
    }
  }, [server]);
  return boards;
}

/** @param {{ title: string, board?: Board }} props */
export function BoardChoice({ title, board }) {
  return html`
    <span class="board-choice">
      <svg viewBox=${board && viewBoxOf(frame(board))} aria-hidden="true">
        ${board && map(board)}
      </svg>
      <bdi>${translated("board.name", title)}</bdi>${" "}
      <small>${board && t("board.size", sizeOf(board))}</small>
    </span>
  `;
}

/** @param {Board} board */
function map(board) {
  return Object.entries(board.hexes).map(([name, { kind, currents = {} }]) => {
    const sides = Object.keys(currents);
    return html`
      <g class="small-${kind}" transform=${at(centre(board, name))}>
        <polygon points=${HEX} />
        ${sides.length > 1 && sides.map((side) => html`<path d="M0 0v-34" transform="rotate(${bearing(side)})" />`)}
      </g>
    `;
  });
}

/** @param {Board} board */
function sizeOf(board) {
  const across = Object.values(board.hexes).map(({ x }) => x);
  const columns = new Set(across).size;
  return { columns, rows: across.length / columns };
}
