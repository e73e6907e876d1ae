// What a first visit does without: the other language, and the sections under app/sections/.
import { useEffect, useState } from "preact/hooks";
import { html } from "./html.js";

export const EDITION = document.querySelector("meta[name=edition]")?.getAttribute("content");

/**
 * @param {string} language
 * @returns {Promise<Record<string, string>>}
 */
export const textsIn = (language) =>
  fetch(`bundle/${language}.json?${EDITION}`).then((response) => response.json());

/**
 * Make a component that is fetched when it is first drawn.
 * @template {object} Section
 * @param {() => Promise<Section>} load
 * @param {keyof Section} name
 */
export function onDemand(load, name) {
  /** @type {unknown} */
  let Loaded;
  return (/** @type {object} */ props) => {
    const [, redraw] = useState(false);
    useEffect(() => {
      if (!Loaded) load().then((section) => ((Loaded = section[name]), redraw(true)), unloaded);
    }, []);
    return Loaded ? html`<${Loaded} ...${props} />` : null;
  };
}

/**
 * Wait for a section's own style sheet too, so that it is never seen without.
 * @template Section
 * @param {string} name of a file in style/sections
 * @param {Promise<Section>} section
 */
export function withStyle(name, section) {
  const styled = new Promise((onload, onerror) => {
    const link = { rel: "stylesheet", href: `bundle/${name}.css?${EDITION}`, onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), link));
  });
  return Promise.all([section, styled]).then(([loaded]) => loaded);
}

/** @returns {Promise<never>} index.html says so, and reloads the page once the server answers */
export function unloaded() {
  dispatchEvent(new Event("unloaded"));
  return new Promise(() => {});
}
