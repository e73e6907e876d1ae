// Which scenes show a change. The server's steps say what happened. It needs no DOM.
import { airlifted } from "./airlift.js";
import { driven } from "./bear.js";
import { drawn } from "./draw.js";
import { fished, moved, took } from "./explorer.js";
import { drifted, placed } from "./ice.js";

/** @import { Game, PlayedStep } from "../../net/wire.js" */
/** @import { Change } from "../motion/moving.js" */
/** @import { Scene } from "./frames.js" */

/**
 * Each gives nothing unless its step leads from the one view to the other, as it does not for
 * somebody who is stepping back through a game.
 * @type {Record<string, (change: Change, played: PlayedStep) => Scene | undefined>}
 */
const BY_KIND = {
  move: moved,
  flee: moved,
  take: took,
  fish: fished,
  airlift: airlifted,
  divert: driven,
  drift: drifted,
  recycle: drifted,
  place: placed,
};

/**
 * @param {Change} change
 * @returns {Scene[] | null} null if the board has jumped, so that what is playing is stale
 */
export function scenesOf(change) {
  const { latest, before, after } = change;
  const deeds = latest.filter(({ kind = "" }) => kind in BY_KIND);
  if (latest.length === 0 || deeds.length > 1) return null;
  const scenes = [
    ...deeds.map((played) => BY_KIND[played.kind ?? ""](change, played)),
    drawn(change),
  ];
  const fitting = scenes.flatMap((scene) => scene ?? []);
  return fitting.length > 0 || outline(before.game) === outline(after.game) ? fitting : null;
}

/** @param {Game} game */
const outline = ({ explorers, floes, items, decision }) =>
  JSON.stringify([explorers, Object.keys(floes).sort(), items, decision?.drawn]);
