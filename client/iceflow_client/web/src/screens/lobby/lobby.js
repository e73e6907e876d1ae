// The first screen. It has twelve controls at most, so whatever is added must take another's place.
import { useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { follow, tableLink, useRoute, useTableMaker, useTitle } from "../../base/route.js";
import { t, translated } from "../../base/text.js";
import { savedName, saveName } from "../../net/saved.js";
import { Glyph } from "../../parts/glyph.js";
import { Masthead } from "../../parts/masthead.js";
import { NameField } from "../../parts/name-field.js";
import { LanguageButton } from "../../parts/settings.js";
import { TopBar } from "../../parts/top-bar.js";
import { WhoIsPlaying } from "../../players/who.js";
import { gather, playBot } from "../../setup/entering.js";
import { useLadder } from "../../setup/ladder.js";
import { CallButtons } from "./call-buttons.js";
import { useCalls } from "./calls.js";
import { More } from "./more.js";
import { TypeCode } from "./type-code.js";

/** @import { Client, State } from "../../net/client.js" */
/** @typedef {{ client: Client, state: State }} Props */

/** @param {Props} props */
export function Lobby(props) {
  return useRoute().has("more")
    ? html`<${More} ...${props} />`
    : html`<${FirstScreen} ...${props} />`;
}

/** @param {Props} props */
function FirstScreen({ client, state: { server, lobbyEdition } }) {
  useTitle(t("title"));
  const [busy, go] = useTableMaker((link) => link);
  const { calls, gathering } = useCalls(client, lobbyEdition);
  const ladder = useLadder(client);
  const level = translated("level", ladder.level);
  const disabled = busy || !client.connected;
  const called = calls[0]?.awaited;
  const together = async () => (gathering ? tableLink(gathering.code) : gather(client));

  /** @type {(page: string, glyph: string, label: string) => unknown} */
  const link = (page, glyph, label) =>
    html`<a class="button plain" href="?${page}" onClick=${follow}
      ><${Glyph} name=${glyph} />${t(label)}</a
    >`;
  return html`
    <main class=${calls.length > 1 ? "lobby busy" : "lobby"}>
      <${TopBar} atHome><${LanguageButton} /><//>
      <${Masthead} />
      <div class="ways">
        <${CallButtons} ...${{ calls, disabled, go }} />
        <${Player} client=${client} />
        <button
          class=${called ? "together" : "together primary"}
          disabled=${disabled}
          onClick=${() => go(together)}
        >
          <${Glyph} name="people" />${t("lobby.together")}
        </button>
        <div class="with-button">
          <button
            class="wide"
            disabled=${disabled || !ladder.board}
            onClick=${() => go(() => playBot(client, ladder))}
          >
            ${t("new.bot")}
          </button>
          <a
            class="button level-choice"
            href="?voyage"
            onClick=${follow}
            aria-label=${t("voyage.open", { level })}
            ><span>${level}</span><${Glyph} name="next"
          /></a>
        </div>
        <nav aria-label=${t("lobby.elsewhere")}>
          ${link("tutorial", "book", "lobby.tutorial")}
          ${link("puzzle", "bulb", "lobby.puzzle.short")}
          <${TypeCode} client=${client} /> ${link("more", "podium", "lobby.rest")}
        </nav>
      </div>
      <p class="unseen" role="status">
        ${server ? called && calls[0].label : t("link.connecting")}
      </p>
    </main>
  `;
}

/**
 * There is no form around the field, or Enter after a name would start a game.
 * @param {{ client: Client }} props
 */
function Player({ client }) {
  const [, redraw] = useState("");
  if (client.identity.me) return html`<${WhoIsPlaying} client=${client} />`;
  return html`<${NameField}
    name=${savedName()}
    onName=${(/** @type {string} */ text) => (saveName(text), redraw(text))}
  />`;
}
