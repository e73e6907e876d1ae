import { html } from "../../base/html.js";
import { Clock } from "../../parts/clock.js";

/** @import { Client } from "../../net/client.js" */
/** @import { EventView } from "../../net/wire.js" */

/** @param {{ client: Client, view: EventView }} props */
export function RoundTime({ client, view: { ends_at } }) {
  if (ends_at === undefined) return null;
  const since = client.now();
  const clocks = { left: [ends_at - since], since, running: 0 };
  return html`<${Clock} clocks=${clocks} seat=${0} now=${() => client.now()} />`;
}
