// What a button says: what it does and to whom, with no hex's name. A screen reader is told the hex too.
import { listed, nameOf, t } from "../../base/text.js";
import { inWords } from "../../board/model/description.js";
import { headway } from "../../board/model/headway.js";

/** @import { Choice, Game } from "../../net/wire.js" */
/** @import { Deciding } from "./prompt.js" */

/** So many buttons have room for their whole labels on the narrowest phone. */
const ROOMY = 3;

/**
 * @param {Pick<Deciding, "table" | "game">} deciding
 * @param {Choice} choice
 * @param {Choice[]} row all that are offered with it, from which it must be told apart
 */
export function labelOf({ table: { view }, game }, choice, row) {
  const [key, names] = keyAndNames(game, choice, row);
  return t(`button.${key}`, { names: listed(names.map((seat) => nameOf(view.seats[seat]))) });
}

/**
 * @param {Choice} choice
 * @param {string} label which whoever speaks to their device must be able to say
 */
export function spokenLabel(choice, label) {
  const { kind, at, to, side, spin, cost = {}, gain = {} } = choice;
  const [paid, got] = [inWords(cost), inWords(gain)];
  const variant = spin ?? (side && !to ? "off" : undefined);
  const deed = t(variant ? `action.${kind}.${variant}` : `action.${kind}`, { at, to });
  return listed(
    [
      !deed.toLowerCase().includes(label.toLowerCase()) && label,
      deed,
      side && !to && t(`side.${side}`),
      paid && t("action.pays", { items: paid }),
      got && t("action.gets", { items: got }),
    ].flatMap((part) => part || []),
  );
}

/**
 * @param {Game} game
 * @param {Choice} choice
 * @returns {number[]} the seats that a bear would be sent at: the rivals, if there are any
 */
export function victimsOf({ explorers, decision }, { kind, to = "" }) {
  const there = explorers.flatMap((team, seat) => (team.includes(to) ? seat : []));
  const rivals = there.filter((seat) => seat !== decision?.seat);
  return kind !== "divert" ? [] : rivals.length > 0 ? rivals : there;
}

/** @type {(game: Game, choice: Choice, row: Choice[]) => [string, number[]]} */
function keyAndNames(game, choice, row) {
  const { kind, at = "", to, spin, cost = {}, gain = {} } = choice;
  const seat = game.decision?.seat ?? 0;
  const brief = row.length > ROOMY ? ".brief" : "";
  switch (kind) {
    case "divert": {
      const victims = victimsOf(game, choice);
      if (victims.length > 0) return [victims[0] === seat ? "divert.self" : "divert.at", victims];
      return [`divert.${!to ? "off" : to in game.floes ? "floe" : "island"}${brief}`, []];
    }
    case "drift": {
      const verb = game.explorers[seat].includes(at) ? "ride" : "drift";
      const west = !brief && headway(choice) === "onward";
      return [!to ? "drift.off" : west ? `${verb}.west` : verb, []];
    }
    case "move":
    case "flee": {
      const alone = row.filter((other) => other.kind === kind).length === 1;
      const means = cost.rope && cost.fish ? "both" : cost.rope ? "rope" : "fish";
      return [alone ? kind : `${kind}.${means}${brief}`, []];
    }
    case "rotate":
      return [`rotate.${spin}${brief}`, []];
    case "take":
      return [`take.${Object.keys(gain)[0]}`, []];
    case "draw":
      return [`draw${brief}`, []];
    default:
      return [kind, []];
  }
}
