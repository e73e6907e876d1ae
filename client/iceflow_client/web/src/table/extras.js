// What there is to do under the prompt, besides deciding.
import { html } from "../html.js";
import { choicesOf } from "../net/replica.js";
import { savedName } from "../net/saved.js";
import { nameOrDefault } from "../parts/name-field.js";
import { go, tableLink } from "../route.js";
import { AskAdvice } from "../study/advice.js";
import { openToStudy } from "../study/analysis.js";
import { t } from "../text.js";
import { Ending } from "./ending.js";
import { Offers } from "./offers.js";
import { RewindBar } from "./rewind.js";

/** @import { Client } from "../net/client.js" */
/** @import { Replica } from "../net/replica.js" */
/** @import { PlayedStep } from "../wire.js" */

/**
 * @param {object} props
 * @param {Client} props.client
 * @param {Replica} props.table
 * @param {boolean} props.watching
 * @param {ReturnType<typeof import("./rewind.js").useRewind>} props.rewind
 * @param {number} props.from where a replay starts
 * @param {boolean} props.playing a player needs the room, and finds the past in the move list
 * @param {(steps: PlayedStep[]) => void} props.onAdvice
 */
export function Extras({ client, table, watching, rewind, from, playing, onAdvice }) {
  const { view } = table;
  const { past, count } = rewind;
  const study = openToStudy(view);
  /** @param {string} label */
  const advice = (label) =>
    html`<${AskAdvice}
      key=${`${count} ${view.undos}`}
      label=${t(label)}
      ...${{ client, view, count }}
      onSteps=${onAdvice}
    />`;
  async function playOn() {
    const name = nameOrDefault(savedName());
    const code = await client.make({ type: "branch", table: view.code, step_count: count, name });
    if (code) go(tableLink(code));
  }
  const branch = html`<button onClick=${playOn}>${t("study.branch")}</button>`;

  return [
    (!playing || !rewind.live) &&
      html`<${RewindBar} ...${{ rewind, from }} total=${view.step_count} />`,
    html`<div class="actions">
      ${
        past
          ? [
              html`<button class="primary" onClick=${() => rewind.go(Infinity)}>
                ${t(view.result ? "rewind.end" : "rewind.live")}
              </button>`,
              study && [branch, past.game.decision && advice("study.ask")],
            ]
          : [
              view.result?.reason === "unfinished" && branch,
              study && choicesOf(table).length > 1 && advice("study.hint"),
            ]
      }
    </div>`,
    !past && html`<${view.result ? Ending : Offers} ...${{ client, table, watching }} />`,
  ];
}
