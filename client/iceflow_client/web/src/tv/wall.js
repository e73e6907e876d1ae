// Boards side by side, as large as the screen allows, and one of them larger when it is worth it.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { SeatIcon } from "../board/art.js";
import { frame } from "../board/geometry.js";
import { Picture } from "../board/picture.js";
import { classes, html } from "../html.js";
import { resultInWords } from "../table/narration.js";
import { Home } from "../table/players.js";
import { nameOf, t } from "../text.js";
import { useFeeds } from "./feed.js";
import { spotlight, tiled } from "./tiling.js";

/** @import { Box } from "../board/camera.js" */
/** @import { Replica } from "../net/replica.js" */
/** @import { Spotlight } from "./tiling.js" */

const BOARDS_AT_ONCE = 12;
const PAGE_SECONDS = 20;
/** A tile is so many of its own letters wide, and its caption so many high. */
const [TILE_EMS, CAPTION_EMS] = [19, 4.9];

/** @returns {number} the seconds for which the component has been drawn */
export function useSeconds() {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setSeconds((count) => count + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  return seconds;
}

/**
 * @template T
 * @param {T[]} all
 * @param {number} most
 * @param {number} turn
 * @returns {T[]} the page whose turn it is, of the fewest pages that hold them evenly
 */
export function inTurn(all, most, turn) {
  const pages = Math.max(Math.ceil(all.length / most), 1);
  const [size, page] = [Math.ceil(all.length / pages), Math.floor(turn) % pages];
  return all.slice(page * size, (page + 1) * size);
}

/** @param {{ url: string, codes: string[], title: (code: string) => string }} props */
export function Wall({ url, codes, title }) {
  const shown = inTurn(codes, BOARDS_AT_ONCE, useSeconds() / PAGE_SECONDS);
  const tables = useFeeds(url, shown).flatMap((table) => (table?.view.game ? table : []));
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const [screen, setScreen] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const { clientWidth: width = 0, clientHeight: height = 0 } = element.current ?? {};
    if (width !== screen.width || height !== screen.height) setScreen({ width, height });
  });

  const lit = useRef(/** @type {Spotlight | null} */ (null));
  const { code: large, why } = (lit.current = spotlight(tables, lit.current, Date.now())) ?? {};
  const tallest = Math.max(
    ...tables.map(({ board }) => frame(board).height / frame(board).width),
    0,
  );
  const boxes = tiled(
    shown.length,
    shown.indexOf(large ?? ""),
    screen,
    1 / (tallest + CAPTION_EMS / TILE_EMS),
  );
  return html`<div class="wall" ref=${element}>
    ${tables.map((table) => {
      const { code } = table.view;
      const props = { table, title: title(code), box: boxes[shown.indexOf(code)] };
      return html`<${Tile} key=${code} ...${props} why=${code === large ? why : undefined} />`;
    })}
  </div>`;
}

/** @param {{ table: Replica, title: string, box: Box, why?: string }} props */
function Tile({ table: { board, view, latest }, title, box, why }) {
  const { game, result, places, colours } = view;
  if (!game) return null;
  const style = { left: box.x, top: box.y, width: box.width, fontSize: box.width / TILE_EMS };
  const inPixels = Object.entries(style).map(([name, value]) => [name, `${value}px`]);
  const note = result
    ? resultInWords(view)[0]
    : why
      ? t(`tv.${why}`)
      : view.last_round && t("event.last_round");
  return html`
    <section
      class=${classes({ tile: true, large: why, over: result })}
      style=${Object.fromEntries(inPixels)}
      aria-label=${title}
    >
      <header><b>${title}</b>${note && html`<bdi>${note}</bdi>`}</header>
      <div class="board" style=${{ "--shape": frame(board).width / frame(board).height }}>
        <${Picture} ...${{ board, game, colours, latest }} />
      </div>
      <ul>
        ${view.seats.map(
          (each, seat) =>
            html`<li
              class=${classes({ active: seat === (game.decision?.seat ?? result?.winner), out: each.out })}
            >
              <${SeatIcon} of=${view} seat=${seat} /><bdi>${nameOf(each)}</bdi>
              ${places ? html`<b>${t(`place.${places[seat]}`)}</b>` : html`<${Home} board=${board} team=${game.explorers[seat]} />`}
            </li>`,
        )}
      </ul>
    </section>
  `;
}
