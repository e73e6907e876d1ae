import { useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { refusalText, t } from "../../base/text.js";
import { Form, typed } from "../../parts/form.js";
import { LanguageButton } from "../../parts/settings.js";
import { TopBar } from "../../parts/top-bar.js";

/** @import { Client, State } from "../../net/client.js" */
/** @import { Refused } from "../../net/wire.js" */

/**
 * Asks for the server's password.
 * @param {{ client: Client, state: State, refused: Refused }} props
 */
export function PasswordScreen({ client, state, refused }) {
  const [password, setPassword] = useState("");
  return html`
    <main class="anteroom">
      <${TopBar} atHome
        ><h1>${t("title")}</h1>
        <${LanguageButton}
      /><//>
      <${Form} class="card" onSend=${() => client.tryPassword(password)}>
        <p role="alert">${standing(state, refused)}</p>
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

/**
 * @param {State} state
 * @param {Refused} refused
 */
function standing({ unreachable, password }, refused) {
  if (unreachable) return t("door.unreachable");
  if (password === "checking") return t("door.checking");
  return refused.code === "wrong_password" && !password ? t("door.changed") : refusalText(refused);
}
