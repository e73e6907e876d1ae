// A lane for each seat, from Alaska on the right to Siberia on the left, as on the board.
import { classes, html } from "../../base/html.js";
import { nameOf, t } from "../../base/text.js";
import { Icon, SeatIcon } from "../../parts/art.js";
import { Clock } from "../../parts/clock.js";
import { Figure } from "../../show/effects/figures.js";
import { useAnalysis } from "../../study/analysis.js";

/** @import { Client } from "../../net/client.js" */
/** @import { Replica } from "../../net/replica.js" */
/** @import { Board, Counts, Game } from "../../net/wire.js" */

/** @param {{ client: Client, table: Replica, game: Game }} props */
export function Race({ client, table, game }) {
  const { board, view, story } = table;
  const standings = useAnalysis(client, table)?.standings ?? [];
  const percents = standings[standings.length - 1]?.percents;
  const lanes = view.seats.map((sitter, seat) => {
    const note = sitter.out ?? (sitter.lent ? "lent" : !view.online.includes(seat) && "away");
    const active = seat === game.decision?.seat;
    return html`<li
      class=${classes({ [`colour-${view.colours[seat]}`]: true, active, out: sitter.out })}
    >
      <div class="runner">
        <bdi>${nameOf(sitter)}</bdi>
        ${seat === story.leader && html`<${Figure} name="crown" label=${t("broadcast.leads")} />`}
        <small>${note && t(`players.${note}`)}</small>
        ${view.clocks && !sitter.level && html`<${Clock} clocks=${view.clocks} seat=${seat} now=${() => client.now()} />`}
        <${Kit} size=${board.rucksack_size} items=${game.rucksacks[seat]} />
        <b title=${t("study.chances")}>${percents && `${percents[seat]}%`}</b>
      </div>
      <${Lane} board=${board} team=${game.explorers[seat]}
        ><${SeatIcon} of=${view} seat=${seat}
      /><//>
    </li>`;
  });
  return html`<div class="race">
    <p aria-hidden="true"><span>${t("board.west")}</span><span>${t("board.east")}</span></p>
    <ul>
      ${lanes}
    </ul>
  </div>`;
}

/** @param {{ size: number, items: Counts }} props */
function Kit({ size, items: { rope = 0, fish = 0 } }) {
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
    return html`<span key=${index} class=${kind === "camp" ? "arrived" : ""} style=${style}
      >${children}</span
    >`;
  });
  return html`<div class="lane" role="img" aria-label=${t("players.home", { count })}>
    ${figures}
  </div>`;
}
