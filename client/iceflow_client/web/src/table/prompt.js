// The line that always says whose decision it is, and what they can do.
import { Icon } from "../board/art.js";
import { aimable } from "../board/selection.js";
import { html } from "../html.js";
import { t } from "../text.js";

/** @import { Selection } from "../board/selection.js" */
/** @import { Replica } from "../net/replica.js" */
/** @import { Choice, Decision, Game } from "../wire.js" */

/** @param {{ table: Replica, game: Game, choices: Choice[], selection: Selection }} props */
export function Prompt({ table: { view, role }, game, choices, selection }) {
  const { decision } = game;
  const seat = decision?.seat ?? view.result?.winner;
  const name = seat === undefined ? "" : view.seats[seat].name;
  let headline, advice;
  if (!decision) {
    headline = t(seat === undefined ? "prompt.drawn" : "prompt.won", { name });
    advice = t(`result.${view.result?.reason}`);
  } else if (role.seats.includes(decision.seat)) {
    headline = t(role.seats.length > 1 ? "prompt.named" : "prompt.ours", { name });
    advice = choices.length
      ? t(adviceKey(game, decision, choices, selection), { at: selection.origin })
      : "";
  } else {
    headline = t(`prompt.theirs.${decision.kind}`, { name, at: decision.at });
    advice = role.seats.length ? "" : t("prompt.watching");
  }
  return html`
    <div class="prompt" role="status">
      <${Icon} name=${seat === undefined ? "floe" : `explorer-${seat}`} />
      <p><strong>${headline}</strong> ${advice}</p>
    </div>
  `;
}

/**
 * @param {Game} game
 * @param {Decision} decision
 * @param {Choice[]} choices
 * @param {Selection} selection
 */
function adviceKey(game, decision, choices, selection) {
  if (selection.target) return decision.kind === "place" ? "advice.turn_floe" : "advice.confirm";
  if (decision.kind !== "turn") return `advice.${decision.kind}`;
  if (selection.origin) {
    return aimable(choices, selection).some(({ kind }) => kind === "move")
      ? "advice.explorer"
      : "advice.selected";
  }
  /** @param {string} wanted */
  const offered = (wanted) => choices.some(({ kind }) => kind === wanted);
  if (offered("end")) return offered("move") ? "advice.explorer_left" : "advice.last";
  if (!game.explorer_done) return offered("move") ? "advice.both" : "advice.floe_left";
  return offered("take") ? "advice.take_first" : "advice.floe_left";
}
