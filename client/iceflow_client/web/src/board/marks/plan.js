// A line of play drawn whole: each step with its number, its route and its price.
import { html } from "../../base/html.js";
import { glyphPath } from "../../parts/glyph.js";
import { Floe } from "../drawing/floe.js";
import { Cargo } from "../drawing/pieces.js";
import { Course } from "./course.js";
import { LeftBehind, On, PriceOn, ring } from "./hints.js";

/** @import { Board, Choice, Game } from "../../net/wire.js" */

/** @param {{ board: Board, game: Game, line: Choice[], look?: string }} props `game` is as it stands before the line */
export function Plan({ board, game, line, look = "advised" }) {
  /** @type {(hex: string | undefined, content: unknown) => unknown} */
  const on = (hex, content) => html`<${On} ...${{ board, hex }}>${content}<//>`;
  const told = line.filter(({ kind }) => kind !== "end");

  /** @param {Choice} choice */
  function ice({ kind, at = "", to, spin, turned }) {
    const floe = game.floes[at];
    if (!floe || !["drift", "rotate"].includes(kind)) return null;
    const drawn = html`<${Floe}
      board=${board}
      id=${floe.id}
      degrees=${(turned ?? floe.turned) * 60}
    />`;
    if (kind === "drift") return on(to, html`<g class="ghost">${drawn}</g>`);
    // Beside the floe, small, so that both how it lies and how it would lie can be seen.
    return on(
      at,
      html`<g class="turned ${look}" transform="translate(56 0)"
        ><circle r="31" /><g transform="scale(0.55)">${drawn}</g
        ><path class="spin" d=${glyphPath(spin === "cw" ? "cw" : "ccw")} transform="scale(1.1)"
      /></g>`,
    );
  }
  /** @param {Choice} choice */
  function way(choice) {
    const { at, to, path, gain } = choice;
    if (path) return html`<${Course} board=${board} ...${choice} look=${look} />`;
    return on(to ?? at, [
      !gain && ring(look),
      gain &&
        html`<g class="gained ${look}" transform="translate(-27 24)"
          ><circle r="16" /><${Cargo} items=${gain} alone
        /></g>`,
    ]);
  }
  /** @type {(choice: Choice, index: number) => unknown} */
  function number({ at, to, gain }, index) {
    const earlier = told.slice(0, index).filter((each) => !each.gain && each.at === at).length;
    const [x, y] = gain ? [-44, 8] : [-34 + 24 * earlier, -24 - 12 * earlier];
    return on(
      at ?? to,
      html`<g class="order ${look}" transform="translate(${x} ${y})"
        ><g><circle r="14" /><text y="7">${index + 1}</text></g></g
      >`,
    );
  }
  return html`
    <g class="plan">
      ${told.map((choice) => choice.kind === "drift" && ice(choice))} ${told.map(way)}
      ${told.map((choice) => choice.kind === "rotate" && ice(choice))}
      ${told.map((choice) => html`<${LeftBehind} board=${board} way=${choice} />`)}
      ${told.map((choice) => Object.keys(choice.cost ?? {}).length > 0 && choice.at && html`<${PriceOn} ...${{ board, game }} way=${{ to: choice.at, ...choice }} />`)}
      ${told.length > 1 && told.map(number)}
    </g>
  `;
}
