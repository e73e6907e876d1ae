import { useState } from "preact/hooks";
import { Icon } from "../board/art.js";
import { html } from "../html.js";
import { savedName, saveName } from "../net/saved.js";
import { Form, typed } from "../parts/form.js";
import { Glyph, GlyphButton } from "../parts/glyph.js";
import { NameField, nameOrDefault } from "../parts/name-field.js";
import { t } from "../text.js";

/** @import { Client } from "../net/client.js" */
/** @import { Replica } from "../net/replica.js" */

/** @param {{ client: Client, table: Replica }} props */
export function Chat({ client, table: { view, role, chat } }) {
  const [[text, setText], [name, setName]] = [useState(""), useState(savedName)];
  const nameless = role.seats.length === 0 && !savedName();

  async function send() {
    if (!text.trim()) return;
    if (nameless) saveName(name);
    setText("");
    const said = await client.act(view.code, {
      type: "say",
      text,
      name: nameOrDefault(savedName()),
    });
    if (!said) setText((since) => since || text);
  }

  return html`
    <div class="lines chat" role="log" tabindex="0" aria-label=${t("chat.title")}>
      <div>
        ${chat.length === 0 && html`<p>${t("chat.none")}</p>`}
        ${chat.map(
          ({ number: line, name, text, colour }) => html`
            <p key=${line}>
              ${colour === undefined ? html`<${Glyph} name="eye" />` : html`<${Icon} name="explorer-${colour}" />`}
              <span><bdi class="speaker">${name}</bdi> <bdi>${text}</bdi></span>
              ${colour === undefined && client.keepsOrder && html`<${GlyphButton} glyph="silence" label=${t("chat.mute", { name })} onClick=${() => client.keepOrder(view.code, { type: "mute", line })} />`}
            </p>
          `,
        )}
      </div>
    </div>
    <${Form} class="with-button" onSend=${send}>
      ${nameless && text && html`<${NameField} name=${name} onName=${setName} />`}
      <input
        value=${text}
        onInput=${typed(setText)}
        maxlength="500"
        enterkeyhint="send"
        aria-label=${t("chat.say")}
        placeholder=${t("chat.say")}
      />
      <button>${t("chat.send")}</button>
    <//>
  `;
}
