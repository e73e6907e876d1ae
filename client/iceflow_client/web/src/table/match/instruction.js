// What to do next, in a line. It speaks only of what the server's choices really offer.
import { t } from "../../base/text.js";
import { caveats } from "../../board/model/description.js";
import { headway } from "../../board/model/headway.js";
import { aimable, buttons } from "../../board/model/selection.js";
import { labelOf } from "./labels.js";

/** @import { Choice } from "../../net/wire.js" */
/** @import { Deciding } from "./prompt.js" */

/** @param {Deciding} deciding */
export function instruction(deciding) {
  const { game, choices, picker } = deciding;
  const { selection } = picker;
  const kind = game.decision?.kind;
  if (selection.target) {
    if (kind === "place") return t("advice.turn_floe");
    const ways = buttons(choices, selection);
    if (ways.length === 1) return t("advice.confirm");
    return t(has(ways, "divert") ? "advice.bear.either" : "advice.prices");
  }
  if (kind === "bear" && has(choices, "divert") !== has(choices, "flee"))
    return t(has(choices, "flee") ? "advice.bear.flee" : "advice.bear.divert");
  if (kind !== "turn") return t(`advice.${kind}`);
  const keys = !selection.origin
    ? whatIsLeft(deciding)
    : picker.walking
      ? [forExplorer(aimable(choices, selection))]
      : forFloe(deciding);
  return keys.map((key) => t(key)).join(" ");
}

/**
 * What the price and the path of the way in question do not say. Of several, a danger names its own.
 * @param {Deciding} deciding
 */
export function warning(deciding) {
  const { selection, preview } = deciding.picker;
  const ways = selection.target ? buttons(deciding.choices, selection) : [];
  if (ways.length < 2) return caveats(preview ?? ways[0]);
  const risky = ways.filter(({ airlift, exposed }) => airlift || exposed);
  if (risky.length === 0) return caveats(preview);
  const worst = risky.find(({ airlift }) => airlift);
  const labels = risky
    .filter(({ airlift }) => Boolean(airlift) === Boolean(worst))
    .map((way) => t("warning.label", { label: labelOf(deciding, way, ways) }))
    .join(t("look.or"));
  return t(worst ? "warning.airlift.named" : "warning.exposed.named", { labels });
}

/** @type {(choices: Choice[], ...kinds: string[]) => boolean} */
const has = (choices, ...kinds) => choices.some(({ kind }) => kinds.includes(kind));

/** @param {Choice[]} moves */
function forExplorer(moves) {
  if (moves.length === 0) return "prompt.stranded";
  return moves.every((move) => headway(move) === "back") ? "prompt.reach.back" : "prompt.reach";
}

/** @param {Deciding} deciding */
function forFloe({ choices, picker: { selection, leads = [] } }) {
  const offered = buttons(choices, selection);
  const drifts = has(offered, "drift", "recycle");
  if (!has(offered, "rotate")) return [drifts ? "prompt.drift" : "prompt.take"];
  const lead = leads.find(({ at }) => at === selection.origin);
  if (lead) return [lead.move ? "prompt.lead" : "prompt.lead.ride"];
  return [drifts ? "prompt.steer" : "prompt.steer.blocked"];
}

/** @param {Deciding} deciding */
function whatIsLeft({ game, choices, picker: { stuck, leads } }) {
  const moves = choices.filter(({ kind }) => kind === "move");
  if (has(choices, "end")) {
    if (choices.length === 1) return ["advice.end"];
    if (moves.length === 0) return ["advice.last"];
    const west = moves.some((move) => headway(move) === "onward");
    return [west ? "advice.explorer_left" : "prompt.no_way_west"];
  }
  const take = game.explorer_done && has(choices, "take") ? ["prompt.take_first"] : [];
  if (stuck && leads?.length)
    return [...take, game.explorer_done ? "prompt.leads.later" : "prompt.leads"];
  if (stuck && leads && !game.explorer_done) return ["prompt.leads.none"];
  if (!has(choices, "rotate", "drift"))
    return [...take, moves.length ? "prompt.draw.or" : "prompt.draw"];
  if (moves.length > 0) return ["advice.both.no_draw"];
  return [
    ...take,
    has(choices, "draw", "recycle") ? "advice.floe_left" : "advice.floe_left.no_draw",
  ];
}
