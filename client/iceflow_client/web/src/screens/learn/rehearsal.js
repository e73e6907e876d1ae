import { useEffect, useState } from "preact/hooks";
import { fromRehearsal } from "../../net/replica.js";
import { sceneOf } from "./lessons.js";

/** @import { Client } from "../../net/client.js" */
/** @import { Replica } from "../../net/replica.js" */
/** @import { Lesson } from "./lessons.js" */

/**
 * Has the server play a lesson's position.
 * @param {Client} client
 * @param {Lesson} lesson
 * @param {string[]} [opening]
 */
export function useRehearsal(client, lesson, opening = []) {
  const [table, setTable] = useState(/** @type {Replica | null} */ (null));
  const [pending, setPending] = useState(false);
  /** @param {string[]} steps */
  async function rehearse(steps) {
    if (pending) return;
    setPending(true);
    const answer = await client.query({ type: "rehearse", scene: sceneOf(lesson, steps) });
    if (answer.type === "rehearsal") setTable(fromRehearsal(answer));
    setPending(false);
  }
  useEffect(() => void rehearse(opening), []);
  return { table, pending, rehearse };
}
