// Playing sounds, when the browser and the player allow it.
import { useEffect, useState } from "preact/hooks";
import { preferences, usePreferences } from "../base/preferences.js";
import { onEachOccasion } from "./occasions.js";
import { perform, SOUNDS } from "./synthesiser.js";

/** @type {typeof AudioContext} Before 14.1, Safari has it only under this name. */
const Context = window.AudioContext ?? Reflect.get(window, "webkitAudioContext");
const changes = new EventTarget();
/** @type {AudioContext | undefined} */
let audio;

/** A browser lets a page make sound once it has been touched, or if it is set up as a TV. */
export function awaken() {
  // A locked iPhone interrupts its audio, which may then never resume. A new one does start.
  if (audio && String(audio.state) === "interrupted") {
    audio.close();
    audio = undefined;
  }
  if (!audio) {
    audio = new Context();
    audio.onstatechange = () => changes.dispatchEvent(new Event("change"));
    changes.dispatchEvent(new Event("change"));
  }
  // A refusal leaves it to the next occasion.
  audio.resume().catch(() => {});
}
onEachOccasion(awaken);

/** @returns {boolean} whether the browser holds back sounds that the player wants */
export function useHeldBack() {
  const [running, setRunning] = useState(audio?.state === "running");
  useEffect(() => {
    const update = () => setRunning(audio?.state === "running");
    update();
    changes.addEventListener("change", update);
    return () => changes.removeEventListener("change", update);
  }, []);
  return usePreferences().sound !== "off" && !running;
}

/** @param {string} name */
export function sound(name) {
  // What is scheduled while it is suspended would all be heard at the first touch.
  if (audio?.state === "running" && preferences.sound !== "off") perform(audio, SOUNDS[name]);
}
