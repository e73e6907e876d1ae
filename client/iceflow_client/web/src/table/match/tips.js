// One sentence for each thing that puzzles a beginner, the first time that this browser meets it.
import { useRef } from "preact/hooks";
import { aimable } from "../../board/model/selection.js";
import { read, write } from "../../net/saved.js";

/** @import { Deciding } from "./prompt.js" */

/**
 * A tip comes only with the viewer's own decision or look, so no rival's step can snatch it away,
 * and it stays until they do something.
 * @param {Deciding} deciding
 * @param {boolean} welcome
 * @returns {string | undefined} its name
 */
export function useTip(deciding, welcome) {
  const { table, choices, picker } = deciding;
  const { origin, target, missed } = picker.selection;
  const revision = choices.length > 0 && table.view.revision;
  const moment = [revision, origin, target, missed, picker.look?.at, picker.look?.target].join();
  const told = useRef(/** @type {{ moment?: string, tip?: string }} */ ({}));
  if (!welcome || target || missed || picker.why) return undefined;
  if (told.current.moment !== moment) told.current = {};
  if (told.current.tip) return told.current.tip;

  const known = read("tips")?.split(" ") ?? [];
  const tip = tipsFor(deciding).find((each) => !known.includes(each));
  if (tip) write("tips", [...known, tip].join(" "));
  told.current = { moment, tip };
  return tip;
}

/**
 * @param {Deciding} deciding
 * @returns {string[]} those that what is on the screen calls for
 */
function tipsFor({ table: { board, view }, game, choices, picker }) {
  const { kind, drawn } = (choices.length > 0 && game.decision) || {};
  const at = picker.look?.at ?? (kind === "turn" && picker.selection.origin);
  if (at) {
    const ways = picker.look ? picker.ways : aimable(choices, picker.selection);
    const rough = board.floes[game.floes[at]?.id]?.length > 0;
    return rough || ways.some(({ cost }) => cost?.rope) ? ["jagged"] : [];
  }
  if (drawn) {
    const due = Object.entries(board.cards[drawn.card].items);
    return due
      .filter(([item, count]) => count > (drawn.items[item] ?? 0))
      .map(([item]) => `no_${item}`);
  }
  if (kind !== "turn") return [];
  const bears = Object.values(game.items).some(({ bear }) => bear);
  return [
    ...(game.supply.fish ? [] : ["no_fish"]),
    ...(bears ? [view.options.rules === 1 ? "bear.free" : "bear"] : []),
  ];
}
