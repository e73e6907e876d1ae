import { html } from "../base/html.js";
import { t } from "../base/text.js";
import { Icon } from "./art.js";

const TOPICS = {
  goal: "tent",
  floe: "floe",
  explorer: "explorer-0",
  rope: "rope",
  fish: "fish",
  toll: "fish",
  bear: "bear",
};

/**
 * Its links open new tabs, so that nobody leaves a game by accident.
 * @param {{ rules?: number }} props those of the table, if it is opened at one
 */
export function HelpCard({ rules }) {
  /** @param {string} topic */
  const text = (topic) =>
    t(topic === "toll" && rules === 1 ? "help.toll.none" : `help.${topic}.text`);
  return html`
    <ul class="help-card">
      ${Object.entries(TOPICS).map(
        ([topic, icon]) =>
          html`<li>
            <${Icon} name=${icon} />
            <p><strong>${t(`help.${topic}`)}</strong> ${text(topic)}</p>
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
