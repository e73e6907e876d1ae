import { useState } from "preact/hooks";
import { html } from "../html.js";
import { NameForm, whoSits } from "../parts/name-field.js";
import { t } from "../text.js";
import { answer } from "./offers.js";

/** @import { Client } from "../net/client.js" */
/** @import { Replica } from "../net/replica.js" */

/** @param {{ client: Client, table: Replica, seat: number }} props */
export function Rename({ client, table: { view }, seat }) {
  const [naming, setNaming] = useState(false);
  const own = client.identity.state.players.find(
    ({ number }) => number === view.seats[seat].player,
  );
  const rename = client.may("rename", seat);
  /** @param {string} name */
  async function onName(name) {
    if (own) {
      const { type } = await client.tell({ type: "rename_player", token: own.token, name });
      return setNaming(type === "refused");
    }
    const sitting = await whoSits(client, name);
    if (sitting && (await rename?.(sitting))) setNaming(false);
  }
  if (!(own || rename)) return null;
  if (!naming) return answer("menu.rename", () => setNaming(true));
  return html`<${NameForm}
    name=${view.seats[seat].name}
    action=${t("common.save")}
    onName=${onName}
  />`;
}
