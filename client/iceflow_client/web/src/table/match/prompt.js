// The line that always says whose decision it is, and what they can do.
import { useEffect, useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { listed, nameOf, refusalText, t } from "../../base/text.js";
import { caveats, inWords } from "../../board/model/description.js";
import { aimable, buttons } from "../../board/model/selection.js";
import { Icon, SeatIcon } from "../../parts/art.js";
import { Glyph } from "../../parts/glyph.js";
import { resultInWords } from "../history/narration.js";

/** @import { Look } from "../../board/model/selection.js" */
/** @import { Replica } from "../../net/replica.js" */
/** @import { Choice, Decision, Game } from "../../net/wire.js" */
/** @import { Picker } from "../../board/input/picker.js" */
/** @typedef {{ table: Replica, game: Game, choices: Choice[], picker: Picker }} Deciding */

/** A step that is answered sooner than this was never seen to wait. */
const PATIENCE_MS = 700;

/**
 * A headline, and after it the one thing that matters most now.
 * @param {Deciding & { pending: boolean, words?: [string, string], headline?: string, remark?: unknown, tip?: string, newcomer?: number }} props
 */
export function Prompt({ pending, words, headline, remark, tip, newcomer, ...deciding }) {
  const { table, game, choices, picker } = deciding;
  const { selection, preview, why, look } = picker;
  const { view } = table;
  const seat = game.decision?.seat ?? view.result?.winner;
  const [usual, advice] = words ?? usualWords(deciding);
  const lead = words || game.decision?.at ? usual : (headline ?? usual);
  const caution =
    (typeof why === "object" ? refusalText(why) : why) ||
    caveats(preview ?? (selection.target ? buttons(choices, selection)[0] : undefined));
  const late = useLate(pending);

  function sequel() {
    if (late) return html`<span class="caution pending">${t("prompt.pending")}</span>`;
    if (caution)
      return [words && !look && `${advice} `, html`<span class="caution">${caution}</span>`];
    if (tip) return html`<span class="tip">${t(`tip.${tip}`)}</span>`;
    if (look) return lookInWords(deciding, look);
    if (newcomer === undefined) return remark || advice;
    const colour = t(`colour.${view.colours[newcomer]}`);
    return t(seat === newcomer ? "prompt.goal" : "prompt.goal.waiting", { colour });
  }
  const figure =
    late || (tip && !caution)
      ? html`<${Glyph} name=${late ? "clock" : "bulb"} />`
      : seat === undefined
        ? html`<${Icon} name="floe" />`
        : html`<${SeatIcon} of=${view} seat=${seat} />`;
  return html`
    <div class="prompt">
      ${figure}
      <div role="status"><strong>${lead}</strong> ${sequel()}</div>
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
  if (seat === undefined || target) {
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
function usualWords({ table: { view, role }, game, choices, picker }) {
  const { decision } = game;
  if (!decision) return resultInWords(view);
  const name = nameOf(view.seats[decision.seat]);
  if (!role.seats.includes(decision.seat) || view.seats[decision.seat].out) {
    const following = (game.turn + 1) % view.seats.length;
    const next = !game.setup && role.seats.includes(following) && !view.seats[following].out;
    const theirs = t(`prompt.theirs.${decision.kind}`, { name, at: decision.at });
    return [next ? `${theirs} ${t("prompt.next")}` : theirs, t("prompt.think")];
  }
  const opened = Object.values(picker.opens).flatMap((ways) => ways.map(({ to = "" }) => to));
  const places = listed([...new Set(opened)].sort());
  const headline = decision.at ? "prompt.bear" : "prompt.ours";
  return [
    t(role.seats.length > 1 ? `${headline}.named` : headline, { name, at: decision.at }),
    choices.length
      ? t(adviceKey(game, decision, choices, picker), { at: picker.selection.origin, places })
      : "",
  ];
}

/**
 * @param {Game} game
 * @param {Decision} decision
 * @param {Choice[]} choices
 * @param {Picker} picker
 */
function adviceKey(game, decision, choices, { selection, walking, opens }) {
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
    if (aimable(choices, selection).some(({ kind }) => kind === "move")) return "prompt.reach";
    if (Object.values(opens).some((ways) => ways.length > 0)) return "prompt.opens";
    if (walking) return "prompt.stranded";
    return Object.keys(opens).length > 0 ? "prompt.opens.none" : "advice.selected";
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
