// Keeps a component in step with the commentary.
import { useEffect, useState } from "preact/hooks";
import { onAir } from "../../net/story.js";
import { momentAt } from "./captions.js";

/** @import { Client } from "../../net/client.js" */
/** @import { Replica } from "../../net/replica.js" */
/** @import { Rewind } from "../../table/history/rewind.js" */

/**
 * @param {Client} client
 * @param {Replica} table
 */
export function useCommentary(client, { view, edition }) {
  useEffect(() => void client.query({ type: "tune_in", table: view.code }), [edition]);
}

/**
 * Draws the component again whenever a moment comes on the air, or goes off it.
 * @param {Replica} table
 * @param {Rewind} [rewind]
 * @returns the moment that is on, or that is being looked back at
 */
export function useMoment(table, rewind) {
  const [[, redraw], now] = [useState({}), Date.now()];
  const next = table.story.slots.flatMap(({ from, until }) => [from, until]).find((at) => at > now);
  useEffect(() => {
    if (next === undefined) return;
    const timer = setTimeout(() => redraw({}), next - Date.now() + 1);
    return () => clearTimeout(timer);
  });
  return rewind?.past ? momentAt(table, rewind.past.step_count) : onAir(table.story, now)?.moment;
}
