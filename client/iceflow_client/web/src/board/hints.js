// The marks that show what the selection can do: ghosts, paths, prices and warnings.
import { classes, html } from "../html.js";
import { glyphPath } from "../parts/glyph.js";
import { Course } from "./course.js";
import { Floe } from "./floe.js";
import { at, centre, hexagon, RADIUS } from "./geometry.js";
import { Cargo } from "./pieces.js";
import { aimable, buttons } from "./selection.js";

/** @import { Board, Choice, Game } from "../wire.js" */
/** @import { Selection } from "./selection.js" */
/** @typedef {{ board: Board, game: Game, choices: Choice[], selection: Selection }} Props */

const RING = hexagon(RADIUS - 3);

/** @param {Props & { preview?: Choice }} props */
export function Hints({ board, game, choices, selection, preview }) {
  const { origin, target, turned, missed } = selection;
  const aims = aimable(choices, selection);
  const offered = buttons(choices, selection);
  const drawn = game.decision?.drawn;
  const ready = origin
    ? []
    : choices.filter(({ kind }) => kind === "move").map((choice) => choice.at);
  const picked = preview ?? (target ? offered[0] : undefined);
  const lines = picked ? [picked] : offered.filter(({ side }) => side);

  /** @type {(hex: string | undefined, content: unknown) => unknown} */
  const on = (hex, content) => html`<${On} ...${{ board, hex }}>${content}<//>`;
  /** @param {Choice} choice */
  function ghost({ kind, at: from = "" }) {
    if (kind === "divert") return html`<use class="ghost" href="#bear" y="-8" />`;
    if (kind !== "drift") return null;
    const { id, turned } = game.floes[from];
    return html`<g class="ghost"><${Floe} board=${board} id=${id} degrees=${turned * 60} /></g>`;
  }

  return html`
    ${[...new Set(ready)].map((hex) => on(hex, ring("ready")))}
    ${game.decision?.at ? on(game.decision.at, ring("danger")) : on(origin, ring("selected"))}
    ${aims.map((aim) => {
      const look = classes({ aim: true, picked: aim.to === target, chase: aim.kind === "divert" });
      return on(aim.to, [ghost(aim), ring(look)]);
    })}
    ${drawn && on(target, html`<${Floe} board=${board} id=${drawn.id} degrees=${turned * 60} /><${Cargo} items=${drawn.items} />${ring("selected")}`)}
    ${lines.map((choice) => html`<${Course} board=${board} ...${choice} look=${choice.kind === "divert" ? "chase" : ""} />`)}
    ${picked && html`<${LeftBehind} board=${board} way=${picked} />`}
    ${priced(aims, picked).map((way) => on(way.to, html`<${Price} ...${way} />`))}
    ${(picked?.airlift ? [picked.to ?? picked.at] : (picked?.exposed ?? [])).map((hex) =>
      on(
        hex,
        html`<path
          class="peril"
          d=${glyphPath("warning")}
          transform="translate(28 20) scale(1.3)"
        />`,
      ),
    )}
    ${on(missed, html`<path class="missed" d=${glyphPath("close")} transform="scale(2)" />`)}
  `;
}

/** @param {{ board: Board, hex?: string, children: unknown }} props */
export function On({ board, hex, children }) {
  return hex ? html`<g transform=${at(centre(board, hex))}>${children}</g>` : null;
}

/** @param {string} look */
export const ring = (look) => html`<polygon class="ring ${look}" points=${RING} />`;

/**
 * The ropes that a move leaves lying, and the fish that it throws.
 * @param {{ board: Board, way: Choice }} props
 */
export function LeftBehind({ board, way: { ropes_left = {}, tolls = {} } }) {
  /** @type {(hex: string, look: string, offset: string, items: object) => unknown} */
  const left = (hex, look, offset, items) =>
    html`<${On} ...${{ board, hex }}
      ><g class=${look} transform="translate(${offset}) scale(0.8)"
        ><circle r="17" /><${Cargo} items=${items} /></g
    ><//>`;
  return [
    ...Object.entries(ropes_left).map(([hex, rope]) =>
      left(hex, "left-behind", "-25 18", { rope }),
    ),
    ...Object.entries(tolls).map(([hex, fish]) => left(hex, "left-behind toll", "27 17", { fish })),
  ];
}

/** @param {Choice} way */
export function Price({ cost = {}, tolls }) {
  const items = [...Array(cost.rope ?? 0).fill("rope"), ...Array(cost.fish ?? 0).fill("fish")];
  const width = items.length * 23 + 20;
  return html`
    <g class=${classes({ price: true, toll: tolls })} transform="translate(0 -36)">
      <rect x=${-width / 2} y="-12" width=${width} height="24" rx="12" />
      <path d="M${7 - width / 2} 0h7" />
      ${items.map((item, index) => html`<use href="#${item}" transform="translate(${(index - (items.length - 1) / 2) * 23 + 6} 0) scale(0.7)" />`)}
    </g>
  `;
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
