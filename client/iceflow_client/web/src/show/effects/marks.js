// What a moment, the stakes and the ending look like on the board.
import { html } from "../../base/html.js";
import { at, centre, points, slidTo } from "../../board/model/geometry.js";
import { stakesOf } from "../commentary/captions.js";
import { useMoment } from "../commentary/hooks.js";
import { Drawing } from "./figures.js";

/** @import { Point } from "../../board/model/geometry.js" */
/** @import { Replica } from "../../net/replica.js" */
/** @import { Rewind } from "../../table/history/rewind.js" */
/** @import { Board, Game, Moment, PlayedStep } from "../../net/wire.js" */

const RAYS = 12;
/** Journeys that share a hex pass each other so far apart. */
const LANE = 9;
const CLEARANCE = 38;

/** @param {{ table: Replica, rewind?: Rewind }} props */
export function StageMarks({ table, rewind }) {
  const { board, view, role, story } = table;
  const [moment, past] = [useMoment(table, rewind), rewind?.past];
  const game = past?.game ?? view.game;
  if (!game) return null;
  // Whoever plays asks for a hint when they want one.
  const stakes = past || role.seats.length > 0 ? undefined : stakesOf(table);
  const winner = past ? undefined : view.result?.winner;
  return html`<g class="stage">
    ${winner !== undefined && html`<${Journeys} board=${board} journeys=${story.journeys} colour=${view.colours[winner]} />`}
    ${stakes?.goal === "win" && walkers(board, game, stakes.seat).map((spot) => html`<g transform=${at(spot)}><circle class="beacon" r="44" /></g>`)}
    ${!moment && stakes?.step_count === view.step_count && html`<${Way} board=${board} way=${stakes.way ?? []} />`}
    ${
      moment &&
      html`<g
        key=${`${moment.kind} ${moment.step_count}`}
        class="moment colour-${view.colours[moment.seat]}"
        data-kind=${moment.kind}
        >${drawn(board, game, moment)}</g
      >`
    }
  </g>`;
}

/** @param {{ board: Board, journeys: string[][], colour: number }} props */
export function Journeys({ board, journeys, colour }) {
  return journeys.map((journey, index) => {
    const aside = (index - 1) * LANE;
    const stops = journey
      .map((hex) => centre(board, hex))
      .map(({ x, y }) => ({ x: x + aside / 2, y: y + aside }));
    const line = points(shortOfTheEnd(stops));
    return html`<g class="journey colour-${colour}" style=${{ "--order": index }}>
      ${["casing", "halo", "ink"].map((layer) => html`<polyline class=${layer} points=${line} pathLength="1" />`)}
      ${numeral(stops[0], index + 1)}
    </g>`;
  });
}

/** @param {Point[]} stops whose last has an explorer on it, who is not to be drawn over */
function shortOfTheEnd(stops) {
  const [before, last = before] = stops.slice(-2);
  const share = CLEARANCE / (Math.hypot(last.x - before.x, last.y - before.y) || 1);
  const end = { x: last.x + (before.x - last.x) * share, y: last.y + (before.y - last.y) * share };
  return [...stops.slice(0, -1), end];
}

/**
 * @param {Board} board
 * @param {Game} game
 * @param {Moment} moment
 */
function drawn(board, game, { kind, seat, rival = seat, path = [], way = [] }) {
  const stops = path.map((hex) => centre(board, hex));
  const [from, to] = [stops[0], stops[stops.length - 1]];
  /** @param {string} look */
  const streak = (look) => html`<polyline class="streak ${look}" points=${points(stops)} />`;
  switch (kind) {
    case "win":
    case "camp":
      return [streak("gold"), burst(to, "gold"), kind === "win" && badge(to, "cup")];
    case "bear":
      return [streak("alarm"), burst(to, "alarm"), travelling(from, to, "bear")];
    case "chase":
    case "chase_over":
      return [
        streak("alarm"),
        burst(to, "alarm"),
        stops.map(({ x, y }, index) => numeral({ x: x - 32, y: y - 32 }, index + 1)),
      ];
    case "flight":
      return [streak("alarm"), burst(to, "foam"), badge(from, "paw")];
    case "airlift":
      return [streak("air"), burst(from, "alarm"), travelling(from, to, "helicopter")];
    case "ride":
      return [streak("foam"), burst(to, "foam"), travelling(from, to, "wave")];
    case "block":
      return walkers(board, game, rival)
        .slice(0, 1)
        .map((spot) => [burst(spot, "alarm"), badge(spot, "barrier")]);
    case "lead":
      return game.explorers[seat].map((hex) => badge(centre(board, hex), "crown"));
    case "missed":
      return html`<${Way} board=${board} way=${way} />`;
  }
}

/**
 * Steps that would win, numbered. The board may have moved on, so each is drawn by its hexes alone.
 * @param {{ board: Board, way: PlayedStep[] }} props
 */
function Way({ board, way }) {
  const starts = way.map(({ at, to }) => at ?? to);
  return way.map(({ at: from, to, path }, index) => {
    const stops = (path ?? [from ?? [], to ?? []].flat()).map((hex) => centre(board, hex));
    if (stops.length === 0) return null;
    const [line, [{ x, y }]] = [points(stops), stops];
    const earlier = starts.slice(0, index).filter((start) => start === starts[index]).length;
    return html`<g class="way">
      <polyline class="casing" points=${line} /><polyline points=${line} />
      <circle r="36" transform=${at(stops[stops.length - 1])} />
      ${way.length > 1 && numeral({ x: x - 30 + 34 * earlier, y: y - 30 }, index + 1)}
    </g>`;
  });
}

/** @type {(board: Board, game: Game, seat: number) => Point[]} those not in camps, from the west */
const walkers = (board, game, seat) =>
  game.explorers[seat]
    .filter((hex) => board.hexes[hex].kind !== "camp")
    .map((hex) => centre(board, hex))
    .sort((one, other) => one.x - other.x);

/** @type {(spot: Point, number: number) => unknown} */
const numeral = (spot, number) =>
  html`<g transform=${at(spot)}
    ><g class="numeral"><circle r="14" /><text y="6">${number}</text></g></g
  >`;

/** @type {(spot: Point, look: string) => unknown} */
const burst = (spot, look) =>
  html`<g transform=${at(spot)}
    ><g class="burst ${look}">
      <circle r="44" />
      ${Array.from({ length: RAYS }, (_, ray) => html`<path d="M0-54v-${ray % 2 ? 10 : 20}" transform="rotate(${(ray * 360) / RAYS})" />`)}
    </g></g
  >`;

/** @type {(spot: Point) => Point} over an explorer's head, where it hides neither it nor its floe */
const above = ({ x, y }) => ({ x, y: y - 44 });

/** @type {(spot: Point, name: string) => unknown} */
const badge = (spot, name) =>
  html`<g transform="${at(above(spot))} scale(0.75)"
    ><g class="popping"><${Drawing} name=${name} /></g
  ></g>`;

/** @type {(from: Point, to: Point, name: string) => unknown} */
const travelling = (from, to, name) =>
  html`<g
    class="travelling"
    style=${{ "--from": slidTo(above(from)), transform: slidTo(above(to)) }}
    ><g transform="scale(${to.x > from.x ? -0.9 : 0.9} 0.9)"><${Drawing} name=${name} /></g
  ></g>`;
