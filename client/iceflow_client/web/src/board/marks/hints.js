// The marks that show what the selection can do: ghosts, paths, prices and warnings.
import { classes, html } from "../../base/html.js";
import { glyphPath } from "../../parts/glyph.js";
import { Floe } from "../drawing/floe.js";
import { Cargo } from "../drawing/pieces.js";
import { at, centre, frame, hexagon, RADIUS } from "../model/geometry.js";
import { headway, movesWest } from "../model/headway.js";
import { aimable, buttons } from "../model/selection.js";
import { Course } from "./course.js";
import { Price } from "./price.js";

/** @import { Board, Choice, Game } from "../../net/wire.js" */
/** @import { Selection } from "../model/selection.js" */
/** @typedef {{ board: Board, game: Game, choices: Choice[], selection: Selection }} Props */

const RING = hexagon(RADIUS - 1);
const WALKS = ["move", "flee"];

/** @param {Props & { preview?: Choice, walking?: boolean, barred?: string[] }} props
 *   `walking` if an explorer is picked, even one with no move; a `barred` way is lit in place of its reach */
export function Hints({ board, game, choices, selection, preview, walking, barred }) {
  const { origin, target, turned, fixed } = selection;
  const aims = barred ? [] : aimable(choices, selection);
  const offered = barred ? [] : buttons(choices, selection);
  const drawn = game.decision?.drawn;
  const ready = origin ? [] : choices.filter(movesWest).map((choice) => choice.at);
  const picked = preview ?? (target && offered.length === 1 ? offered[0] : undefined);
  const lines = picked ? [picked] : offered.filter(({ path }) => path);
  const pointed = picked?.to ?? target;
  const retreats = retreatsOf(aims).filter((hex) => hex !== pointed);
  const dim = origin && (walking || fixed || aims.some(({ kind }) => kind === "move"));

  /** @type {(hex: string | undefined, content: unknown) => unknown} */
  const on = (hex, content) => html`<${On} ...${{ board, hex }}>${content}<//>`;
  /** @type {(hex: string, turned?: number) => unknown} */
  const floeOf = (hex, turned = game.floes[hex].turned) =>
    html`<${Floe} board=${board} id=${game.floes[hex].id} degrees=${turned * 60} />`;
  /** @param {Choice} choice */
  function ghost({ kind, at: from = "", to = "" }) {
    if (kind === "divert")
      return !manned(game, to) && html`<use class="ghost" href="#bear" y="-8" />`;
    return kind === "drift" && from in game.floes && html`<g class="ghost">${floeOf(from)}</g>`;
  }
  const peril = html`<path
    class="peril"
    d=${glyphPath("warning")}
    transform="translate(28 20) scale(1.5)"
  />`;

  return html`
    ${dim && html`<${Veil} board=${board} lit=${barred ?? [origin, ...aims.map(({ to }) => to), ...(picked?.exposed ?? [])]} />`}
    ${retreats.map((hex) => on(hex, html`<polygon class="half-veil" points=${RING} />`))}
    ${[...new Set(ready)].map((hex) => on(hex, ring("ready")))}
    ${aims.map((aim) => {
      const receding = retreats.includes(aim.to);
      const look = classes({
        aim: true,
        [headway(aim)]: WALKS.includes(aim.kind),
        faint: receding,
        picked: aim.to === pointed,
        chase: aim.kind === "divert",
      });
      return on(aim.to, html`<g class=${classes({ receding })}>${ghost(aim)}${ring(look)}</g>`);
    })}
    ${picked?.spin && on(picked.at, floeOf(picked.at ?? "", picked.turned))}
    ${on(game.decision?.at, ring("danger"))} ${!fixed && on(origin, ring("selected"))}
    ${drawn && !origin && on(target, html`<${Floe} board=${board} id=${drawn.id} degrees=${turned * 60} /><${Cargo} items=${drawn.items} />${ring("selected")}`)}
    ${lines.map((choice) => html`<${Course} board=${board} ...${choice} look=${choice.kind === "divert" ? "chase" : ""} />`)}
    ${picked && html`<${LeftBehind} board=${board} way=${picked} />`}
    ${priced(aims, picked).map((way) => html`<g class=${classes({ receding: retreats.includes(way.to) })}><${PriceOn} ...${{ board, game, way }} /></g>`)}
    ${(picked?.airlift ? [picked.to ?? picked.at] : (picked?.exposed ?? [])).map((hex) => on(hex, peril))}
  `;
}

/**
 * @param {Choice[]} aims
 * @returns {(string | undefined)[]} the places that recede. Flights do not, if all of them go back
 */
function retreatsOf(aims) {
  const walks = aims.filter(({ kind }) => WALKS.includes(kind));
  const back = walks.filter((way) => headway(way) === "back");
  if (back.length === walks.length && back[0]?.kind === "flee") return [];
  const chased = aims.filter(({ kind }) => kind === "divert").map(({ to }) => to);
  return [...new Set(back.map(({ to }) => to))].filter((hex) => !chased.includes(hex));
}

/** @type {(game: Game, hex: string) => boolean} */
const manned = ({ explorers }, hex) => explorers.some((team) => team.includes(hex));

/** @param {{ board: Board, hex?: string, children: unknown }} props */
export function On({ board, hex, children }) {
  return hex ? html`<g transform=${at(centre(board, hex))}>${children}</g>` : null;
}

/** @param {string} look */
export const ring = (look) =>
  html`<polygon class="ring-casing" points=${RING} /><polygon
      class="ring ${look}"
      points=${RING}
    />`;

/** @param {{ board: Board, lit: (string | undefined)[] }} props shade over all but some hexes */
export function Veil({ board, lit }) {
  const { x, y, width, height } = frame(board);
  const holes = [...new Set(lit)].map((hex = "") => `M${hexagon(RADIUS, centre(board, hex))}z`);
  return html`<path class="veil" d="M${x} ${y}h${width}v${height}h${-width}z${holes.join("")}" />`;
}

/**
 * A price where its way ends: below any bear, and otherwise clear of the loot and of faces.
 * @param {{ board: Board, game: Game, way: Pick<Choice, "to" | "cost" | "tolls">, lacking?: boolean }} props
 */
export function PriceOn({ board, game, way: { to = "", cost, tolls }, lacking }) {
  const { bear = 0, ...loot } = game.items[to] ?? {};
  const laden = Object.keys(loot).length > 0;
  const y = bear
    ? 25 + 4 * bear
    : laden
      ? manned(game, to)
        ? -28
        : -16
      : manned(game, to)
        ? 24
        : 0;
  const due = cost?.rope || cost?.fish;
  // Under a bear, the tag lies on the loot, which is shown again above.
  return html`<${On} board=${board} hex=${to}>
    <${Price} ...${{ cost, tolls, lacking, y }} />
    ${Boolean(due && bear && laden) && html`<g transform="translate(0 -37)"><${Cargo} items=${loot} alone /></g>`}
  <//>`;
}

/**
 * The ropes that a move leaves lying, and the fish that it throws.
 * @param {{ board: Board, way: Choice }} props
 */
export function LeftBehind({ board, way: { ropes_left = {}, tolls = {} } }) {
  /** @type {(hex: string, look: string, offset: string, items: object) => unknown} */
  const left = (hex, look, offset, items) =>
    html`<${On} ...${{ board, hex }}
      ><g class=${look} transform="translate(${offset})"
        ><circle r="15" /><${Cargo} items=${items} alone /></g
    ><//>`;
  return [
    ...Object.entries(ropes_left).map(([hex, rope]) =>
      left(hex, "left-behind", "-25 22", { rope }),
    ),
    ...Object.entries(tolls).map(([hex, fish]) => left(hex, "left-behind toll", "27 22", { fish })),
  ];
}

/**
 * @param {Choice[]} aims
 * @param {Choice} [picked]
 * @returns {Choice[]} for each hex that costs something to reach, the one way whose price is shown
 */
function priced(aims, picked) {
  /** @param {Choice} choice */
  const size = ({ cost }) => (cost?.rope ?? 0) + (cost?.fish ?? 0);
  const dearestFirst = aims
    .filter(({ kind }) => kind !== "divert")
    .sort((one, other) => size(other) - size(one));
  const shown = new Map(
    [...dearestFirst, ...(picked?.to ? [picked] : [])].map((choice) => [choice.to, choice]),
  );
  return [...shown.values()].filter(size);
}
