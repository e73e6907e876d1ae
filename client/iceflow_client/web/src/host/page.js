// The host's page. It shows what the server tells the host's token, and the server checks every action.
import { useEffect, useState } from "preact/hooks";
import { useAnswer } from "../club/asking.js";
import { Page } from "../club/parts.js";
import { html } from "../html.js";
import { read } from "../net/saved.js";
import { Deliberate } from "../parts/deliberate.js";
import { follow, tableLink } from "../route.js";
import { answer } from "../table/offers.js";
import { Panels } from "../table/panels.js";
import { refusalText, t } from "../text.js";
import { AllPlayers } from "./players.js";
import { ServerSettings, Storage } from "./server.js";
import { AllTables } from "./tables.js";

/** @import { Client, Request, State } from "../net/client.js" */
/** @import { Overview } from "../wire.js" */
/** @typedef {{ client: Client, order: (request: Request) => Promise<boolean>, edition: number }} Desk */

const LOOK_MS = 2500;

/** @param {{ client: Client, state: State }} props */
export function HostPage({ client, state: { server } }) {
  const [[picked, onPick], [edition, setEdition]] = [useState(""), useState(0)];
  const overview = useOverview(client, edition);
  if (overview?.type !== "overview" || !server) {
    const text =
      overview?.type === "refused"
        ? `${refusalText(overview)} ${t("host.link")}`
        : t("link.connecting");
    return html`<${Page} title=${t("lobby.host")}><p class="card">${text}</p><//>`;
  }
  /** @type {Desk} */
  const desk = {
    client,
    edition,
    async order(request) {
      const { type } = await client.asHost(request);
      setEdition((now) => now + 1);
      return type !== "refused";
    },
  };
  const contents = {
    visitors: html`<${Visitors} ...${overview} />`,
    tables: html`<${AllTables} ...${desk} />`,
    players: html`<${AllPlayers} ...${desk} />`,
    server: html`<${ServerSettings} ...${{ ...desk, server, overview }} /><${Storage}
        overview=${overview}
      />`,
  };
  // Only the one in sight is drawn, so that each is fresh when it is opened.
  const panels = Object.fromEntries(
    Object.entries(contents).map(([name, content]) => [
      name,
      { title: t(`host.${name}`), content: name === (picked || "visitors") && content },
    ]),
  );
  return html`
    <${Page} title=${t("lobby.host")}>
      <div class="claims" aria-live="polite">
        ${overview.claims.map(
          (claim) =>
            html`<div key=${claim.code} class="offer">
              <span>${t("host.claim", { ...claim })}</span>
              <${Deliberate}
                label=${t("host.let_in")}
                question=${t("host.let_in.sure", { ...claim })}
                onConfirm=${() => desk.order({ type: "let_in", code: claim.code })}
              />
              ${answer("offer.decline", () => desk.order({ type: "let_in", code: claim.code, agree: false }))}
            </div>`,
        )}
      </div>
      <${Panels} ...${{ panels, picked, onPick }} />
    <//>
  `;
}

/**
 * @param {Client} client
 * @param {number} edition
 */
function useOverview(client, edition) {
  const [round, setRound] = useState(0);
  const overview = useAnswer(
    client,
    { type: "oversee", token: read("host") ?? "" },
    `${edition} ${round}`,
  );
  useEffect(() => {
    const timer = setTimeout(() => overview?.type === "overview" && setRound(round + 1), LOOK_MS);
    return () => clearTimeout(timer);
  }, [overview]);
  return overview;
}

/** @param {Overview} props */
function Visitors({ visitors }) {
  return html`
    <table>
      <thead>
        <tr>
          ${["who", "address", "where"].map((name) => html`<th scope="col">${t(`host.${name}`)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${visitors.map(
          ({ name, address, table, connections }) => html`
            <tr>
              <th scope="row">
                <bdi>${name ?? t("host.guest")}</bdi>${connections > 1 && ` ×${connections}`}
              </th>
              <td><bdi>${address}</bdi></td>
              <td>
                ${table ? html`<a class="code player-link" href=${tableLink(table, true)} onClick=${follow}>${table}</a>` : t("host.no_table")}
              </td>
            </tr>
          `,
        )}
      </tbody>
    </table>
  `;
}
