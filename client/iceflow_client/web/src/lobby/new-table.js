import { useState } from "preact/hooks";
import { Rating } from "../club/parts.js";
import { html } from "../html.js";
import { savedName, saveName } from "../net/saved.js";
import { Form, Pick } from "../parts/form.js";
import { NameField, whoSits } from "../parts/name-field.js";
import { follow, useTableMaker } from "../route.js";
import { t, translated } from "../text.js";
import { settled, useOptions } from "./options.js";

/** @import { Client } from "../net/client.js" */
/** @import { Options, Welcome } from "../wire.js" */

/** @param {{ client: Client, server: Welcome | null }} props */
export function QuickGame({ client, server }) {
  const [[, redraw], [level, setLevel]] = [useState(""), useState("normal")];
  const [busy, make] = useTableMaker();
  const [rated, setRated] = useState(false);
  const { me } = client.identity;
  function play() {
    const { rules, board } = settled(server?.offers ?? [], {});
    const quick = { quick_start: true, start_when_full: true, hints: !(me && rated) };
    make(() => create(client, { seats: 2, rules, board, ...quick }, level));
  }
  // No form, or Enter after a name would start a game.
  return html`
    <div class="stack">
      ${
        me
          ? html`<a class="button me" href="?player=${me.number}" onClick=${follow}
              ><span class="quiet">${t("lobby.you")}</span
              ><bdi>${me.name}</bdi>${me.games > 0 && html`<${Rating} player=${me} />`}</a
            >`
          : html`<${NameField}
              name=${savedName()}
              onName=${(/** @type {string} */ text) => (saveName(text), redraw(text))}
            />`
      }
      <${Pick}
        legend=${t("new.level")}
        options=${(server?.levels ?? [level]).map((each) => [each, translated("level", each)])}
        value=${level}
        onPick=${setLevel}
      />
      ${me && html`<label class="tick"><input type="checkbox" checked=${rated} onChange=${() => setRated(!rated)} />${t("new.rated")}</label>`}
      <button class="primary" disabled=${busy || !client.connected} onClick=${play}>
        ${t("new.bot")}
      </button>
    </div>
  `;
}

/** @param {{ client: Client, server: Welcome }} props */
export function NewTable({ client, server }) {
  const [busy, make] = useTableMaker();
  const { seats, chosen, askSeats, questions } = useOptions(client, server, { seats: 2 });
  return html`
    <${Form} class="card" onSend=${() => make(() => create(client, { seats, ...chosen }))}>
      <h2>${t("new.heading")}</h2>
      ${askSeats(t("new.seats"))} ${questions}
      <button disabled=${busy || !client.connected}>${t("new.create")}</button>
    <//>
  `;
}

/**
 * @param {Client} client
 * @param {Options & { seats: number }} settings
 * @param {string[]} levels of the bots to play against
 */
async function create(client, settings, ...levels) {
  const sitting = await whoSits(client, savedName());
  return sitting && client.make({ type: "create", ...sitting, ...settings }, ...levels);
}
