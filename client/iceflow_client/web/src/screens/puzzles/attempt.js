// One attempt at a puzzle. The server judges it, and the tab's history keeps it over a reload.
import { useEffect, useRef, useState } from "preact/hooks";
import { keep, unclaimed, wasShown } from "./kept.js";

/** @import { Client } from "../../net/client.js" */
/** @import { Attempt, Refused } from "../../net/wire.js" */
/** @typedef {{ puzzle?: string, steps: string[], reveal?: boolean }} Tried */

/**
 * @param {Client} client
 * @param {string} puzzle or nothing, for the day's
 */
export function useAttempt(client, puzzle) {
  const [shown, show] = useState(
    /** @type {{ attempt: Attempt, revision: number } | null} */ (null),
  );
  const [refused, setRefused] = useState(/** @type {Refused | null} */ (null));
  const [pending, setPending] = useState(false);
  /** @type {Tried} */
  const fresh = { puzzle: puzzle || undefined, steps: [] };
  const state = useRef({
    tried: /** @type {Tried} */ (history.state?.tried ?? (puzzle ? null : unclaimed()) ?? fresh),
    asked: 0,
  }).current;
  const token = client.identity.me?.token;

  /** @param {Tried} tried */
  async function ask(tried) {
    const revision = ++state.asked;
    setPending(true);
    state.tried = tried;
    const answer = await client.query({ type: "try_puzzle", ...tried, token });
    if (revision !== state.asked) return;
    setPending(false);
    if (answer.type === "refused" && tried.steps.length > 0) return ask({ ...tried, steps: [] });
    if (answer.type !== "attempt") return setRefused(answer.type === "refused" ? answer : null);
    const { problem, daily } = answer;
    const lapsed = !puzzle && !daily && unclaimed()?.puzzle === problem.puzzle;
    if (!tried.reveal && wasShown(problem.puzzle)) return ask({ ...tried, reveal: true });
    keep(answer, !token);
    if (lapsed) return ask(fresh);
    const steps = answer.steps.map(({ step }) => step);
    state.tried = { ...tried, puzzle: problem.puzzle, steps };
    // With nothing to keep, a tab that is reloaded tomorrow shows tomorrow's puzzle.
    history.replaceState(
      { tried: answer.status === "solved" || !steps.length ? null : state.tried },
      "",
    );
    show({ attempt: answer, revision });
  }
  // Whoever gives a name after solving it is then credited.
  useEffect(() => void ask(state.tried), [token]);
  useEffect(() => () => void state.asked++, []);

  /** @param {Partial<Tried>} changes */
  const go = (changes) => void (pending || ask({ ...state.tried, ...changes }));
  const own = shown?.attempt.steps.map(({ seat }) => seat).lastIndexOf(shown.attempt.seat) ?? -1;
  return {
    ...shown,
    refused,
    pending,
    /** @param {string} step */
    play: (step) => go({ steps: [...state.tried.steps, step] }),
    undo: own < 0 ? undefined : () => go({ steps: state.tried.steps.slice(0, own) }),
    again: () => go({ steps: [] }),
    reveal: () => go({ steps: [], reveal: true }),
  };
}
