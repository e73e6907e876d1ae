// Plays scenes over a board that already shows how each step ended. So whenever a scene is cut
// short, what is left is the truth.
import { h, render } from "preact";
import { Cues, keyframes } from "./frames.js";
import { scenesOf } from "./scenes.js";

/** @import { Change } from "../motion/moving.js" */
/** @import { Cue, Scene } from "./frames.js" */
/** @typedef {{ scene: Scene, clock: Animation, ends: number, animations: Animation[], layers: Element[] }} Playing */

/** A longer scene is played faster. */
const LONGEST_MS = 3000;
/** What earlier scenes get to finish in: for the next step, and for a hand on the board. */
const [PATIENCE_MS, TOUCHED_MS] = [650, 120];
const TOUCHES = ["pointerdown", "keydown"];
const UNSEEN = { visibility: ["hidden", "hidden"] };

export class Director {
  /** @param {SVGElement} picture */
  constructor(picture) {
    this.picture = picture;
    this.surface = picture.parentElement;
    /** @type {Set<Playing>} */
    this.playing = new Set();
    this.touched = () => void hurry([...this.playing], TOUCHED_MS);
    for (const touch of TOUCHES) this.surface?.addEventListener(touch, this.touched, true);
    picture.classList.add("staged");
  }

  /** @param {Change} change */
  follow(change) {
    const scenes = document.hidden ? null : scenesOf(change);
    if (scenes) for (const scene of scenes) this.play(scene);
    else this.cut([...this.playing]);
  }

  /** Whoever looks at this board has a decision to make. */
  uncover() {
    const covering = [...this.playing].filter(({ scene }) => scene.covers);
    this.cut(covering);
    // A floe that waited for its draw to be shown must not be missing from the board.
    if (covering.length > 0) hurry([...this.playing], PATIENCE_MS);
  }

  leave() {
    this.cut([...this.playing]);
    for (const touch of TOUCHES) this.surface?.removeEventListener(touch, this.touched, true);
    this.picture.classList.remove("staged");
  }

  /** @param {Scene} scene */
  play(scene) {
    const { ms, hexes, replaces = [], patience = PATIENCE_MS } = scene;
    const earlier = [...this.playing].filter(
      (other) => other.scene.covers || other.scene.hexes.some((hex) => hexes.includes(hex)),
    );
    const [delay, duration] = [hurry(earlier, patience), Math.min(ms, LONGEST_MS)];
    const ends = delay + duration;
    const acting = earlier.flatMap((other) => other.scene.replaces ?? []);

    const animations = replaces
      .flatMap((piece) => [...this.picture.querySelectorAll(`[data-piece="${piece}"]`)])
      .map((element) => element.animate(UNSEEN, ends));
    /** @type {Cue} */
    const cue = (element, frames, piece) => {
      animations.push(element.animate(keyframes(frames, ms), { delay, duration, fill: "both" }));
      if (piece && acting.includes(piece)) animations.push(element.animate(UNSEEN, delay));
    };
    const layers = /** @type {const} */ (["under", "over"]).map((depth) => {
      const layer = document.createElementNS("http://www.w3.org/2000/svg", "g");
      this.picture.querySelector(`.props.${depth}`)?.append(layer);
      render(h(Cues.Provider, { value: cue }, /** @type {any} */ (scene[depth])), layer);
      return layer;
    });

    const clock = layers[0].animate(null, ends);
    const playing = { scene, clock, ends, animations: [...animations, clock], layers };
    clock.onfinish = () => this.cut([playing]);
    this.playing.add(playing);
    this.mark();
  }

  /** @param {Playing[]} some */
  cut(some) {
    for (const playing of some) {
      this.playing.delete(playing);
      for (const animation of playing.animations) animation.cancel();
      for (const layer of playing.layers) (render(null, layer), layer.remove());
    }
    this.mark();
  }

  /** The style sheet keeps the lines that mark a way from being drawn over whoever is on it. */
  mark() {
    const acting = [...this.playing].some(({ scene }) => scene.replaces);
    this.picture.classList.toggle("acting", acting);
  }
}

/**
 * Speeds scenes up together, so that they stay in their order.
 * @param {Playing[]} some
 * @param {number} most
 * @returns {number} how long they will now take, which is no more than `most`
 */
function hurry(some, most) {
  const left = Math.max(
    0,
    ...some.map(({ clock, ends }) => (ends - Number(clock.currentTime)) / clock.playbackRate),
  );
  if (left > most)
    for (const animation of some.flatMap(({ animations }) => animations))
      animation.playbackRate *= left / most;
  return Math.min(left, most);
}
