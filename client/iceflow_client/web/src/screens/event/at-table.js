import { html } from "../../base/html.js";
import { eventLink, follow } from "../../base/route.js";
import { t } from "../../base/text.js";
import { Glyph } from "../../parts/glyph.js";
import { useEvent } from "./following.js";
import { RoundTime } from "./round-time.js";

/** @import { Client } from "../../net/client.js" */
/** @import { View } from "../../net/wire.js" */

/**
 * In a table's top bar: the way to its event, and the time that its round has left.
 * @param {{ client: Client, table: View }} props
 */
export function EventBadge({ client, table: { code, event = "", last_round, result } }) {
  const view = useEvent(client, event, 0)?.view;
  const heading = html`<h1 class="unseen">${view?.name ?? t("title")}</h1>`;
  if (!view) return heading;
  const number = view.played.map(({ tables }) => tables.indexOf(code) + 1).find(Boolean);
  const round = view.played.findIndex(({ tables }) => tables.includes(code));
  const place = view.played[round]?.final ? t("event.final") : t("event.table", { number });
  const running = html`${place} <${RoundTime} ...${{ client, view }} />`;
  return html`${heading}<a
      class="button plain event-badge"
      href=${eventLink(event)}
      onClick=${follow}
      title=${t("event.standings")}
    >
      <${Glyph} name="podium" /><span class="unseen">${t("event.standings")}</span>
      <span>
        ${result ? html`<bdi>${view.name}</bdi>` : last_round ? html`<b class="caution">${t("event.last_round")}</b>` : running}
      </span>
    </a>`;
}
