// A table before its game: how to join it, who has, and how to play.
import { html } from "../../base/html.js";
import { tableLink } from "../../base/route.js";
import { nameOf, t } from "../../base/text.js";
import { SeatIcon } from "../../parts/art.js";
import { FittedName } from "../../parts/fitted-name.js";
import { TopBar } from "../../parts/top-bar.js";
import { useSecondLanguage } from "../../show/commentary/languages.js";
import { JoinCode } from "./join-code.js";
import { SampleTurn } from "./sample-turn.js";

/** @import { Client } from "../../net/client.js" */
/** @import { View, Welcome } from "../../net/wire.js" */

/** @param {{ client: Client, server: Welcome, view?: View }} props with no table to join, the server is shown */
export function Gathering({ client, server, view }) {
  const open = view?.status === "open" ? view : undefined;
  const second = useSecondLanguage(open);
  return html`
    <main class="gathering">
      <${TopBar}><h1>${t("title")}</h1><//>
      <${JoinCode} server=${server} code=${open?.code} link=${open && tableLink(open.code)} />
      ${open ? html`<${Arrivals} view=${open} />` : html`<p class="gathered quiet">${t("tv.idle")}</p>`}
      <${SampleTurn} client=${client} second=${second} />
    </main>
  `;
}

/** @param {{ view: View }} props */
function Arrivals({ view }) {
  const count = view.seats.filter(({ kind }) => kind === "empty").length;
  return html`<section class="gathered">
    <h2 aria-live="polite">${t(count ? "broadcast.room" : "broadcast.ready", { count })}</h2>
    <ul>
      ${view.seats.map(
        (each, seat) =>
          html`<li key=${`${seat} ${each.name}`} class=${each.kind}>
            <${SeatIcon} of=${view} seat=${seat} /><${FittedName} name=${nameOf(each)} />
          </li>`,
      )}
    </ul>
  </section>`;
}
