/** @type {Record<string, string>} */
let catalogue = {};

/** @param {string} language */
export async function loadCatalogue(language) {
  catalogue = await (await fetch(`locales/${language}.json`)).json();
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
