import { html } from "../../base/html.js";
import { t } from "../../base/text.js";
import { Glyph } from "../../parts/glyph.js";
import { captionFor } from "../commentary/captions.js";
import { Line } from "../effects/caption.js";

/** @import { Replica } from "../../net/replica.js" */
/** @import { Rewind } from "../../table/history/rewind.js" */

/**
 * The moments of a finished game that are most worth seeing again.
 * @param {{ table: Replica, rewind: Rewind }} props
 */
export function BestMoments({ table: { view, story }, rewind }) {
  const buttons = story.best.map((moment) => {
    const caption = captionFor(view, moment);
    const replay = () => (rewind.replay(moment.start, moment.step_count), scrollTo(0, 0));
    return (
      caption.text &&
      html`<button onClick=${replay}>
        <${Line} ...${{ view, caption }} /><${Glyph} name="play" />
      </button>`
    );
  });
  return (
    buttons.length > 0 &&
    html`<div class="best-moments" role="group" aria-label=${t("ending.best")}>
      <h3>${t("ending.best")}</h3>
      ${buttons}
    </div>`
  );
}
