// What the guide offers the deciding seat, which offer is shown, and playing one out.
import { useEffect, useState } from "preact/hooks";
import { choicesOf } from "../../net/replica.js";

/** @import { Client } from "../../net/client.js" */
/** @import { Replica } from "../../net/replica.js" */
/** @import { Answer, Suggestion } from "../../net/wire.js" */
/** @typedef {ReturnType<typeof useGuide>} Guide */
/** @typedef {{ revision: number, answer?: Answer, shown?: Suggestion, playing?: boolean }} Held */

/** Long enough for everybody to see one step before the next. */
const PAUSE_MS = 600;

/**
 * @param {Client} client
 * @param {Replica} table
 * @param {number | undefined} seat the viewer's, if it has a decision before it
 */
export function useGuide(client, table, seat) {
  const { code, revision, seats, clocks } = table.view;
  const [held, hold] = useState(/** @type {Held} */ ({ revision: -1 }));
  const guided = seat !== undefined && Boolean(seats[seat].guide);
  const wanted = guided && choicesOf(table).some(({ kind }) => kind !== "end");
  // Offers lapse with their revision, but for the one that is being played.
  /** @type {Held} */
  const now = held.playing || (wanted && held.revision === revision) ? held : { revision };

  async function ask() {
    const asking = { revision };
    hold(asking);
    const answer = await client.query({ type: "suggest", table: code, revision });
    hold((latest) => (latest === asking ? { revision, answer } : latest));
  }
  useEffect(() => void (wanted && !held.playing && ask()), [wanted, revision, held.playing]);

  /** Each step names its revision, so the server stops a turn that anything else has come into. */
  async function play() {
    if (!now.shown || now.playing || client.state.pending) return;
    hold({ ...now, playing: true });
    for (const [done, { step, kind }] of now.shown.choices.entries()) {
      // Nobody's clock pays for the show.
      if (done > 0 && kind !== "end" && !clocks) await pause();
      const here = client.state.table?.view.code === code;
      if (!here || !(await client.decide({ revision: revision + done }, step))) break;
    }
    hold({ revision: -1 });
  }

  /** @param {Suggestion} [shown] */
  const pick = (shown) => now.playing || hold({ ...now, shown });
  return {
    /** Whether offers are on the screen, or on their way. */
    active: wanted || Boolean(now.playing),
    suggestions: now.answer?.type === "suggestions" ? now.answer.suggestions : undefined,
    failed: now.answer?.type === "refused" && now.answer.code !== "stale",
    shown: now.shown,
    playing: Boolean(now.playing),
    ask,
    pick,
    play,
    /** @param {Suggestion} suggestion */
    press: (suggestion) => (suggestion === now.shown ? play() : pick(suggestion)),
  };
}

const pause = () => new Promise((resume) => setTimeout(resume, PAUSE_MS));
