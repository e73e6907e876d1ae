// The long changes that the server has accepted, and how far each has got.
import { html } from "../../base/html.js";
import { t } from "../../base/text.js";

/** @import { Job } from "../../net/wire.js" */

/** @param {{ jobs?: Job[] }} props */
export function Jobs({ jobs = [] }) {
  return html`<div class="jobs" role="status">
    ${jobs.map(
      ({ kind, stage, done = 0, total, problem }) =>
        html`<label class="card">
          <span
            ><b>${t(`job.${kind}`)}</b> ${t(`job.${stage}`)} ${total && `${done} / ${total}`}</span
          >
          ${total ? html`<progress value=${done} max=${total} />` : html`<progress />`}
          ${problem && html`<span class="caution">${t("job.problem", { problem })}</span>`}
        </label>`,
    )}
  </div>`;
}
