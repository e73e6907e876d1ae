// The server's answers to "what if" and "why not", drawn.
import { html } from "../../base/html.js";
import { glyphPath } from "../../parts/glyph.js";
import { at, bearing, centre } from "../model/geometry.js";
import { Course } from "./course.js";
import { On, PriceOn, ring } from "./hints.js";

/** @import { Board, Choice, Game, Refused } from "../../net/wire.js" */
/** @typedef {Record<string, Choice[]>} Opens the moves that each drift or rotation would open */

/**
 * Each place that would open bears the sign of the button that opens it.
 * With one of those pointed at, its ways and their prices are shown instead.
 * @param {{ board: Board, game: Game, choices: Choice[], opens: Opens, preview?: Choice }} props
 */
export function Openings({ board, game, choices, opens, preview }) {
  /** @type {(hex: string | undefined, content: unknown) => unknown} */
  const on = (hex, content) => html`<${On} ...${{ board, hex }}>${content}<//>`;
  if (preview) {
    const ways = opens[preview.step] ?? [];
    return [
      ways.map(({ to }) => on(to, ring("opened"))),
      ways.map((way) => html`<${Course} board=${board} ...${way} look="opened" />`),
      ways.map((way) => html`<${PriceOn} ...${{ board, game, way }} />`),
    ];
  }
  const places = new Set(Object.values(opens).flatMap((ways) => ways.map(({ to }) => to)));
  return [...places].map((hex) => {
    const keys = choices.filter(({ step }) => opens[step]?.some(({ to }) => to === hex));
    const signs = keys.map(
      ({ spin, side = "N" }, index) =>
        html`<g class="sign" transform="translate(${(index - (keys.length - 1) / 2) * 30} 36)"
          ><circle r="16" /><path
            d=${glyphPath(spin === "cw" || spin === "ccw" ? spin : "arrow")}
            transform="rotate(${bearing(side)})"
        /></g>`,
    );
    return on(hex, [ring("opened"), signs]);
  });
}

/**
 * The cheapest way to a hex that was tapped in vain, crossed where the rucksack runs out.
 * @param {{ board: Board, game: Game, hex: string, why?: Refused | string }} props
 */
export function WhyNot({ board, game, hex, why }) {
  const { way, crossing, ropes, fish } = typeof why === "object" ? why.args : NO_ARGS;
  const [from, to] = (crossing?.split(" ") ?? [hex, hex]).map((/** @type {string} */ name) =>
    centre(board, name),
  );
  const cross = glyphPath("close");
  return html`
    ${way && html`<${Course} board=${board} path=${way.split(" ")} to=${hex} look="barred" />`}
    ${way && html`<${PriceOn} ...${{ board, game }} way=${{ to: hex, cost: { rope: ropes, fish } }} lacking />`}
    <g class="missed" transform=${at({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 })}>
      <circle r="14" /><path d=${cross} transform="scale(0.8)" />
    </g>
  `;
}

/** @type {Refused["args"]} */
const NO_ARGS = {};
