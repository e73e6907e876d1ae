import { preferences } from "./preferences.js";

const NOTES_HZ = [784, 1175];

/** @type {AudioContext | undefined} */
let audio;

// A browser lets a page make sound only after it has been touched.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => (audio ??= new AudioContext()).resume(), { capture: true });
}

/** Two rising notes, like a tap on ice. */
export function chime() {
  const context = audio;
  if (!context || preferences.sound === "off") return;
  NOTES_HZ.forEach((frequency, index) => {
    const start = context.currentTime + index * 0.12;
    const note = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.5);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + 0.5);
  });
}
