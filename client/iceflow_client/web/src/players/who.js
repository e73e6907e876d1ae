// "Who is playing?", for a device that several people use.
import { useEffect, useState } from "preact/hooks";
import { html } from "../base/html.js";
import { follow } from "../base/route.js";
import { t } from "../base/text.js";
import { Dialog } from "../parts/dialog.js";
import { FittedName } from "../parts/fitted-name.js";
import { NameForm, whoPlays } from "../parts/name-field.js";
import { Rating } from "./listing.js";

/** @import { Client } from "../net/client.js" */
/** @import { Known } from "../net/identity.js" */

/** @param {{ client: Client }} props */
export function WhoIsPlaying({ client }) {
  const [open, setOpen] = useState(false);
  const { me } = client.identity;
  // A game may have moved the rating since this was last shown.
  useEffect(() => void (me && client.identity.refresh()), []);
  if (!me) return null;
  return html`
    <button type="button" class="me" aria-haspopup="dialog" onClick=${() => setOpen(true)}>
      <span class="quiet">${t("who.you")}</span> <${FittedName} name=${me.name} />
    </button>
    ${open && html`<${Who} client=${client} close=${() => setOpen(false)} />`}
  `;
}

/** @param {{ client: Client, close: () => void, newcomer?: boolean, onChosen?: () => void }} props */
export function Who({ client, close, newcomer = false, onChosen }) {
  const [naming, setNaming] = useState(newcomer);
  const { me, state } = client.identity;
  const players = [...state.players].sort((one, other) => one.number - other.number);
  /** @param {string} name */
  const play = (name) => (close(), whoPlays(client, name).then((who) => who && onChosen?.()));
  return html`
    <${Dialog} title=${t("who.title")} onClose=${close}>
      <div class="who">
        ${players.map(
          (each) =>
            html`<button
              type="button"
              key=${each.number}
              aria-pressed=${each === me}
              onClick=${() => play(each.name)}
            >
              <${Named} player=${each} />
            </button>`,
        )}
        ${
          naming
            ? html`<${NameForm} focused name="" action=${t("who.play")} onName=${play} />`
            : html`<button type="button" onClick=${() => setNaming(true)}>${t("who.else")}</button>`
        }
      </div>
      ${me && html`<a class="player-link" href="?player=${me.number}" onClick=${follow}>${t("who.page", { name: me.name })}</a>`}
    <//>
  `;
}

/** @param {{ player: Known }} props */
const Named = ({ player }) =>
  html`<${FittedName} name=${player.name} />
    ${player.games > 0 && html`<${Rating} player=${player} />`}`;
