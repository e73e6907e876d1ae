// Who is playing, what they carry, and what is left in the box.
import { classes, html } from "../../base/html.js";
import { nameOf, t } from "../../base/text.js";
import { Icon, SeatIcon } from "../../parts/art.js";
import { Clock } from "../../parts/clock.js";
import { FittedName } from "../../parts/fitted-name.js";
import { Aids } from "./aids.js";

/** @import { Replica } from "../../net/replica.js" */
/** @import { Board, Counts, Game } from "../../net/wire.js" */

/** One for each explorer, even before any is on the board. */
const TENTS = [0, 1, 2];

/** @param {{ table: Replica, game: Game, now: () => number }} props */
export function Players({ table, game, now }) {
  const { board, view } = table;
  return html`
    <ul class=${classes({ players: true, many: view.seats.length > 2 })}>
      ${game.rucksacks.map((rucksack, seat) => {
        const carried = itemsOf(rucksack);
        const active = seat === (game.decision?.seat ?? view.result?.winner);
        const own = table.role.seats.includes(seat);
        return html`
          <li class=${classes({ [`colour-${view.colours[seat]}`]: true, active, own })}>
            <${SeatIcon} of=${view} seat=${seat} />
            <span class="seat-line">
              <${SeatName} table=${table} seat=${seat} />
              <${Aids} seat=${view.seats[seat]} />
              ${view.clocks && !view.seats[seat].level && !view.seats[seat].out && html`<${Clock} clocks=${view.clocks} ...${{ seat, now }} />`}
            </span>
            <${Home} board=${board} team=${game.explorers[seat]} />
            <span class="rucksack" title=${t("players.rucksack")}>
              ${Array.from({ length: board.rucksack_size }, (_, slot) => html`<span>${carried[slot] && itemIcon(carried[slot])}</span>`)}
            </span>
          </li>
        `;
      })}
    </ul>
  `;
}

/** @param {{ board: Board, team: string[] }} props */
export function Home({ board, team }) {
  const count = team.filter((hex) => board.hexes[hex].kind === "camp").length;
  const label = t("players.home", { count });
  return html`<span class="home" role="img" aria-label=${label} title=${label}>
    ${TENTS.map((index) => html`<svg class=${index < count ? "reached" : ""} viewBox="-26 -33 52 52"><use href="#tent" /></svg>`)}
  </span>`;
}

/** @param {{ table: Replica, seat: number }} props */
export function SeatName({ table: { view, role }, seat }) {
  const { kind, out, lent, wins = 0 } = view.seats[seat];
  const away = view.status !== "finished" && !view.online.includes(seat);
  const notes = { lent, you: role.seats.includes(seat), away, bot: kind === "bot" };
  const note = out ?? Object.entries(notes).find(([, holds]) => holds)?.[0];
  return html`
    <span class="name">
      <${FittedName} name=${nameOf(view.seats[seat])} />
      ${view.previous && html`<small class="score" title=${t("players.wins", { count: wins })}>${wins}</small>`}
      ${note && html`<small class=${note}>${t(`players.${note}`)}</small>`}
    </span>
  `;
}

/** @param {{ board: Board, game: Game }} props */
export function Stock({ board, game }) {
  const { rope = 0, fish = 0, bear = 0 } = game.supply;
  const card = Object.keys(board.cards).length - game.discards.length;
  return html`
    <ul class="stock">
      ${Object.entries({ floe: game.bag, card, rope, fish, bear }).map(
        ([name, count]) =>
          html`<li>
            <span><${Icon} name=${name} />${count}</span
            ><small>${t(`stock.${name}`, { count })}</small>
          </li>`,
      )}
    </ul>
  `;
}

/** @param {{ counts: Counts }} props */
export const Items = ({ counts }) => itemsOf(counts).map(itemIcon);

/** @param {string} item */
const itemIcon = (item) => html`<${Icon} name=${item} label=${t(`item.${item}`)} />`;

/**
 * @param {Counts} counts
 * @returns {string[]} one name for each item
 */
function itemsOf(counts) {
  return Object.entries(counts)
    .flatMap(([item, count]) => Array(count).fill(item))
    .sort()
    .reverse();
}
