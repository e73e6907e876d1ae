// Floes, what lies on them, the explorers and their fires.
import { html } from "../../base/html.js";
import { at, centre, slidTo } from "../model/geometry.js";
import { bearSpot, HEARTH, isCrowded, standingAt } from "../motion/layout.js";
import { Current, Undertow } from "./current.js";
import { Floe } from "./floe.js";

/** @import { Board, Counts, Game } from "../../net/wire.js" */
/** @import { Layout } from "../motion/layout.js" */

/**
 * Whatever can move has a `data-piece`. The director puts its props in the two empty groups.
 * @param {{ board: Board, layout: Layout, drawings: string[] }} props `drawings` are the explorers', by seat
 */
export function Pieces({ board, layout: { game, everyone, degrees }, drawings }) {
  const occupied = new Set(everyone.map(({ hex }) => hex));
  const fires = [...occupied].filter((hex) => board.hexes[hex].kind === "camp");

  // In an order that never changes, since an element that is moved in the DOM loses its transition.
  const floes = Object.entries(game.floes).sort(([, one], [, other]) => one.id - other.id);
  /** @param {(hex: string, id: number) => unknown} draw */
  const adrift = (draw) =>
    floes.map(
      ([hex, { id }]) =>
        html`<g
          key=${id}
          class="adrift"
          data-piece="floe ${id}"
          data-at=${hex}
          style=${{ transform: slidTo(centre(board, hex)) }}
          >${draw(hex, id)}</g
        >`,
    );
  /** @param {unknown} drawing */
  const hearths = (drawing) =>
    fires.map(
      (hex) =>
        html`<g
          key=${hex}
          data-piece="fire ${hex}"
          transform="${at(centre(board, hex))} ${at(HEARTH)}"
          >${drawing}</g
        >`,
    );

  return html`
    <g class="floes"
      >${adrift((_, id) => html`<${Floe} board=${board} id=${id} degrees=${degrees[id]} />`)}</g
    >
    <g>${hearths(html`<${Firelight} />`)}</g>
    <g class="props under" />
    <g>
      ${everyone.map(
        ({ piece, seat, hex, spot }) =>
          html`<g
            key=${piece}
            class="explorer"
            data-piece=${piece}
            data-seat=${seat}
            data-at=${hex}
            style=${{ transform: standingAt(spot) }}
            ><circle class="halo" cy="-3" r="25" fill="none" /><use
              class="arriving"
              href="#${drawings[seat]}"
          /></g>`,
      )}
    </g>
    <g>${hearths(html`<${Flame} />`)}</g>
    <g>${adrift((hex) => html`<${Load} ...${{ board, game, hex }} named />`)}</g>
    <g>
      ${Object.keys(game.items)
        .filter((hex) => !(hex in game.floes))
        .map(
          (hex) =>
            html`<g key=${hex} transform=${at(centre(board, hex))}
              ><${Load} ...${{ board, game, hex }} named
            /></g>`,
        )}
    </g>
    <g class="props over" />
  `;
}

/**
 * What is drawn over a place's explorers: its cargo and, on a floe, the current beneath.
 * @param {{ board: Board, game: Game, hex: string, named?: boolean }} props `named` unless it is a double
 */
export function Load({ board, game, hex, named = false }) {
  const crowded = isCrowded(board, game, hex);
  const Arrows = crowded || hex in game.items ? Undertow : Current;
  return html`
    <${Cargo} items=${game.items[hex] ?? {}} crowded=${crowded} on=${named ? hex : undefined} />
    ${hex in game.floes && html`<g class="beneath"><${Arrows} hex=${board.hexes[hex]} /></g>`}
  `;
}

export const Firelight = () =>
  html`<g class="firelight"
    ><ellipse cy="-12" rx="39" ry="26" /><ellipse cy="-5" rx="25" ry="15"
  /></g>`;

/** It stands on (0, 0). */
export const Flame = () =>
  html`<path class="flame" d="M0 4C-14 4-14-8-8-15q0 5 3 6Q-7-20 2-27q-1 9 6 14C14-6 12 4 0 4z" />
    <path class="flame core" d="M0 3C-7 3-7-4 0-13 2-7 9 1 0 3z" />`;

/**
 * Ropes, fish and bears around (0, 0).
 * @param {{ items: Counts, crowded?: boolean, alone?: boolean, on?: string }} props `crowded` leaves
 *   the middle to explorers, and unless it is `alone` there is room above for a price
 */
export function Cargo({ items, crowded = false, alone = false, on }) {
  const { bear = 0 } = items;
  const kinds = /** @type {const} */ (["rope", "fish"]).filter((kind) => items[kind]);
  const low = crowded || bear > 0;
  return html`
    ${Array.from({ length: bear }, (_, index) => {
      const spot = bearSpot(index, bear, crowded);
      return html`<use
        key=${index}
        class="bear arriving"
        data-piece=${on && `bear ${on} ${index}`}
        href="#bear"
        transform="${at(spot)} scale(${spot.size})"
      />`;
    })}
    ${kinds.map((kind, index) => {
      const [x, y] = [(index - (kinds.length - 1) / 2) * 29, alone ? 0 : low ? 23 : 13];
      return html`
        <g key=${kind} class="arriving" transform="translate(${x} ${y})">
          <use
            href="#${kind}"
            x=${items[kind] === 1 ? 0 : -7}
            transform="scale(${low || alone ? 0.82 : 0.95})"
          />
          ${items[kind] !== 1 && html`<text class="count" x="12" dy="0.42em">${items[kind]}</text>`}
        </g>
      `;
    })}
  `;
}
