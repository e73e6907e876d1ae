import { Icon } from "../board/art.js";
import { html } from "../html.js";
import { t } from "../text.js";

const TOPICS = {
  goal: "tent",
  floe: "floe",
  explorer: "explorer-0",
  rope: "rope",
  fish: "fish",
  bear: "bear",
};

/** Its links open new tabs, so that nobody leaves a game by accident. */
export function HelpCard() {
  return html`
    <ul class="help-card">
      ${Object.entries(TOPICS).map(
        ([topic, icon]) =>
          html`<li>
            <${Icon} name=${icon} />
            <p><strong>${t(`help.${topic}`)}</strong> ${t(`help.${topic}.text`)}</p>
          </li>`,
      )}
    </ul>
    <p class="quiet keys">${t("help.keys")}</p>
    <div class="actions">
      <a class="button" href="?rules" target="_blank">${t("lobby.rules")}</a>
      <a class="button" href="?tutorial" target="_blank">${t("lobby.tutorial")}</a>
    </div>
  `;
}
