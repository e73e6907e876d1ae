// How guests reach the server: its lasting name, and help for a host whom nobody reaches.
import { useEffect, useState } from "preact/hooks";
import { html } from "../base/html.js";
import { t } from "../base/text.js";
import { read } from "../net/saved.js";
import { Dialog } from "./dialog.js";
import { Pick } from "./form.js";

/** @import { Client } from "../net/client.js" */
/** @import { Reachability, Welcome } from "../net/wire.js" */

/** Long enough for a guest to find a phone and scan the code. */
const PATIENCE_MS = 45_000;
const ASK_AGAIN_MS = 3000;

/** @param {string} url */
const spoken = (url) => url.replace(/^http:\/\/|\/$/g, "");

const hostToken = () => read("host") || undefined;

/** @param {{ server: Welcome | null }} props */
export function LastingAddress({ server }) {
  if (!server?.named_url) return null;
  const words = t("reach.or", { address: spoken(server.named_url) });
  return html`<span class="quiet lasting-address">${words}</span>`;
}

/** @param {{ client: Client }} props */
export function NobodyYet({ client }) {
  const report = useReachability(client, PATIENCE_MS);
  const [open, setOpen] = useState(false);
  if (!report || (report.reached && !open)) return null;
  const causes = report.listens_here_only
    ? ["alone"]
    : ["same_wifi", `firewall.${report.system}`, "apart"];
  return html`
    <div class="nobody-yet">
      <p role="status">${t(report.reached ? "reach.reached" : "reach.nobody")}</p>
      <button onClick=${() => setOpen(true)}>${t("reach.why")}</button>
    </div>
    ${
      open &&
      html`<${Dialog} title=${t("reach.title")} onClose=${() => setOpen(false)}>
        ${report.reached && html`<p class="reached">${t("reach.reached")}</p>`}
        <ol class="causes">
          ${causes.map((cause) => html`<li>${t(`reach.${cause}`, { port: report.port })}</li>`)}
        </ol>
        <${Networks} ...${{ client, report }} />
      <//>`
    }
  `;
}

/** @param {{ client: Client }} props */
export function Addresses({ client }) {
  const report = useReachability(client, 0);
  return report && html`<${Networks} ...${{ client, report }} />`;
}

/** @param {{ client: Client, report: Reachability }} props */
function Networks({ client, report: { networks } }) {
  if (networks.length < 2) return null;
  return html`<div class="networks">
    <${Pick}
      legend=${t("reach.networks")}
      options=${networks.map(({ url, adapter }) => [
        url,
        html`<b>${spoken(url)}</b> <bdi>${adapter}</bdi>`,
      ])}
      value=${client.state.server?.url}
      onPick=${(/** @type {string} */ url) =>
        client.tell({ type: "share_address", url, token: hostToken() })}
    />
  </div>`;
}

/**
 * @param {Client} client
 * @param {number} delay before the first question
 * @returns {Reachability | null} nothing, for a guest
 */
function useReachability(client, delay) {
  const [report, setReport] = useState(/** @type {Reachability | null} */ (null));
  useEffect(() => {
    let [timer, here] = [setTimeout(ask, delay), true];
    async function ask() {
      const token = hostToken();
      if (!token && !client.state.server?.local) return;
      const answer = await client.query({ type: "check_reach", token });
      if (!here || answer.type !== "reachability") return;
      setReport(answer);
      timer = setTimeout(ask, ASK_AGAIN_MS);
    }
    return () => ((here = false), clearTimeout(timer));
  }, [client]);
  return report;
}
