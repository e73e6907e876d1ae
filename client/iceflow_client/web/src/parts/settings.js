import { html } from "../base/html.js";
import { LANGUAGES, prefer, preferences } from "../base/preferences.js";
import { t } from "../base/text.js";
import { Pick } from "./form.js";

export function Settings() {
  /**
   * @param {keyof typeof preferences} name
   * @param {[string, unknown][]} options
   */
  const pick = (name, options) => html`
    <${Pick}
      legend=${t(`settings.${name}`)}
      options=${options}
      value=${preferences[name]}
      onPick=${(/** @type {string} */ value) => prefer(name, value)}
    />
  `;
  /**
   * @param {"theme" | "sound" | "awake"} name
   * @param {string[]} values
   */
  const worded = (name, values) =>
    pick(
      name,
      values.map((value) => [value, t(`settings.${name}.${value}`)]),
    );
  return html`
    ${pick(
      "language",
      Object.entries(LANGUAGES).map(([tag, name]) => [tag, html`<span lang=${tag}>${name}</span>`]),
    )}
    <small class="quiet">${t("settings.translation")}</small>
    ${worded("theme", ["auto", "light", "dark"])} ${worded("sound", ["on", "off"])}
    ${worded("awake", ["on", "off"])}
  `;
}

/** The other language, one tap away for whoever cannot read this one. */
export function LanguageButton() {
  const [tag, name] = Object.entries(LANGUAGES).filter(
    ([each]) => each !== preferences.language,
  )[0];
  return html`<button class="plain" lang=${tag} onClick=${() => prefer("language", tag)}>
    ${name}
  </button>`;
}
