// When a browser lets a page start a sound or a video.

/** A drag ends in no click, and Safari counts only `touchend` as the end of one. */
const OCCASIONS = ["pointerup", "touchend", "click", "keydown", "visibilitychange"];

/**
 * Calls back after each touch, and when the page comes back into sight, as after a lock screen.
 * @param {() => void} start
 * @returns {() => void} what ends that
 */
export function onEachOccasion(start) {
  const inSight = () => void (document.hidden || start());
  OCCASIONS.forEach((type) => document.addEventListener(type, inSight, true));
  return () => OCCASIONS.forEach((type) => document.removeEventListener(type, inSight, true));
}
