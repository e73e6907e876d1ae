// Stepping back through a game. The server says how it stood, so this needs no rule.
import { useEffect, useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { t } from "../../base/text.js";
import { typed } from "../../parts/form.js";
import { GlyphButton } from "../../parts/glyph.js";
import { dealt, worthTelling } from "./narration.js";

/** @import { Client } from "../../net/client.js" */
/** @import { Replica } from "../../net/replica.js" */
/** @import { Past } from "../../net/wire.js" */

/** @typedef {ReturnType<typeof useRewind>} Rewind */

const AUTOPLAY_MS = 900;
/** A moment that is seen again gets time to sink in, before and after. */
const [BEFORE_MS, AFTER_MS] = [1600, 2600];

/**
 * @param {Client} client
 * @param {Replica} table
 */
export function useRewind(client, { view, steps }) {
  const [wanted, setWanted] = useState(Infinity);
  const [answer, setAnswer] = useState(/** @type {Past | null} */ (null));
  const [playing, setPlaying] = useState(false);
  const [clip, setClip] = useState(/** @type {{ from: number, to: number } | null} */ (null));
  const live = wanted >= view.step_count;
  const count = Math.min(wanted, view.step_count);

  /** @param {number} to */
  const show = (to) => setWanted(to < view.step_count ? to : Infinity);
  /**
   * A step that has yet to arrive may be worth telling too.
   * @param {number} from
   * @param {number} way
   * @returns {number} the nearest count that ends with a step worth telling
   */
  function stop(from, way) {
    let at = from;
    while (at > 0 && steps[at - 1] && !worthTelling(steps[at - 1])) at += way;
    return Math.max(at, 0);
  }
  const later = () => Math.max(stop(count + 1, 1), dealt(view, steps));
  // First back to the step that the board shows, since the end of a turn changes nothing on it.
  const earlier = () => stop(stop(count, -1) - 1, -1);

  useEffect(() => {
    if (live && (wanted < Infinity || answer))
      (setWanted(Infinity), setAnswer(null), setPlaying(false));
    if (live) return;
    let current = true;
    client
      .query({ type: "look_back", table: view.code, step_count: count })
      .then((past) => current && past.type === "past" && setAnswer(past));
    return () => void (current = false);
  }, [live || count, view.undos]);

  useEffect(() => {
    // A slow answer makes a pause, and not a step that nobody saw.
    if (!playing || live || answer?.step_count !== count) return;
    const done = clip && later() > clip.to;
    const pause = done ? AFTER_MS : count === clip?.from ? BEFORE_MS : AUTOPLAY_MS;
    const timer = setTimeout(() => show(done ? Infinity : later()), pause);
    return () => clearTimeout(timer);
  }, [playing, wanted, answer]);

  return {
    past: live ? null : answer,
    live,
    count,
    playing,
    later,
    earlier,
    /** @type {(to: number, play?: boolean) => void} */
    go: (to, play = false) => (show(to), setPlaying(play), setClip(null)),
    /** @type {(from: number, to: number) => void} plays only those steps, and then comes back */
    replay: (from, to) => (show(from), setPlaying(true), setClip({ from, to })),
  };
}

/** @param {{ rewind: ReturnType<typeof useRewind>, total: number, from: number }} props `from` is where a replay starts */
export function RewindBar({ rewind: { live, count, playing, later, earlier, go }, total, from }) {
  return html`
    <div class="rewind">
      <${GlyphButton} glyph="back" label=${t("rewind.back")} onClick=${() => go(earlier())} />
      <${GlyphButton}
        glyph=${playing ? "pause" : "play"}
        label=${t(playing ? "rewind.pause" : "rewind.play")}
        onClick=${() => go(live ? from : count, !playing)}
      />
      <input
        type="range"
        min="0"
        max=${total}
        value=${count}
        aria-label=${t("rewind.slider")}
        onInput=${typed((to) => go(Number(to)))}
      />
      <${GlyphButton}
        glyph="next"
        label=${t("rewind.next")}
        disabled=${live}
        onClick=${() => go(later())}
      />
    </div>
  `;
}
