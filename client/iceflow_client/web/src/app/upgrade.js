import { EDITION } from "../base/on-demand.js";
import { read, write } from "../net/saved.js";

/** @import { Client, State } from "../net/client.js" */

/**
 * A page that was open while its server was upgraded fetches the new one, when that disturbs nothing.
 * @param {Client} client
 */
export function reloadAfterUpgrades(client) {
  client.subscribe((state) => {
    const edition = state.server?.edition;
    // Once for each, or a proxy that kept the old page would make it go round for ever.
    if (!edition || edition === EDITION || edition === read("edition", "sessionStorage")) return;
    if (!client.connected || busy(state)) return;
    write("edition", edition, "sessionStorage");
    location.reload();
  });
}

/** @param {State} state */
function busy({ table, pending }) {
  const game = table?.view.result ? undefined : table?.view.game;
  const acting = game ? [game.decision?.seat, ...(game.setup ? [] : [game.turn])] : [];
  const field = document.activeElement;
  const typing = field instanceof HTMLInputElement && field.type === "text" && field.value;
  return pending || typing || table?.role.seats.some((seat) => acting.includes(seat));
}
