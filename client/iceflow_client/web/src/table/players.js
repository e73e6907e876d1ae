// Who is playing, what they carry, and what is left in the box.
import { Icon } from "../board/art.js";
import { classes, html } from "../html.js";
import { t } from "../text.js";

/** @import { Replica } from "../net/replica.js" */
/** @import { Board, Counts, Game } from "../wire.js" */

/** @param {{ table: Replica, game: Game }} props */
export function Players({ table, game }) {
  const { board, view } = table;
  return html`
    <ul class="players">
      ${game.rucksacks.map((rucksack, seat) => {
        const carried = itemsOf(rucksack);
        const team = game.explorers[seat];
        const home = team.filter((hex) => board.hexes[hex].kind === "camp").length;
        const active = seat === (game.decision?.seat ?? view.result?.winner);
        return html`
          <li class=${classes({ [`seat-${seat}`]: true, active })}>
            <${Icon} name="explorer-${seat}" />
            <${SeatName} table=${table} seat=${seat} />
            <span
              class="home"
              role="img"
              aria-label=${t("players.home", { count: home })}
              title=${t("players.home", { count: home })}
            >
              ${team.map((_, index) => html`<svg class=${index < home ? "reached" : ""} viewBox="-26 -33 52 52"><use href="#tent" /></svg>`)}
            </span>
            <span class="rucksack" title=${t("players.rucksack")}>
              ${Array.from({ length: board.rucksack_size }, (_, slot) => {
                const item = carried[slot];
                return html`<span
                  >${item && html`<${Icon} name=${item} label=${t(`item.${item}`)} />`}</span
                >`;
              })}
            </span>
          </li>
        `;
      })}
    </ul>
  `;
}

/** @param {{ table: Replica, seat: number }} props */
export function SeatName({ table: { view, role }, seat }) {
  const { name, kind } = view.seats[seat];
  const away = view.status !== "finished" && !view.online.includes(seat);
  const note = role.seats.includes(seat) ? "you" : away ? "away" : kind === "bot" && "bot";
  return html`<span class="name"
    ><bdi>${name}</bdi>${note && html`<small class=${note}>${t(`players.${note}`)}</small>`}</span
  >`;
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
            <span><${Icon} name=${name} />${count}</span><small>${t(`stock.${name}`)}</small>
          </li>`,
      )}
    </ul>
  `;
}

/**
 * @param {Counts} counts
 * @returns {string[]} one name for each item
 */
export function itemsOf(counts) {
  return Object.entries(counts)
    .flatMap(([item, count]) => Array(count).fill(item))
    .sort()
    .reverse();
}
