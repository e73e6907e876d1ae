import { useMemo } from "preact/hooks";
import { Icon } from "../board/art.js";
import { html } from "../html.js";
import { t } from "../text.js";

/** @import { Replica } from "../net/replica.js" */

/** Steps that the next one tells of well enough. */
const UNTOLD = /^(floe|card|draw|end)\b/;

/** @param {{ table: Replica }} props */
export function MoveList({ table: { steps, view } }) {
  const rows = useMemo(
    () =>
      steps
        .map(
          ({ step, seat = 0 }, index) =>
            !UNTOLD.test(step) &&
            html`<li key=${index}>
              <${Icon} name="explorer-${seat}" /><span
                ><bdi>${view.seats[seat].name}</bdi> ${inWords(step)}</span
              >
            </li>`,
        )
        .filter(Boolean)
        .reverse(),
    [steps],
  );
  return html`<ol class="move-list" tabindex="0" aria-label=${t("table.moves")}>
    ${rows}
  </ol>`;
}

/** @param {string} step */
function inWords(step) {
  const [verb, ...words] = step.split(" ");
  const [first, last] = [words[0], words.at(-1)];
  const worded = ["drift", "rotate", "take", "divert"].includes(verb);
  return t(`step.${verb}`, { first, last: worded ? t(`word.${last}`) : last });
}
