// A second language, for a screen that a whole table reads.
import { useEffect, useState } from "preact/hooks";
import { textsIn } from "../../base/on-demand.js";
import { LANGUAGES, preferences } from "../../base/preferences.js";
import { spokenWith } from "../../base/text.js";

/** @import { View } from "../../net/wire.js" */
/** @typedef {{ language: string, say: <T>(words: () => T) => T }} Second `say` words anything in it */

/** @type {Map<string, Record<string, string>>} */
const fetched = new Map();

/**
 * @param {View | undefined} view
 * @returns {Second | undefined} one that somebody at the table uses, besides the page's own
 */
export function useSecondLanguage(view) {
  const language = view?.languages?.find((tag) => tag !== preferences.language && tag in LANGUAGES);
  const [, redraw] = useState({});
  // A fetch that fails is tried again with the next step.
  useEffect(() => {
    if (!language || fetched.has(language)) return;
    textsIn(language).then(
      (texts) => (fetched.set(language, texts), redraw({})),
      () => {},
    );
  }, [language, view?.revision]);
  const texts = language && fetched.get(language);
  return texts ? { language, say: (words) => spokenWith(texts, words) } : undefined;
}
