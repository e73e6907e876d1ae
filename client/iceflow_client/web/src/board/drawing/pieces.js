// Floes, what lies on them, and the explorers.
import { useLayoutEffect, useRef } from "preact/hooks";
import { html } from "../../base/html.js";
import { explorerOf } from "../../parts/outfits.js";
import { centre, slidTo } from "../model/geometry.js";
import { track } from "../motion/tracking.js";
import { Current, Undertow } from "./current.js";
import { Floe } from "./floe.js";

/** @import { Board, Counts, Game, PlayedStep } from "../../net/wire.js" */
/** @import { Point } from "../model/geometry.js" */

const MS_PER_HEX = 170;
export const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {{ board: Board, game: Game, colours: number[], figures?: number[], latest: PlayedStep[] }} props */
export function Pieces({ board, game, colours, figures, latest }) {
  const tracked = useRef(/** @type {import("../motion/tracking.js").Tracked | null} */ (null));
  const { explorers, degrees } = (tracked.current = track(tracked.current, game));
  const everyone = explorers.flatMap((team, seat) =>
    team.map((hex, index) => ({ seat, hex, index })),
  );
  const path = latest.find((played) => played.path)?.path;

  /** @param {string} hex */
  const cargo = (hex) => {
    const crowded =
      board.hexes[hex].kind === "station" || everyone.some((each) => each.hex === hex);
    return html`<${Cargo} items=${game.items[hex] ?? {}} crowded=${crowded} />`;
  };
  /** @param {string} hex */
  const beneath = (hex) => {
    const laden = hex in game.items || everyone.some((each) => each.hex === hex);
    return html`<g class="beneath"><${laden ? Undertow : Current} hex=${board.hexes[hex]} /></g>`;
  };
  // In an order that never changes, since an element that is moved in the DOM loses its transition.
  const floes = Object.entries(game.floes).sort(([, one], [, other]) => one.id - other.id);
  /** @param {(hex: string, id: number) => unknown} draw */
  const adrift = (draw) =>
    floes.map(
      ([hex, { id }]) =>
        html`<g
          key=${id}
          class="adrift"
          data-at=${hex}
          style=${{ transform: slidTo(centre(board, hex)) }}
          >${draw(hex, id)}</g
        >`,
    );

  return html`
    <g class="floes"
      >${adrift((_, id) => html`<${Floe} board=${board} id=${id} degrees=${degrees[id]} />`)}</g
    >
    <g>
      ${everyone.map((explorer) => {
        const { seat, hex, index } = explorer;
        const company = everyone.filter((other) => other.hex === hex);
        const spot = standingSpot(board, game, hex, company.indexOf(explorer), company.length);
        const way =
          path?.[path.length - 1] === hex
            ? path.slice(1, -1).map((name) => centre(board, name))
            : [];
        return html`<${Explorer}
          key=${`${seat} ${index}`}
          drawing=${explorerOf({ colours, figures }, seat)}
          ...${{ hex, spot, way }}
        />`;
      })}
    </g>
    <g>${adrift((hex) => [cargo(hex), beneath(hex)])}</g>
    <g>
      ${Object.keys(game.items)
        .filter((hex) => !(hex in game.floes))
        .map(
          (hex) =>
            html`<g key=${hex} style=${{ transform: slidTo(centre(board, hex)) }}
              >${cargo(hex)}</g
            >`,
        )}
    </g>
  `;
}

/**
 * Ropes, fish and bears around (0, 0).
 * @param {{ items: Counts, crowded?: boolean, alone?: boolean }} props `crowded` leaves the middle
 *   to explorers, and unless it is `alone` there is room above for a price
 */
export function Cargo({ items, crowded = false, alone = false }) {
  const { bear = 0 } = items;
  const kinds = /** @type {const} */ (["rope", "fish"]).filter((kind) => items[kind]);
  const low = crowded || bear > 0;
  return html`
    ${Array.from({ length: bear }, (_, index) => {
      const size = crowded || bear > 1 ? 0.72 : 0.9;
      const [x, y] = crowded
        ? [18 + index * 4, -20 + index * 17]
        : [5 + (index - (bear - 1) / 2) * 16, -11 + (index - (bear - 1) / 2) * 17];
      return html`<use
        key=${index}
        class="bear arriving"
        href="#bear"
        transform="translate(${x} ${y}) scale(${size})"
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

/** @param {{ drawing: string, hex: string, spot: Point & { size: number }, way: Point[] }} props */
function Explorer({ drawing, hex, spot, way }) {
  const element = useRef(/** @type {SVGGElement | null} */ (null));
  const transform = `${slidTo(spot)} scale(${spot.size})`;
  const before = useRef({ hex, transform });
  useLayoutEffect(() => {
    const from = before.current;
    before.current = { hex, transform };
    if (from.transform === transform || stillness.matches) return;
    const stops = from.hex === hex ? [] : way.map((point) => `${slidTo(point)} scale(1)`);
    const timing = { duration: 450 + stops.length * MS_PER_HEX, easing: "ease-in-out" };
    element.current?.animate({ transform: [from.transform, ...stops, transform] }, timing);
  }, [transform]);
  return html`<g ref=${element} class="explorer" data-at=${hex} style=${{ transform }}
    ><use class="arriving" href="#${drawing}"
  /></g>`;
}

/**
 * @param {Board} board
 * @param {Game} game
 * @param {string} hex
 * @param {number} index among those who stand there
 * @param {number} count
 */
function standingSpot(board, game, hex, index, count) {
  const { x, y } = centre(board, hex);
  const { rope, fish, bear } = game.items[hex] ?? {};
  const ashore = ["station", "camp"].includes(board.hexes[hex].kind);
  const afloat = hex in game.floes;
  const aside = (index - (count - 1) / 2) * Math.min(afloat ? 26 : 32, 60 / Math.max(count - 1, 1));
  // A floe shows its current on the left.
  const shift = afloat && (count > 1 || bear) ? 8 : 0;
  return {
    x: x + shift + (bear ? aside * 0.7 - 15 : aside),
    y: y + (ashore ? 13 : rope || fish ? -6 : 2),
    size: count > 2 ? 0.85 : count > 1 || bear ? 1.05 : 1.15,
  };
}
