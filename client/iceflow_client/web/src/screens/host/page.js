// The host's page. It shows what the server tells the host's token, and the server checks every action.
import { useEffect, useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { follow, tableLink } from "../../base/route.js";
import { refusalText, t } from "../../base/text.js";
import { useAnswer } from "../../net/hooks.js";
import { read } from "../../net/saved.js";
import { Page } from "../../parts/page.js";
import { Panels } from "../../parts/panels.js";
import { Jobs } from "./jobs.js";
import { AllPlayers } from "./players.js";
import { ServerSettings, Storage } from "./server.js";
import { AllTables } from "./tables.js";

/** @import { Client, State } from "../../net/client.js" */
/** @import { Overview, Request } from "../../net/wire.js" */
/** @typedef {{ client: Client, order: (request: Request) => Promise<boolean>, edition: number }} Desk */

const [LOOK_MS, BUSY_LOOK_MS] = [2500, 500];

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
      const again = () => setEdition((now) => now + 1);
      // The answer to a long change waits for it, while the lists and the progress should not.
      const soon = setTimeout(again, BUSY_LOOK_MS);
      const { type } = await client.asHost(request);
      clearTimeout(soon);
      again();
      return type !== "refused";
    },
  };
  const contents = {
    visitors: html`<${Visitors} ...${overview} />`,
    tables: html`<${AllTables} ...${desk} />`,
    players: html`<${AllPlayers} ...${desk} barred=${overview.barred} />`,
    server: html`<${ServerSettings} ...${{ ...desk, server, overview }} /><${Storage}
        ...${{ client, overview }}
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
      ${
        overview.copy_problem &&
        html`<p class="card caution" role="alert">
          ${t("host.copy_problem", { problem: overview.copy_problem })}
        </p>`
      }
      <${Jobs} jobs=${overview.jobs} />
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
    if (overview?.type !== "overview") return;
    const timer = setTimeout(() => setRound(round + 1), overview.jobs ? BUSY_LOOK_MS : LOOK_MS);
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
