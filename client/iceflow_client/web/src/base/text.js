/** @import { Refused } from "../net/wire.js" */

/** @type {Record<string, string>} */
let catalogue = {};

/** @type {Record<string, Record<string, string>>[]} */
const ofSections = [];
let spoken = "";

/**
 * @param {Record<string, string>} texts
 * @param {string} [language]
 */
export function speak(texts, language = "en") {
  spoken = language;
  catalogue = Object.assign({}, texts, ...ofSections.map((each) => each[language] ?? each.en));
}

/** @param {Record<string, Record<string, string>>} byLanguage the texts that a section brings with it */
export function addTexts(byLanguage) {
  ofSections.push(byLanguage);
  speak(catalogue, spoken);
}

/**
 * Word something in another language than the page's.
 * @template T
 * @param {Record<string, string>} texts
 * @param {() => T} words
 */
export function spokenWith(texts, words) {
  const own = catalogue;
  catalogue = texts;
  try {
    return words();
  } finally {
    catalogue = own;
  }
}

/**
 * Look up a text and fill in its {names}. A `count` of 1 prefers the key that ends in ".one".
 * @param {string} key
 * @param {Record<string, string | number | undefined>} [values]
 */
export function t(key, values = {}) {
  const template = (values.count === 1 && catalogue[`${key}.one`]) || catalogue[key];
  if (template === undefined) {
    console.error(`The catalogue has no "${key}"`);
    return key;
  }
  return template.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {string} key */
export const paragraphs = (key) => t(key).split("\n");

/**
 * Translate a word that comes from the server, which may know more of them than this page.
 * @param {string} family
 * @param {string} word
 */
export const translated = (family, word) => catalogue[`${family}.${word}`] ?? word;

/**
 * @param {Refused} refused
 * @returns {string}
 */
export function refusalText({ code, args, message }) {
  if (`record.${args.cause}` in catalogue) {
    const rule =
      args.rule &&
      refusalText({ type: "refused", code: args.rule, args: { ...args, cause: "" }, message });
    return t(`refusal.${code}`, { problem: t(`record.${args.cause}`, { ...args, rule }) });
  }
  if (!(`refusal.${code}` in catalogue)) return message;
  const [item, side] = [translated("item", `${args.item}`), translated("side", `${args.side}`)];
  return t(`refusal.${code}`, { ...args, item, side });
}

/** @param {{ name?: string, level?: string }} seat a bot's name may end in a number */
export const nameOf = ({ name = "", level }) =>
  level ? name.replace(/^\S+/, (animal) => translated("bot", animal)) : name;

/** @param {string[]} parts */
export const listed = (parts) => parts.join(t("list.separator"));
