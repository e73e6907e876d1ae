import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Art } from "./board/art.js";
import { html } from "./html.js";
import { Lobby } from "./lobby/lobby.js";
import { useRoute } from "./route.js";
import { TableScreen } from "./table/screen.js";
import { t } from "./text.js";

/** @import { Client } from "./net/client.js" */

const NOTICE_MS = 6000;

/** @param {{ client: Client }} props */
export function App({ client }) {
  const [state, setState] = useState(client.state);
  useLayoutEffect(() => client.subscribe(setState), [client]);
  const { table, watching } = useRoute();

  useEffect(() => {
    if (!state.notice) return;
    const timer = setTimeout(() => client.dismissNotice(), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [state.notice]);

  const trouble = state.turnedAway ?? (state.reconnecting && t("link.reconnecting"));
  return html`
    <${Art} />
    ${
      table
        ? html`<${TableScreen}
            key=${`${table} ${watching}`}
            ...${{ client, state, watching }}
            code=${table}
          />`
        : html`<${Lobby} client=${client} state=${state} />`
    }
    <div class="notices" role="alert">
      ${trouble && html`<p class="notice trouble">${trouble}</p>`}
      ${state.notice && html`<p class="notice">${state.notice.message}</p>`}
    </div>
  `;
}
