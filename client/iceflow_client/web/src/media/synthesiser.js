// Every sound, made with Web Audio from a few notes and hisses.

/**
 * @typedef {object} Voice
 * @property {OscillatorType | "noise"} wave noise is heard through a band around the pitch
 * @property {number} hertz
 * @property {number} [to] the pitch that it slides to
 * @property {number} [at] seconds from the start
 * @property {number} seconds
 * @property {number} volume
 */

/** @type {(pitches: number[], apart: number, voice: Omit<Voice, "hertz">) => Voice[]} */
const run = (pitches, apart, voice) =>
  pitches.map((hertz, index) => ({ ...voice, hertz, at: (voice.at ?? 0) + index * apart }));

const [C5, E5, G5, C6, D6] = [523, 659, 784, 1047, 1175];

/** @type {Record<string, Voice[]>} */
export const SOUNDS = {
  turn: run([G5, D6], 0.12, { wave: "sine", seconds: 0.5, volume: 0.15 }),
  // The same call, twice and with a note more.
  again: [0, 0.7].flatMap((at) =>
    run([G5, C6, D6], 0.12, { wave: "sine", at, seconds: 0.45, volume: 0.18 }),
  ),
  // An alarm clock's pips.
  low: run([C6, C6, C6, C6], 0.16, { wave: "square", seconds: 0.08, volume: 0.07 }),
  // Boots in snow.
  step: run([1500, 1100, 1400], 0.14, { wave: "noise", seconds: 0.09, volume: 0.5 }),
  ice: [
    { wave: "noise", hertz: 380, to: 200, seconds: 0.35, volume: 0.5 },
    { wave: "sine", hertz: 190, to: 120, at: 0.25, seconds: 0.14, volume: 0.15 },
  ],
  // A throw, and the line going taut.
  rope: [
    { wave: "noise", hertz: 600, to: 3000, seconds: 0.22, volume: 0.45 },
    { wave: "triangle", hertz: 180, to: 290, at: 0.2, seconds: 0.3, volume: 0.25 },
  ],
  // A splash, and bubbles.
  swim: [
    { wave: "noise", hertz: 2400, to: 500, seconds: 0.45, volume: 0.5 },
    ...run([320, 420, 360], 0.1, { wave: "sine", to: 900, at: 0.15, seconds: 0.08, volume: 0.13 }),
  ],
  // Two low voices that beat against each other.
  bear: [
    ...run([125, 141], 0, { wave: "sawtooth", to: 62, seconds: 0.9, volume: 0.14 }),
    { wave: "noise", hertz: 520, to: 180, seconds: 0.8, volume: 0.7 },
  ],
  // A rotor that comes and goes.
  airlift: run([200, 230, 260, 290, 320, 340, 320, 290, 260, 230, 200, 180], 0.1, {
    wave: "noise",
    seconds: 0.09,
    volume: 1.2,
  }),
  camp: run([C5, E5, G5, C6], 0.09, { wave: "triangle", seconds: 0.5, volume: 0.16 }),
  win: [
    ...run([C5, C5, E5, G5, E5], 0.14, { wave: "triangle", seconds: 0.25, volume: 0.2 }),
    ...run([C5, E5, G5, C6], 0.02, { wave: "triangle", at: 0.75, seconds: 1.6, volume: 0.13 }),
  ],
  // A heartbeat.
  stakes: [0, 0.7].flatMap((at) =>
    run([150, 125], 0.2, { wave: "triangle", to: 60, at, seconds: 0.18, volume: 0.4 }),
  ),
  // A room's soft "ooh", which mocks nobody.
  missed: [{ wave: "sine", hertz: 330, to: 440, seconds: 0.7, volume: 0.14 }],
  block: run([220, 165], 0.1, { wave: "square", seconds: 0.16, volume: 0.07 }),
};

/** A sound that started at full volume would click. */
const ATTACK_SECONDS = 0.008;

/**
 * @param {BaseAudioContext} context
 * @param {Voice[]} voices
 */
export function perform(context, voices) {
  for (const { wave, hertz, to = hertz, at = 0, seconds, volume } of voices) {
    const [start, end] = [context.currentTime + at, context.currentTime + at + seconds];
    const [source, voice] = wave === "noise" ? hiss(context, seconds) : note(context, wave);
    const loudness = context.createGain();
    voice.frequency.setValueAtTime(hertz, start);
    voice.frequency.exponentialRampToValueAtTime(to, end);
    loudness.gain.setValueAtTime(0, start);
    loudness.gain.linearRampToValueAtTime(volume, start + ATTACK_SECONDS);
    loudness.gain.exponentialRampToValueAtTime(volume / 50, end);
    voice.connect(loudness);
    loudness.connect(context.destination);
    source.start(start);
    source.stop(end);
  }
}

/** @type {(context: BaseAudioContext, type: OscillatorType) => [OscillatorNode, OscillatorNode]} */
function note(context, type) {
  const oscillator = Object.assign(context.createOscillator(), { type });
  return [oscillator, oscillator];
}

/** @type {(context: BaseAudioContext, seconds: number) => [AudioBufferSourceNode, BiquadFilterNode]} */
function hiss(context, seconds) {
  const buffer = context.createBuffer(1, context.sampleRate * seconds, context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  const source = Object.assign(context.createBufferSource(), { buffer });
  const band = Object.assign(context.createBiquadFilter(), { type: "bandpass" });
  source.connect(band);
  return [source, band];
}
