// What the page asks the server about the position that it shows.
import { useEffect, useState } from "preact/hooks";

/** @import { Look } from "../model/selection.js" */
/** @import { Player } from "./picker.js" */
/** @import { Choice, Game, Lead } from "../../net/wire.js" */

/**
 * The ways from a hex. They are asked for again as the game moves, and the last stand meanwhile.
 * @param {Player} player
 * @param {Game} game
 * @param {Look} [look]
 * @returns {Choice[] | undefined} an explorer's moves or else a floe's drifts, once they are known
 */
export function useWays(player, game, look) {
  const [seen, setSeen] = useState(
    /** @type {{ key: string, ways: Choice[] } | undefined} */ (undefined),
  );
  const key = look && `${look.at} ${look.seat}`;
  useEffect(() => {
    if (!look || !key) return setSeen(undefined);
    let current = true;
    const wanted = look.seat === undefined ? "drift" : "move";
    player.look?.(look.at, look.seat).then((sight) => {
      if (current && sight.type === "sight")
        setSeen({ key, ways: sight.ways.filter(({ kind }) => kind === wanted) });
    });
    return () => void (current = false);
  }, [key, key && game]);
  return seen?.key === key ? seen?.ways : undefined;
}

/**
 * Which floes are worth moving. The server is asked only when it matters, and once for a position.
 * @param {Player} player
 * @param {number} revision
 * @param {boolean} wanted
 * @returns {Lead[] | undefined}
 */
export function useLeads(player, revision, wanted) {
  const [known, setKnown] = useState({ revision: -1, leads: /** @type {Lead[]} */ ([]) });
  const answered = known.revision === revision;
  useEffect(() => {
    if (!wanted || answered) return;
    let current = true;
    player.scout?.().then((answer) => {
      if (current && answer.type === "leads") setKnown({ revision, leads: answer.leads });
    });
    return () => void (current = false);
  }, [revision, wanted]);
  return wanted && answered ? known.leads : undefined;
}
