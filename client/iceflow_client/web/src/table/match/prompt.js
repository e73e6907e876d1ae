// The line that always says whose decision it is, and what they can do.
import { useEffect, useState } from "preact/hooks";
import { classes, html } from "../../base/html.js";
import { nameOf, refusalText, t } from "../../base/text.js";
import { inWords } from "../../board/model/description.js";
import { Icon, SeatIcon } from "../../parts/art.js";
import { Glyph } from "../../parts/glyph.js";
import { resultInWords } from "../history/narration.js";
import { Halves } from "./halves.js";
import { instruction, warning } from "./instruction.js";

/** @import { Look } from "../../board/model/selection.js" */
/** @import { Replica } from "../../net/replica.js" */
/** @import { Choice, Game } from "../../net/wire.js" */
/** @import { Picker } from "../../board/input/picker.js" */
/** @typedef {{ table: Replica, game: Game, choices: Choice[], picker: Picker }} Deciding */

/** A step that is answered sooner than this was never seen to wait. */
const PATIENCE_MS = 700;

/**
 * A headline, and after it the one thing that matters most now. A tip only ever comes under that.
 * @param {Deciding & { pending: boolean, words?: [string, string], headline?: string, remark?: unknown, tip?: string, newcomer?: number, compact?: boolean }} props
 *   `compact` leaves out the turn's halves
 */
export function Prompt({ pending, words, headline, remark, tip, newcomer, compact, ...deciding }) {
  const { table, game, choices, picker } = deciding;
  const { why, look } = picker;
  const { view, role } = table;
  const seat = game.decision?.seat ?? view.result?.winner;
  const [usual, advice] = words ?? usualWords(deciding);
  const lead = words || game.decision?.at ? usual : (headline ?? usual);
  const caution = (typeof why === "object" ? refusalText(why) : why) || warning(deciding);
  const late = useLate(pending);
  const acting = !compact && choices.length > 0 && game.decision?.kind === "turn";
  const exits = role.seats.map((own) => view.seats[own].out);

  function sequel() {
    if (late) return html`<span class="caution pending">${t("prompt.pending")}</span>`;
    if (caution)
      return [words && !look && `${advice} `, html`<span class="caution">${caution}</span>`];
    if (look) return lookInWords(deciding, look);
    if (!words && !view.result && exits.length > 0 && exits.every(Boolean))
      return t(`prompt.out.${exits[0]}`);
    if (newcomer === undefined || (remark && choices.length > 0)) return remark || advice;
    const colour = t(`colour.${view.colours[newcomer]}`);
    return t(seat === newcomer ? "prompt.goal" : "prompt.goal.waiting", { colour });
  }
  const figure = late
    ? html`<${Glyph} name="clock" />`
    : seat === undefined
      ? html`<${Icon} name="floe" />`
      : html`<${SeatIcon} of=${view} seat=${seat} />`;
  return html`
    <div class=${classes({ prompt: true, acting })}>
      ${figure}${acting && html`<${Halves} ...${{ game, picker }} />`}
      <div role="status">
        <strong>${lead}</strong>${" "}<span class="sequel">${sequel()}</span>
        ${tip && !caution && !late && html`${" "}<span class="tip"><${Glyph} name="bulb" />${t(`tip.${tip}`)}</span>`}
      </div>
    </div>
  `;
}

/** @param {boolean} pending */
function useLate(pending) {
  const [late, setLate] = useState(false);
  useEffect(() => {
    if (!pending) return setLate(false);
    const timer = setTimeout(() => setLate(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [pending]);
  return pending && late;
}

/** @type {(deciding: Deciding, look: Look) => string} */
function lookInWords(
  { table: { board, view, role }, picker: { ways, peering } },
  { at, seat, target },
) {
  if (peering) return "";
  const moves = ways.filter(({ kind }) => kind === "move");
  const prices = moves.filter(({ to }) => to === target).map(({ cost = {} }) => inWords(cost));
  if (prices.length > 0) {
    const cost = prices.join(t("look.or"));
    return t(cost ? "look.way" : "look.way.free", { at, to: target, cost });
  }
  if (seat === undefined) {
    const ends = ways.filter(({ side }) => side).map(({ to }) => to ?? t("look.off"));
    return ends.length
      ? t("look.floe", { at, to: ends.join(t("look.or")) })
      : t("look.stuck", { at });
  }
  const own = role.seats.length === 1 && role.seats[0] === seat;
  const who = own ? t("look.yours") : t("look.theirs", { name: nameOf(view.seats[seat]) });
  if (board.hexes[at].kind === "camp") return t("look.home", { who });
  const count = new Set(moves.map(({ to }) => to)).size;
  return count ? t("look.reach", { who, count }) : t("look.stranded", { who });
}

/**
 * @param {Deciding} deciding
 * @returns {[string, string]} a headline and advice
 */
function usualWords(deciding) {
  const {
    table: { view, role },
    game,
    choices,
  } = deciding;
  const { decision } = game;
  if (!decision) return resultInWords(view);
  const name = nameOf(view.seats[decision.seat]);
  if (!role.seats.includes(decision.seat) || view.seats[decision.seat].out) {
    const following = (game.turn + 1) % view.seats.length;
    const next = !game.setup && role.seats.includes(following) && !view.seats[following].out;
    const theirs = t(`prompt.theirs.${decision.kind}`, { name, at: decision.at });
    return [next ? `${theirs} ${t("prompt.next")}` : theirs, t("prompt.think")];
  }
  const headline = decision.at ? "prompt.bear" : "prompt.ours";
  return [
    t(role.seats.length > 1 ? `${headline}.named` : headline, { name, at: decision.at }),
    choices.length ? instruction(deciding) : "",
  ];
}
