// The race: one strait, from Alaska on the right to Siberia on the left, with a lane for each seat.
import { classes, html } from "../../base/html.js";
import { nameOf, t } from "../../base/text.js";
import { Icon, SeatIcon } from "../../parts/art.js";
import { FittedName } from "../../parts/fitted-name.js";
import { Figure } from "../../show/effects/figures.js";

/** @import { Replica } from "../../net/replica.js" */
/** @import { Board, Counts, Game } from "../../net/wire.js" */

/** @param {{ table: Replica, game: Game, percents?: number[] }} props chances, if they were asked for */
export function Race({ table, game, percents }) {
  const { board, view, story } = table;
  const lanes = view.seats.map((sitter, seat) => {
    const note = sitter.out ?? (sitter.lent && "lent");
    const active = seat === game.decision?.seat;
    return html`<li
      class=${classes({ [`colour-${view.colours[seat]}`]: true, active, out: sitter.out })}
    >
      <div class="runner">
        ${seat === story.leader && html`<${Figure} name="crown" label=${t("broadcast.leads")} />`}
        <${FittedName} name=${nameOf(sitter)} />
        ${note && html`<small>${t(`players.${note}`)}</small>`}
        ${percents && html`<b title=${t("study.chances")}>${percents[seat]}%</b>`}
        <${Kit} items=${game.rucksacks[seat]} />
      </div>
      <${Lane} board=${board} team=${game.explorers[seat]}
        ><${SeatIcon} of=${view} seat=${seat}
      /><//>
    </li>`;
  });
  return html`<div class="race">
    <svg class="shore" viewBox="0 0 10 80" preserveAspectRatio="none" aria-hidden="true">
      <path d=${SHORE} />
    </svg>
    <svg class="shore east" viewBox="0 0 10 80" preserveAspectRatio="none" aria-hidden="true">
      <path d=${SHORE} />
    </svg>
    <p aria-hidden="true"><span>${t("board.west")}</span><span>${t("board.east")}</span></p>
    <ul>
      ${lanes}
    </ul>
  </div>`;
}

const SHORE = "M-1-1H9Q10.2 6 9.2 12T9.4 25 9 38 9.5 51 9 64 9.4 81H-1z";

/** @param {{ items?: Counts, size?: number }} props with a `size`, the empty places show too */
export function Kit({ items: { rope = 0, fish = 0 } = {}, size = rope + fish }) {
  const slots = Array.from({ length: size }, (_, slot) => {
    const item = slot < rope ? "rope" : slot < rope + fish && "fish";
    return html`<span>${item && html`<${Icon} name=${item} label=${t(`item.${item}`)} />`}</span>`;
  });
  return html`<span class="kit">${slots}</span>`;
}

/** @param {{ board: Board, team: string[], children?: unknown }} props `children` is an explorer */
function Lane({ board, team, children }) {
  const east = Math.max(...Object.values(board.hexes).map(({ x }) => x));
  const hexes = team.map((name) => board.hexes[name]).sort((one, other) => one.x - other.x);
  const count = hexes.filter(({ kind }) => kind === "camp").length;
  const figures = hexes.map(({ kind, x }, index) => {
    const ahead = hexes.slice(0, index).filter((other) => other.x === x).length;
    const level = hexes.filter((other) => other.x === x).length;
    const style = { "--along": x / east, "--aside": ahead - (level - 1) / 2 };
    return html`<span
      key=${index}
      class=${classes({ arrived: kind === "camp", afloe: x > 0 && x < east })}
      style=${style}
      >${children}</span
    >`;
  });
  return html`<div class="lane" role="img" aria-label=${t("players.home", { count })}>
    <i /><${Figure} name="camp" />${figures}
  </div>`;
}
