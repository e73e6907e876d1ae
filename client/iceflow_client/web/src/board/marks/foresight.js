// The server's answers to "what if" and "why not", drawn.
import { html } from "../../base/html.js";
import { glyphPath } from "../../parts/glyph.js";
import { at, bearing, centre } from "../model/geometry.js";
import { Course } from "./course.js";
import { On, PriceOn, ring } from "./hints.js";

/** @import { Picker } from "../input/picker.js" */
/** @import { Board, Choice, Game, Refused } from "../../net/wire.js" */

/**
 * For a player who is stuck, each floe that is worth moving has a ring and the sign of how.
 * With a floe picked, one way is drawn: that of the step pointed at, or else of its best.
 * @param {{ board: Board, game: Game, choices: Choice[], picker: Picker }} props
 */
export function Leads({
  board,
  game,
  choices,
  picker: { selection, preview, walking, leads = [] },
}) {
  if (!selection.origin) {
    return [...new Set(selection.leading)].map((hex) => {
      const best = leads.find(({ at }) => at === hex);
      const { spin, side = "N" } = choices.find(({ step }) => step === best?.step) ?? {};
      return html`<${On} ...${{ board, hex }}
        >${ring("lead")}<g class="sign" transform="translate(-30 -32) scale(1.15)"
          ><circle r="16" /><path
            d=${glyphPath(spin === "cw" || spin === "ccw" ? spin : "arrow")}
            transform="rotate(${bearing(side)})" /></g
      ><//>`;
    });
  }
  const way = leads.find(({ at, step }) =>
    preview ? step === preview.step : at === selection.origin,
  )?.move;
  if (!way || walking) return null;
  return html`
    <${On} board=${board} hex=${way.to}>${ring("opened")}<//>
    <${Course} board=${board} ...${way} look="opened" />
    <${PriceOn} ...${{ board, game, way }} />
  `;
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
