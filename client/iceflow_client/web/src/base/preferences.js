// Language, light or dark, sound, and staying awake. Each follows the device until it is chosen here.
import { useEffect, useState } from "preact/hooks";
import { read, write } from "../net/saved.js";
import { textsIn, unloaded } from "./on-demand.js";
import { speak } from "./text.js";

/** Each under its own name, which is the same in every catalogue. */
export const LANGUAGES = { en: "English", "zh-Hant": "繁體中文" };

const RETRY_MS = 3000;
const deviceIsLight = matchMedia("(prefers-color-scheme: light)");
const changes = new EventTarget();
/** Before iOS 16.4, only a video with sound keeps the screen on, and any such stops the music. */
const stopsMusicToStayAwake =
  navigator.vendor.startsWith("Apple") &&
  navigator.maxTouchPoints > 0 &&
  !("audioSession" in navigator);
/** A shared screen changes its language with every turn. */
const catalogues = new Map();
let own = languageFor(read("language"));
let [spoken, wanted] = ["", own];

export const preferences = {
  /** The one that is spoken. It changes only once its texts have come, so that what is kept by it is right. */
  language: own,
  /** The names of those who sit on the far side of a shared screen. */
  across: read("across") ?? "",
  theme: read("theme") ?? "auto",
  sound: read("sound") ?? "on",
  awake: read("awake") ?? (stopsMusicToStayAwake ? "off" : "on"),
};

/**
 * @param {keyof typeof preferences} name
 * @param {string} value
 */
export function prefer(name, value) {
  write(name, value);
  if (name === "language") {
    own = wanted = value;
    changes.dispatchEvent(new Event("chosen"));
  } else preferences[name] = value;
  apply();
}

/** The device's language, whichever it has borrowed. */
export const ownLanguage = () => own;

/** @param {string} [language] to speak for now, or none to go back to the device's own */
export function borrowLanguage(language = "") {
  wanted = language in LANGUAGES ? language : own;
  if (wanted !== spoken) apply();
}

/** @type {(listener: () => void) => () => void} returns what stops it */
export function onLanguageChosen(listener) {
  changes.addEventListener("chosen", listener);
  return () => changes.removeEventListener("chosen", listener);
}

/** Draws the component again whenever a preference changes. */
export function usePreferences() {
  const [current, setCurrent] = useState({ ...preferences });
  useEffect(() => {
    const update = () => setCurrent({ ...preferences });
    changes.addEventListener("change", update);
    return () => changes.removeEventListener("change", update);
  }, []);
  return current;
}

/** A link's language is a choice like any other: it is kept, and gives way to the next. */
export function applyPreferences() {
  const link = new URL(location.href);
  const asked = link.searchParams.get("lang");
  if (asked !== null) {
    write("language", (own = wanted = languageFor(asked)));
    link.searchParams.delete("lang");
    history.replaceState(null, "", link.href);
  }
  deviceIsLight.addEventListener("change", apply);
  return apply();
}

async function apply() {
  const device = deviceIsLight.matches ? "light" : "dark";
  document.documentElement.dataset.theme =
    preferences.theme === "auto" ? device : preferences.theme;
  const language = wanted;
  if (language !== spoken) {
    // Out of reach of the server, a page that has a language goes on in that one for now.
    const texts =
      catalogues.get(language) ?? (await textsIn(language).catch(spoken ? () => null : unloaded));
    if (!texts) return void setTimeout(apply, RETRY_MS);
    catalogues.set(language, texts);
    if (language !== wanted) return;
    speak(texts, language);
    spoken = preferences.language = document.documentElement.lang = language;
  }
  changes.dispatchEvent(new Event("change"));
}

/**
 * @param {string} [asked]
 * @returns {string}
 */
function languageFor(asked) {
  const known = [asked ?? "", ...navigator.languages].find((tag) => /^(en|zh)\b/i.test(tag));
  return known?.toLowerCase().startsWith("zh") ? "zh-Hant" : "en";
}
