// The line that always says whose decision it is, and what they can do.
import { Icon, SeatIcon } from "../board/art.js";
import { caveats } from "../board/description.js";
import { aimable, buttons } from "../board/selection.js";
import { classes, html } from "../html.js";
import { Glyph } from "../parts/glyph.js";
import { nameOf, t } from "../text.js";

import { resultInWords } from "./narration.js";

/** @import { Selection } from "../board/selection.js" */
/** @import { Replica } from "../net/replica.js" */
/** @import { Choice, Decision, Game } from "../wire.js" */
/** @typedef {{ table: Replica, game: Game, choices: Choice[], selection: Selection }} Deciding */

/** @param {Deciding & { preview?: Choice, why?: string, words?: [string, string], headline?: string }} props */
export function Prompt({ preview, why, words, headline, ...deciding }) {
  const { table, game, choices, selection } = deciding;
  const seat = game.decision?.seat ?? table.view.result?.winner;
  const [usual, advice] = words ?? usualWords(deciding);
  const lead = words || game.decision?.at ? usual : (headline ?? usual);
  const caution =
    why || caveats(preview ?? (selection.target ? buttons(choices, selection)[0] : undefined));
  return html`
    <div class="prompt">
      ${seat === undefined ? html`<${Icon} name="floe" />` : html`<${SeatIcon} of=${table.view} seat=${seat} />`}
      <p role="status">
        <strong>${lead}</strong> ${caution && !words ? "" : advice}${" "}
        ${caution && html`<span class="caution">${caution}</span>`}
      </p>
      ${game.decision && !game.decision.at && !game.setup && !caution && !words && html`<${Owed} game=${game} />`}
    </div>
  `;
}

/**
 * What this turn still owes, and what it may yet do.
 * @param {{ game: Game }} props
 */
function Owed({ game }) {
  return html`
    <ul class="owed">
      ${Object.entries({ floe: game.floe_done, explorer: game.explorer_done }).map(
        ([action, done]) => html`
          <li class=${classes({ must: action === "floe" && !done, done })}>
            ${done && html`<${Glyph} name="done" />`}${t(`owed.${action}.${done}`)}
          </li>
        `,
      )}
    </ul>
  `;
}

/**
 * @param {Deciding} deciding
 * @returns {[string, string]} a headline and advice
 */
function usualWords({ table: { view, role }, game, choices, selection }) {
  const { decision } = game;
  if (!decision) return resultInWords(view);
  const name = nameOf(view.seats[decision.seat]);
  if (!role.seats.includes(decision.seat) || view.seats[decision.seat].out) {
    return [
      t(`prompt.theirs.${decision.kind}`, { name, at: decision.at }),
      role.seats.length ? "" : t("prompt.watching"),
    ];
  }
  const headline = decision.at ? "prompt.bear" : "prompt.ours";
  return [
    t(role.seats.length > 1 ? `${headline}.named` : headline, { name, at: decision.at }),
    choices.length
      ? t(adviceKey(game, decision, choices, selection), { at: selection.origin })
      : "",
  ];
}

/**
 * @param {Game} game
 * @param {Decision} decision
 * @param {Choice[]} choices
 * @param {Selection} selection
 */
function adviceKey(game, decision, choices, selection) {
  if (selection.target) {
    if (decision.kind === "place") return "advice.turn_floe";
    const ways = buttons(choices, selection);
    if (ways.length === 1) return "advice.confirm";
    return ways.some(({ kind }) => kind === "divert") ? "advice.bear.either" : "advice.prices";
  }
  /** @param {string} wanted */
  const offered = (wanted) => choices.some(({ kind }) => kind === wanted);
  if (decision.kind === "bear" && offered("divert") !== offered("flee")) {
    return offered("flee") ? "advice.bear.flee" : "advice.bear.divert";
  }
  if (decision.kind !== "turn") return `advice.${decision.kind}`;
  if (selection.origin) {
    return aimable(choices, selection).some(({ kind }) => kind === "move")
      ? "advice.explorer"
      : "advice.selected";
  }
  if (choices.length === 1 && offered("end")) return "advice.end";
  if (offered("end")) return offered("move") ? "advice.explorer_left" : "advice.last";
  const [both, take] = [
    !game.explorer_done && offered("move"),
    game.explorer_done && offered("take"),
  ];
  const key = both ? "advice.both" : take ? "advice.take_first" : "advice.floe_left";
  return offered("draw") || offered("recycle") ? key : `${key}.no_draw`;
}
