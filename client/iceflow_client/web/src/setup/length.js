// The full game or the short one. A maker's next table begins with the one that they last chose.
import { html } from "../base/html.js";
import { t, translated } from "../base/text.js";
import { read, write } from "../net/saved.js";
import { Pick } from "../parts/form.js";

/** @import { Client } from "../net/client.js" */
/** @import { Replica } from "../net/replica.js" */

/** @param {Client} client on whose device several players may take turns at making tables */
const key = (client) => `length.${client.identity.me?.number ?? "guest"}`;

/** @param {Client} client */
export const lastBoard = (client) => read(key(client));

/**
 * Change the options of the table that is followed, and remember its maker's choice of length.
 * @param {Client} client
 * @param {Replica} table
 * @param {{ board?: string }} options
 */
export async function setOptions(client, { view, role }, options) {
  const changed = await client.may("set_options")?.({ options });
  const length = view.lengths?.find(({ board }) => board === options.board);
  if (changed && options.board && role.owner) write(key(client), length?.board ?? "");
  return changed;
}

/** @param {{ client: Client, table: Replica }} props */
export function LengthChoice({ client, table }) {
  const { lengths = [], options } = table.view;
  return (
    lengths.length > 0 &&
    html`<${Pick}
      legend=${t("length.legend")}
      options=${lengths.map(({ name, board, minutes }) => [
        board,
        html`<b>${translated("length", name)}</b>
          <small>${t("length.minutes", { minutes })}</small>`,
        !client.may("set_options"),
      ])}
      value=${options.board}
      onPick=${(/** @type {string} */ board) => setOptions(client, table, { board })}
    />`
  );
}
