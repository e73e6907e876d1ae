import { useEffect, useState } from "preact/hooks";
import { html } from "../html.js";
import { instruction } from "../table/narration.js";
import { refusalText, t } from "../text.js";

/** @import { Client } from "../net/client.js" */
/** @import { Replica } from "../net/replica.js" */
/** @import { Answer, Game, PlayedStep } from "../wire.js" */

/**
 * Says what the best bot would do after so many steps, once that is asked for.
 * @param {object} props
 * @param {Client} props.client
 * @param {Replica} props.table
 * @param {Game} props.game
 * @param {number} props.count
 * @param {string} props.label
 * @param {boolean} props.atOnce
 * @param {(steps: PlayedStep[]) => void} props.onSteps
 */
export function AskAdvice({ client, table, game, count, label, atOnce, onSteps }) {
  const [asked, setAsked] = useState(atOnce);
  const [answer, setAnswer] = useState(/** @type {Answer | null} */ (null));
  useEffect(() => {
    if (!asked) return;
    let wanted = true;
    client.query({ type: "advise", table: table.view.code, step_count: count }).then((answer) => {
      if (wanted) setAnswer(answer);
      if (wanted && answer.type === "advice") onSteps(answer.steps);
    });
    return () => ((wanted = false), onSteps([]));
  }, [asked]);

  function text() {
    if (answer?.type === "refused") return refusalText(answer);
    if (answer?.type !== "advice") return t("study.thinking");
    const steps = answer.steps.map((played) =>
      instruction(table.board, played, game.decision?.drawn?.id),
    );
    return t("study.advice", { steps: steps.join(t("list.clause")) });
  }
  return asked
    ? html`<p class="advice" aria-live="polite">${text()}</p>`
    : html`<button onClick=${() => setAsked(true)}>${label}</button>`;
}
