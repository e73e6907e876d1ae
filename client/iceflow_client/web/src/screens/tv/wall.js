// Boards side by side over the whole screen, and a caption for the one that matters most.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { classes, html } from "../../base/html.js";
import { preferences } from "../../base/preferences.js";
import { nameOf, t } from "../../base/text.js";
import { Picture } from "../../board/drawing/picture.js";
import { frame } from "../../board/model/geometry.js";
import { SeatIcon } from "../../parts/art.js";
import { FittedName } from "../../parts/fitted-name.js";
import { mattering } from "../../show/commentary/captions.js";
import { StageMarks } from "../../show/effects/marks.js";
import { Floating } from "../../show/effects/reactions.js";
import { useSounds } from "../../show/effects/sounds.js";
import { Home } from "../../table/seats/players.js";
import { useFeeds } from "./feed.js";
import { inTurn, useTurns } from "./frame.js";
import { OnAir } from "./on-air.js";
import { spotlight, tiled } from "./tiling.js";

/** @import { Box } from "../../board/model/camera.js" */
/** @import { Replica } from "../../net/replica.js" */
/** @import { Spotlight } from "./tiling.js" */

const BOARDS_AT_ONCE = 12;
const PAGE_SECONDS = 20;
/** A tile is so many of its own letters wide, and its title and names so many high. */
const [TILE_EMS, TEXT_EMS] = [15, 4.1];
const MOVE_MS = 500;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {{ url: string, codes: string[], title: (code: string) => string, children?: unknown }} props
 *   the children go beside the caption
 */
export function Wall({ url, codes, title, children }) {
  const seconds = useTurns(1);
  const shown = inTurn(codes, BOARDS_AT_ONCE, Math.floor(seconds / PAGE_SECONDS));
  const tables = useFeeds(url, shown).flatMap((table) => (table?.view.game ? table : []));
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const [screen, setScreen] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const { clientWidth: width = 0, clientHeight: height = 0 } = element.current ?? {};
    if (width !== screen.width || height !== screen.height) setScreen({ width, height });
  }, [seconds]);

  const now = Date.now();
  const matters = Object.fromEntries(tables.map((each) => [each.view.code, mattering(each, now)]));
  const light = useRef(/** @type {Spotlight | undefined} */ (undefined));
  light.current = spotlight(matters, light.current, now);
  const lit = tables.find(({ view }) => view.code === light.current?.code);

  const tallest = Math.max(...tables.map(({ board }) => 1 / shapeOf(board)), 0) || 1;
  const boxes = useMemo(
    () => tiled(shown.length, screen, 1 / (tallest + TEXT_EMS / TILE_EMS)),
    [shown.length, screen, tallest],
  );
  // The lit board changes places with the first, if that is larger, and the rest stay put.
  const large = lit && boxes[0].width > boxes[1]?.width ? shown.indexOf(lit.view.code) : 0;
  /** @param {number} at */
  const boxAt = (at) => boxes[at === large ? 0 : at === 0 ? large : at];
  return html`
    <div class="wall" ref=${element}>
      ${shown.map((code, at) => {
        const table = tables.find(({ view }) => view.code === code);
        const props = { table, title: title(code), box: boxAt(at) };
        return html`<${Tile} key=${code} ...${props} lit=${code === lit?.view.code} />`;
      })}
    </div>
    <footer class="strip">
      ${lit ? html`<${Headline} key=${lit.view.code} table=${lit} title=${title(lit.view.code)} />` : html`<div class="spoken-of" />`}
      ${children}
    </footer>
  `;
}

/** @param {{ table: Replica, title: string }} props */
function Headline({ table, title }) {
  useSounds(table);
  return html`<div class="spoken-of">
    <b class="label">${title}</b><${OnAir} table=${table} />
  </div>`;
}

/** @param {{ table?: Replica, title: string, box: Box, lit: boolean }} props */
function Tile({ table, title, box, lit }) {
  const element = useMovedTo(box);
  const { x: left, y: top, width, height } = box;
  const style = { left, top, width, height, fontSize: width / TILE_EMS };
  const inPixels = Object.entries(style).map(([name, value]) => [name, `${value}px`]);
  // A step on one board draws no other.
  const face = useMemo(
    () => table && html`<${Face} ...${{ table, lit }} />`,
    [table, lit, preferences.language],
  );
  return html`<section
    ref=${element}
    class=${classes({ tile: true, lit, over: table?.view.result })}
    style=${Object.fromEntries(inPixels)}
    aria-label=${title}
  >
    <header>
      <b class="label">${title}</b>
      ${table?.view.last_round && !table.view.result && html`<b class="caution">${t("event.last_round")}</b>`}
    </header>
    ${face}
  </section>`;
}

/**
 * A tile is drawn once at its new size and slid there, which costs no layout for each frame.
 * @param {Box} box
 */
function useMovedTo(box) {
  const [element, before] = [useRef(/** @type {HTMLElement | null} */ (null)), useRef(box)];
  useLayoutEffect(() => {
    const { x, y, width } = before.current;
    before.current = box;
    if (!width || stillness.matches || (x === box.x && y === box.y && width === box.width)) return;
    const from = `translate(${x - box.x}px, ${y - box.y}px) scale(${width / box.width})`;
    element.current?.animate({ transform: [from, "none"] }, { duration: MOVE_MS, easing: "ease" });
  }, [box]);
  return element;
}

/** @param {{ table: Replica, lit: boolean }} props */
function Face({ table, lit }) {
  const { board, view, latest } = table;
  const { game, places, colours, figures } = view;
  if (!game) return null;
  return html`
    <div class="board" style=${{ "--shape": shapeOf(board) }}>
      <${Picture} ...${{ board, game, colours, figures, latest }} plain>
        ${lit && html`<${StageMarks} table=${table} />`}
      <//>
    </div>
    <ul class=${view.seats.length > 2 ? "" : "pair"}>
      ${view.seats.map((each, seat) => {
        const active = places ? places[seat] === 1 : seat === game.decision?.seat;
        return html`<li class=${classes({ active, out: each.out })}>
          <${SeatIcon} of=${view} seat=${seat} /><${FittedName} name=${nameOf(each)} boxed />
          ${places ? html`<b>${t(`place.${places[seat]}`)}</b>` : html`<${Home} board=${board} team=${game.explorers[seat]} />`}
        </li>`;
      })}
    </ul>
    <${Floating} table=${table} aside />
  `;
}

/** @param {Replica["board"]} board */
const shapeOf = (board) => frame(board).width / frame(board).height;
