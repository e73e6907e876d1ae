// For a big screen that nobody touches: it follows whatever is on, and shows how to join.
import { useEffect } from "preact/hooks";
import { html } from "../../base/html.js";
import { useTitle } from "../../base/route.js";
import { t } from "../../base/text.js";
import { useAwake } from "../../media/awake.js";
import { awaken } from "../../media/sound.js";
import { useEvent } from "../event/following.js";
import { Gathering } from "./broadcast-gathering.js";
import { Broadcast } from "./broadcast.js";
import { Evening } from "./evening.js";
import { Frame } from "./frame.js";
import { JoinCode } from "./join-code.js";
import { useProgramme } from "./polling.js";
import { Wall } from "./wall.js";

/** @import { Client, State } from "../../net/client.js" */
/** @import { Welcome } from "../../net/wire.js" */

/** @param {{ client: Client, state: State, pinned: string | null, event: string | null }} props */
export function Television({ client, state: { server, lobbyEdition }, pinned, event }) {
  useTitle(t("title"));
  useAwake(true);
  // Nobody may ever touch it, so it tries its luck.
  useEffect(awaken, []);
  const gone = useEvent(client, event, 0)?.refused;
  if (!server) return html`<${Frame}><h1>${t("title")}</h1><//>`;
  return event && !gone
    ? html`<${Evening} key=${event} ...${{ client, server }} code=${event} />`
    : html`<${WhateverIsOn}
        key=${pinned}
        ...${{ client, server, pinned }}
        edition=${lobbyEdition}
      />`;
}

/** @param {{ client: Client, server: Welcome, pinned: string | null, edition: unknown }} props */
function WhateverIsOn({ client, server, pinned, edition }) {
  const on = useProgramme(client, edition, pinned);
  if (!on) return html`<${Frame} />`;
  const { event, tables } = on;
  if (event) return html`<${Evening} key=${event} ...${{ client, server }} code=${event} />`;
  if (tables.length === 0)
    return html`<div class="television"><${Gathering} ...${{ client, server }} /></div>`;
  if (tables.length === 1) {
    return html`<${Broadcast} key=${tables[0]} ...${{ client, server }} code=${tables[0]} />`;
  }
  return html`<${Frame} kind="boards">
    <h1 class="unseen">${t("title")}</h1>
    <${Wall} url=${client.url} codes=${tables} title=${String}><${JoinCode} server=${server} /><//>
  <//>`;
}
