import { useEffect, useRef } from "preact/hooks";
import { sound } from "../../media/sound.js";
import { stakesOf } from "../commentary/captions.js";
import { cuesOf } from "../commentary/cues.js";
import { useMoment } from "../commentary/hooks.js";

/** @import { Replica } from "../../net/replica.js" */

/** The moments that no step has made a sound for. */
const HEARD = ["missed", "block"];

/**
 * Plays what happens at a table from now on.
 * @param {Replica} table
 */
export function useSounds(table) {
  const { board, view, latest } = table;
  const [moment, stakes] = [useMoment(table), stakesOf(table)];
  const won = view.result?.winner !== undefined;
  useChange(view.code, latest, () => {
    const played = latest[latest.length - 1];
    if (played && view.game && !won) cuesOf(board, view.game, played).forEach(sound);
  });
  useChange(view.code, won, () => won && sound("win"));
  useChange(view.code, moment, () => moment && HEARD.includes(moment.kind) && sound(moment.kind));
  const brink = stakes?.goal === "win" && stakes.step_count;
  useChange(view.code, brink, () => brink && sound("stakes"));
}

/** @type {(code: string, value: unknown, effect: () => unknown) => void} not for a table's first value */
function useChange(code, value, effect) {
  const known = useRef("");
  useEffect(() => {
    if (known.current === code) effect();
    known.current = code;
  }, [code, value]);
}
