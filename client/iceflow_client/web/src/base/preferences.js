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
let spoken = "";

export const preferences = {
  language: languageFor(read("language")),
  theme: read("theme") ?? "auto",
  sound: read("sound") ?? "on",
  awake: read("awake") ?? (stopsMusicToStayAwake ? "off" : "on"),
};

/**
 * @param {keyof typeof preferences} name
 * @param {string} value
 */
export function prefer(name, value) {
  preferences[name] = value;
  write(name, value);
  apply();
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
    write("language", (preferences.language = languageFor(asked)));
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
  const { language } = preferences;
  if (language !== spoken) {
    // Out of reach of the server, a page that has a language goes on in that one for now.
    const texts = await textsIn(language).catch(spoken ? () => null : unloaded);
    if (!texts) return void setTimeout(apply, RETRY_MS);
    if (language !== preferences.language) return;
    speak(texts);
    spoken = document.documentElement.lang = language;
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
