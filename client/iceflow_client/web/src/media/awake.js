// Keeps the screen on. A page on plain HTTP has no Wake Lock, but no browser dims a playing video.
import { useEffect } from "preact/hooks";
import { usePreferences } from "../base/preferences.js";
import { CLIPS } from "./blank-clips.js";
import { onEachOccasion } from "./occasions.js";

const REWIND_AFTER_S = 6;

/** @param {boolean} wanted the menu's setting overrules it */
export function useAwake(wanted) {
  const awake = usePreferences().awake !== "off" && wanted;
  useEffect(() => {
    if (!awake) return;
    const { hold, release } = "wakeLock" in navigator ? byLock() : byVideo();
    // A browser lets a lock go when the page is hidden. A refusal leaves it to the next occasion.
    const renew = () => void hold().catch(() => {});
    if (!document.hidden) renew();
    const stop = onEachOccasion(renew);
    return () => (stop(), release());
  }, [awake]);
}

function byLock() {
  /** @type {Promise<WakeLockSentinel> | undefined} */
  let lock;
  const release = () => void lock?.then((held) => held.release()).catch(() => {});
  return { release, hold: () => (release(), (lock = navigator.wakeLock.request("screen"))) };
}

/**
 * Chrome counts a muted video if it covers the page, Firefox if it has a sound track, and
 * Safari only if it is not muted and does not `loop`.
 */
function byVideo() {
  const video = document.createElement("video");
  const safari = navigator.vendor.startsWith("Apple");
  Object.assign(video, { className: "awake", muted: !safari, disableRemotePlayback: true });
  video.setAttribute("playsinline", "");
  video.setAttribute("aria-hidden", "true");
  for (const [type, clip] of Object.entries(CLIPS)) {
    const src = `data:${type};base64,${clip}`;
    video.append(Object.assign(document.createElement("source"), { type, src }));
  }
  video.ontimeupdate = () => {
    if (document.hidden) video.pause();
    else if (video.currentTime > REWIND_AFTER_S) video.currentTime = 0;
  };
  // So that its silence does not stop the phone's music.
  if ("audioSession" in navigator)
    Object.assign(Object(navigator.audioSession), { type: "ambient" });
  document.body.append(video);
  return { hold: () => video.play(), release: () => (video.pause(), video.remove()) };
}
