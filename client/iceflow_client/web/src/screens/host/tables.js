import { useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { t } from "../../base/text.js";
import { usePages } from "../../net/hooks.js";
import { read } from "../../net/saved.js";
import { answer } from "../../parts/answers.js";
import { Deliberate } from "../../parts/deliberate.js";
import { Pick } from "../../parts/form.js";
import { GameList } from "../../players/listing.js";

/** @import { Entry } from "../../net/wire.js" */
/** @import { Desk } from "./page.js" */

const KINDS = ["", "people", "bots", "import", "abandoned"];
/** So that a message stays small. */
const CODES_AT_A_TIME = 200;

/** @param {Desk} props */
export function AllTables({ client, order, edition }) {
  const [kind, setKind] = useState(/** @type {import("../../net/wire.js").TableKind | ""} */ (""));
  const [ticked, tick] = useState(/** @type {string[]} */ ([]));
  const which = { token: read("host"), kind: kind || undefined };
  const { first, games, more } = usePages(client, { type: "list_all_tables", ...which }, edition);
  // What is not in sight is never deleted.
  const shown = games.map(({ code }) => code);
  const codes = shown.filter((code) => ticked.includes(code));

  async function remove() {
    for (let start = 0; start < codes.length; start += CODES_AT_A_TIME) {
      await order({ type: "delete_tables", codes: codes.slice(start, start + CODES_AT_A_TIME) });
    }
  }
  /** @param {Entry} game */
  const box = ({ code }) =>
    html`<label class="tick"
      ><input
        type="checkbox"
        aria-label=${t("seating.heading", { code })}
        checked=${codes.includes(code)}
        onChange=${() => tick(codes.includes(code) ? codes.filter((each) => each !== code) : [...codes, code])}
    /></label>`;
  const count = codes.length;
  return html`
    <${Pick}
      legend=${t("host.show")}
      options=${KINDS.map((each) => [each, t(each ? `club.kind.${each}` : "club.any")])}
      value=${kind}
      onPick=${setKind}
    />
    <div class="actions">
      ${count < shown.length ? answer("host.tick_all", () => tick(shown)) : count > 0 && answer("host.tick_none", () => tick([]))}
      ${count > 0 && html`<${Deliberate} key=${count} label=${t("host.delete", { count })} question=${t("host.delete.sure", { count })} onConfirm=${remove} />`}
    </div>
    ${first && html`<${GameList} ...${{ games, more }} before=${box} />`}
  `;
}
