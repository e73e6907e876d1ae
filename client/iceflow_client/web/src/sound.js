import { preferences } from "./preferences.js";

const NOTES_HZ = [784, 1175];

/** @type {typeof AudioContext} Before 14.1, Safari has it only under this name. */
const Context = window.AudioContext ?? Reflect.get(window, "webkitAudioContext");
/** @type {AudioContext | undefined} */
let audio;

// A browser lets a page make sound only after it has been touched.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => (audio ??= new Context()).resume(), { capture: true });
}

/** Two rising notes, like a tap on ice. */
export function chime() {
  const context = audio;
  if (!context || preferences.sound === "off") return;
  NOTES_HZ.forEach((frequency, index) => {
    const start = context.currentTime + index * 0.12;
    const [note, volume] = [context.createOscillator(), context.createGain()];
    note.frequency.value = frequency;
    volume.gain.setValueAtTime(0.15, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.5);
    note.connect(volume);
    volume.connect(context.destination);
    note.start(start);
    note.stop(start + 0.5);
  });
}
