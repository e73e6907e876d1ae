import { useState } from "preact/hooks";
import { html } from "../html.js";
import { Form, typed } from "../parts/form.js";
import { LanguageButton } from "../parts/settings.js";
import { TopBar } from "../parts/top-bar.js";
import { refusalText, t } from "../text.js";

/** @import { Client } from "../net/client.js" */
/** @import { Refused } from "../wire.js" */

/**
 * Asks for the server's password.
 * @param {{ client: Client, refused: Refused }} props
 */
export function Door({ client, refused }) {
  const [password, setPassword] = useState("");
  return html`
    <main class="anteroom">
      <${TopBar} atHome
        ><h1>${t("title")}</h1>
        <${LanguageButton}
      /><//>
      <${Form} class="card" onSend=${() => client.giveWord(password)}>
        <p role="alert">${refusalText(refused)}</p>
        <label class="field"
          >${t("door.password")}<input
            type="password"
            required
            autocomplete="current-password"
            value=${password}
            onInput=${typed(setPassword)}
        /></label>
        <button class="primary">${t("door.enter")}</button>
      <//>
    </main>
  `;
}
