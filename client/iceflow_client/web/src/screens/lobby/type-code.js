// For a code that a TV shows, or that somebody reads out.
import { useEffect, useRef, useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { eventLink, tableLink, useTableMaker } from "../../base/route.js";
import { t } from "../../base/text.js";
import { Dialog } from "../../parts/dialog.js";
import { Form, typed } from "../../parts/form.js";
import { Glyph } from "../../parts/glyph.js";
import { codeIn } from "./waiting.js";

/** @import { Client } from "../../net/client.js" */

const EVENT_LETTERS = 6;
const MOST_CHARACTERS = 200;

/** @param {{ client: Client }} props */
export function TypeCode({ client }) {
  const [open, setOpen] = useState(false);
  return html`
    <button class="plain" onClick=${() => setOpen(true)}>
      <${Glyph} name="key" />${t("code.short")}
    </button>
    ${open && html`<${Dialog} title=${t("code.title")} onClose=${() => setOpen(false)}><${CodeForm} client=${client} /><//>`}
  `;
}

/** @param {{ client: Client }} props */
function CodeForm({ client }) {
  const [[text, setText], [unknown, setUnknown]] = [useState(""), useState("")];
  const [busy, go] = useTableMaker((link) => link);
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  useEffect(() => field.current?.focus(), []);
  const code = codeIn(text);
  async function find() {
    if (code.length === EVENT_LETTERS) return eventLink(code);
    const { tables } = await client.tables({ codes: [code] });
    if (tables.length > 0) return tableLink(code);
    setUnknown(code);
    return null;
  }
  return html`
    <${Form} class="with-button" onSend=${() => go(find)}>
      <label class="field">
        ${t("code.label")}
        <input
          ref=${field}
          class="code"
          value=${text}
          onInput=${typed(setText)}
          maxlength=${MOST_CHARACTERS}
          autocapitalize="characters"
          autocomplete="off"
          spellcheck=${false}
          enterkeyhint="go"
        />
      </label>
      <button class="primary" disabled=${busy || !code}>${t("code.go")}</button>
    <//>
    <p class="caution" role="alert">${code && code === unknown && t("code.unknown", { code })}</p>
  `;
}
