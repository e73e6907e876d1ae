import { useEffect, useRef, useState } from "preact/hooks";
import { html } from "../base/html.js";
import { nameOf, refusalText, t, translated } from "../base/text.js";
import { inWords } from "../board/model/description.js";
import { instruction } from "../table/history/narration.js";

/** @import { Client } from "../net/client.js" */
/** @import { Replica } from "../net/replica.js" */
/** @import { Answer, Game, Merit, View } from "../net/wire.js" */

const PRICED = ["opens", "prepares"];

/**
 * What the best bot would do after so many steps. It stands for as long as it is followed.
 * @param {Client} client
 * @param {Replica} table
 * @param {number} count
 * @param {boolean} atOnce whether to ask without being told to
 */
export function useAdvice(client, { view, steps }, count, atOnce) {
  const [asked, setAsked] = useState(
    /** @type {{ count: number, undos?: number, answer?: Answer } | null} */ (null),
  );
  const advice = asked?.answer?.type === "advice" ? asked.answer : undefined;
  const done = count - (asked?.count ?? 0);
  const followed =
    advice &&
    done > 0 &&
    done < advice.steps.length &&
    steps.slice(count - done, count).every(({ step }, index) => step === advice.steps[index].step);
  const stands = asked && asked.undos === view.undos && (done === 0 || followed);

  async function ask() {
    const asking = { count, undos: view.undos };
    setAsked(asking);
    const answer = await client.query({ type: "advise", table: view.code, step_count: count });
    setAsked((latest) => (latest === asking ? { ...asking, answer } : latest));
  }
  useEffect(() => void (asked && !stands && setAsked(null)), [asked, stands]);
  useEffect(() => void (atOnce && ask()), [atOnce && count]);
  return {
    ask,
    asked: Boolean(stands),
    answer: stands ? asked.answer : undefined,
    done,
    line: (stands && advice?.choices?.slice(done)) || [],
  };
}

/** @param {{ table: Replica, game: Game, advice: ReturnType<typeof useAdvice>, label: string }} props */
export function AskAdvice({
  table: { board, view },
  game,
  advice: { ask, asked, answer, done },
  label,
}) {
  const words = useRef(/** @type {HTMLElement | null} */ (null));
  // On a phone its last lines are below the edge.
  useEffect(() => void (answer && words.current?.scrollIntoView({ block: "nearest" })), [answer]);
  function text() {
    if (answer?.type === "refused") return refusalText(answer);
    if (answer?.type !== "advice") return t("study.thinking");
    const steps = answer.steps
      .slice(done)
      .map((played) => instruction(board, played, game.decision?.drawn?.id));
    return html`${t("study.advice", { steps: steps.join(t("list.clause")) })}${" "}<strong
        >${why(view, answer.merits)}</strong
      >`;
  }
  return asked
    ? html`<p ref=${words} class="advice" aria-live="polite">${text()}</p>`
    : html`<button onClick=${ask}>${label}</button>`;
}

/**
 * @param {View} view
 * @param {Merit[]} merits
 */
function why({ seats }, merits = []) {
  const parts = merits
    .filter(({ kind }) => translated("merit", kind) !== kind)
    .map(({ kind, to, seat = 0, items }) =>
      t(`merit.${kind}${PRICED.includes(kind) && !items ? ".free" : ""}`, {
        to,
        name: nameOf(seats[seat]),
        items: inWords(items ?? {}),
      }),
    );
  return parts.length
    ? t("coach.why", { merits: parts.join(t("coach.and")) })
    : t("coach.no_merit");
}
