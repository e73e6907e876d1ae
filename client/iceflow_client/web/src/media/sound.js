// Playing sounds, when the browser and the player allow it.
import { preferences } from "../base/preferences.js";
import { perform, SOUNDS } from "./synthesiser.js";

/** @type {typeof AudioContext} Before 14.1, Safari has it only under this name. */
const Context = window.AudioContext ?? Reflect.get(window, "webkitAudioContext");
/** @type {AudioContext | undefined} */
let audio;

/** A browser lets a page make sound once it has been touched, or if it is set up as a TV. */
export function awaken() {
  audio ??= new Context();
  audio.resume();
  return audio;
}
for (const gesture of ["click", "keydown"]) addEventListener(gesture, awaken, { capture: true });

/** @param {string} name */
export function sound(name) {
  // What is scheduled while it is suspended would all be heard at the first touch.
  if (audio?.state === "running" && preferences.sound !== "off") perform(audio, SOUNDS[name]);
}

export const chime = () => sound("turn");
