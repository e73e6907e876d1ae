// Language, light or dark, sound, and staying awake. Each follows the device until it is chosen here.
import { useEffect, useState } from "preact/hooks";
import { read, write } from "./net/saved.js";
import { speak } from "./text.js";

/** Each under its own name, which is the same in every catalogue. */
export const LANGUAGES = { en: "English", "zh-Hant": "繁體中文" };

const deviceIsLight = matchMedia("(prefers-color-scheme: light)");
const changes = new EventTarget();

export const preferences = {
  language: languageFor(read("language")),
  theme: read("theme") ?? "auto",
  sound: read("sound") ?? "on",
  awake: read("awake") ?? "on",
};

/**
 * @param {keyof typeof preferences} name
 * @param {string} value
 */
export function prefer(name, value) {
  preferences[name] = value;
  write(name, value);
  apply();
  changes.dispatchEvent(new Event("change"));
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
    prefer("language", languageFor(asked));
    link.searchParams.delete("lang");
    history.replaceState(null, "", link.href);
  }
  apply();
  deviceIsLight.addEventListener("change", apply);
}

function apply() {
  speak(preferences.language);
  const device = deviceIsLight.matches ? "light" : "dark";
  document.documentElement.dataset.theme =
    preferences.theme === "auto" ? device : preferences.theme;
}

/**
 * @param {string} [asked]
 * @returns {string}
 */
function languageFor(asked) {
  const known = [asked ?? "", ...navigator.languages].find((tag) => /^(en|zh)\b/i.test(tag));
  return known?.toLowerCase().startsWith("zh") ? "zh-Hant" : "en";
}
