import { useEffect, useState } from "preact/hooks";
import { html } from "../html.js";
import { deed, worthTelling } from "../table/telling.js";
import { refusalText, t } from "../text.js";

/** @import { Client } from "../net/client.js" */
/** @import { PlayedStep, View } from "../wire.js" */
/** @typedef {{ client: Client, view: View, count: number, onSteps?: (steps: PlayedStep[]) => void }} Props */

/**
 * Says what the best bot would do after so many steps.
 * @param {Props} props
 */
export function Advice({ client, view, count, onSteps }) {
  const [text, setText] = useState("");
  useEffect(() => {
    let wanted = true;
    client.query({ type: "advise", table: view.code, step_count: count }).then((answer) => {
      if (wanted && answer.type === "refused") setText(refusalText(answer));
      if (!wanted || answer.type !== "advice") return;
      const deeds = answer.steps.map((played) =>
        worthTelling(played) ? deed(played) : t(`step.${played.step}`),
      );
      setText(t("study.advice", { steps: deeds.join(t("list.clause")) }));
      onSteps?.(answer.steps);
    });
    return () => ((wanted = false), onSteps?.([]));
  }, []);
  return html`<p class="advice" aria-live="polite">${text || t("study.thinking")}</p>`;
}

/**
 * The same, once it is asked for.
 * @param {Props & { label: string }} props
 */
export function AskAdvice({ label, ...props }) {
  const [asked, setAsked] = useState(false);
  return asked
    ? html`<${Advice} ...${props} />`
    : html`<button onClick=${() => setAsked(true)}>${label}</button>`;
}
