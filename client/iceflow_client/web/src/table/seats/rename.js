import { useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { t } from "../../base/text.js";
import { answer } from "../../parts/answers.js";
import { NameForm, whoSits } from "../../parts/name-field.js";

/** @import { Client } from "../../net/client.js" */
/** @import { Replica } from "../../net/replica.js" */

/**
 * For a guest's seat. A player's name is changed on their own page, where nobody takes it for the seat's.
 * @param {{ client: Client, table: Replica, seat: number }} props
 */
export function Rename({ client, table: { view }, seat }) {
  const [naming, setNaming] = useState(false);
  const rename = client.may("rename", seat);
  /** @param {string} name */
  async function onName(name) {
    const sitting = await whoSits(client, name);
    if (sitting && (await rename?.(sitting))) setNaming(false);
  }
  if (!rename) return null;
  if (!naming) return answer("menu.rename", () => setNaming(true));
  return html`<${NameForm}
    name=${view.seats[seat].name}
    action=${t("common.save")}
    onName=${onName}
  />`;
}
