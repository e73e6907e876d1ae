import { useEffect, useRef, useState } from "preact/hooks";
import { classes, html } from "../../base/html.js";
import { t } from "../../base/text.js";
import { read, savedName, write } from "../../net/saved.js";
import { Icon } from "../../parts/art.js";
import { Form, typed } from "../../parts/form.js";
import { Glyph, GlyphButton } from "../../parts/glyph.js";
import { NameField, nameOrDefault, whoPlays } from "../../parts/name-field.js";
import { explorerWith } from "../../parts/outfits.js";

/** @import { Client } from "../../net/client.js" */
/** @import { Replica } from "../../net/replica.js" */

let inSight = false;
export const chatInSight = () => inSight;

/**
 * @param {Replica} table
 * @returns {[number, () => void]} how many lines this browser has yet to show, and what clears that
 */
export function useUnread({ view: { code, chat_count = 0 } }) {
  const [seen, setSeen] = useState(() => Number(read(`read.${code}`) ?? 0));
  const clear = () =>
    chat_count > seen && (write(`read.${code}`, `${chat_count}`), setSeen(chat_count));
  return [Math.max(chat_count - seen, 0), clear];
}

/**
 * On a phone the chat's panel is below the fold, so the top bar has a way to it.
 * @param {{ unread: number, onClick: () => void }} props
 */
export function ChatButton({ unread, onClick }) {
  const label = unread ? t("chat.unread", { count: unread }) : t("chat.open");
  return html`<button
    class=${classes({ "plain square to-chat": true, unread })}
    aria-label=${label}
    onClick=${onClick}
  >
    <${Glyph} name="chat" />${unread > 0 && html`<span class="badge">${unread}</span>`}
  </button>`;
}

/** @param {{ client: Client, table: Replica, onSeen: () => void }} props */
export function Chat({ client, table: { view, role, chat }, onSeen }) {
  const [field, [shown, setShown]] = [
    useRef(/** @type {Element | null} */ (null)),
    useState(false),
  ];
  useEffect(() => {
    const observer = new IntersectionObserver((all) =>
      setShown((inSight = all[all.length - 1].isIntersecting)),
    );
    if (field.current) observer.observe(field.current);
    return () => (observer.disconnect(), (inSight = false));
  }, []);
  useEffect(() => void (shown && onSeen()), [shown, view.chat_count]);
  const mute = client.may("mute");
  const [[text, setText], [name, setName]] = [useState(""), useState(savedName)];
  const nameless = role.seats.length === 0 && !client.identity.me;

  async function send() {
    if (!text.trim()) return;
    if (nameless && !(await whoPlays(client, name))) return;
    setText("");
    const said = await client.act({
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
              ${colour === undefined ? html`<${Glyph} name="eye" />` : html`<${Icon} name=${explorerWith(view, colour)} />`}
              <span><bdi class="speaker">${name}</bdi> <bdi>${text}</bdi></span>
              ${colour === undefined && mute && html`<${GlyphButton} glyph="silence" label=${t("chat.mute", { name })} onClick=${() => mute({ line })} />`}
            </p>
          `,
        )}
      </div>
    </div>
    <${Form} class="with-button" onSend=${send}>
      ${nameless && text && html`<${NameField} name=${name} onName=${setName} />`}
      <input
        ref=${field}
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
