// An event's own page, which its QR code opens: check-in, what comes next, and the standings.
import { useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { eventLink, follow, shareable, tableLink } from "../../base/route.js";
import { refusalText, t } from "../../base/text.js";
import { savedName } from "../../net/saved.js";
import { Deliberate } from "../../parts/deliberate.js";
import { FileLink } from "../../parts/file-link.js";
import { FittedName } from "../../parts/fitted-name.js";
import { Glyph } from "../../parts/glyph.js";
import { Invitation } from "../../parts/invitation.js";
import { NameForm } from "../../parts/name-field.js";
import { Page } from "../../parts/page.js";
import { ComeBack } from "../../players/come-back.js";
import { actingAt, useEvent } from "./following.js";
import { enter } from "./entering.js";
import { Arrange, Organiser } from "./organiser.js";
import { Draft, Round } from "./rounds.js";
import { RoundTime } from "./round-time.js";
import { EventPodium, Standings } from "./standings.js";
import { anyScored, entrantCount, outlook, roundName, stage, terms, tieBreak } from "./words.js";

/** @import { Client, State } from "../../net/client.js" */
/** @import { EventRole, EventView, Welcome } from "../../net/wire.js" */

/**
 * @typedef {object} Props
 * @property {Client} client
 * @property {Welcome} server
 * @property {EventView} view
 * @property {Omit<EventRole, "type">} role
 * @property {(intent: string) => boolean} may
 * @property {ReturnType<typeof actingAt>} act
 */

/** Of a large room, a phone is sent so many rows of the standings, until it asks for all. */
const TOP = 20;

/** @param {{ client: Client, state: State, code: string }} props */
export function EventPage({ client, state: { server }, code }) {
  const [all, showAll] = useState(false);
  const organises = client.events.followed[code]?.role.may?.includes("delete_event");
  const { view, role, refused } = useEvent(client, code, all || organises ? Infinity : TOP) ?? {};
  if (!view || !role || !server) {
    return html`<${Page} title=${t("lobby.events")}>
      <section class="card">
        <p>${refused ? refusalText(refused) : t("link.connecting")}</p>
        ${refused && html`<a class="button" href="./" onClick=${follow}>${t("ending.lobby")}</a>`}
      </section>
    <//>`;
  }
  /** @param {string} intent */
  const may = (intent) => Boolean(role.may?.includes(intent));
  /** @type {Props} */
  const props = { client, server, view, role, may, act: actingAt(client, code) };
  const { played, draft, status } = view;
  const [over, latest] = [status === "finished", played.length - 1];
  const arrange = (/** @type {number} */ entrant) =>
    html`<${Arrange} ...${{ ...props, entrant }} />`;
  const earlier = played
    .map((_, index) => index)
    .filter((index) => over || draft.length > 0 || index < latest);
  const invitation = html`<section class="card">
    ${!over && html`<${Invitation} label=${t("event.invite")} link=${shareable(server, eventLink(code))} />`}
    <div class="actions">
      <a class="button" href="${eventLink(code)}&tv" target="_blank"
        ><${Glyph} name="screen" />${t("lobby.tv")}</a
      >
      ${played.length > 0 && html`<${FileLink} href="events/${code}/standings.csv" name="iceflow-${code}.csv" label=${t("event.csv")} /><${FileLink} href="events/${code}/standings.json" name="iceflow-${code}.json" label=${t("event.json")} />`}
    </div>
  </section>`;
  const inviting = status === "open" && may("replan");
  return html`
    <${Page} title=${view.name}>
      <section class="card event">
        <header>
          <h2>${stage(view)}</h2>
          <${RoundTime} ...${{ client, view }} />
        </header>
        ${over ? played.length > 0 && html`<${EventPodium} view=${view} />` : html`<p class="quiet">${terms(view)}</p>`}
        <${Own} ...${props} />
      </section>
      ${may("delete_event") && html`<${Organiser} ...${props} />`} ${inviting && invitation}
      ${
        view.order.length > 0 &&
        html`<section class="card">
          ${played.length > 0 && html`<h2>${t("event.standings")}</h2>`}
          <${Standings} view=${view} own=${role.entrant} tool=${may("arrange") && arrange} />
          ${Boolean(view.unlisted) && html`<button class="plain" onClick=${() => showAll(true)}>${t("event.show_all", { count: entrantCount(view) })}</button>`}
          ${played.length > 0 && html`<p class="quiet">${t("event.how")} ${view.final && t("event.how.final")}</p>`}
        </section>`
      }
      ${
        draft.flat().length > 0 &&
        (played.length > 0 || may("swap_seats")) &&
        html`<section class="card">
          <h2>${t("event.draft")}</h2>
          <${Draft} ...${props} />
        </section>`
      }
      ${
        played.length > 0 &&
        html`<section class="card">
          ${
            !earlier.includes(latest) &&
            html`<h2>${roundName(view, latest)}</h2>
              <${Round} ...${props} index=${latest} />`
          }
          ${earlier.reverse().map(
            (index) =>
              html`<details key=${index}>
                <summary>${roundName(view, index)}</summary>
                <${Round} ...${{ ...props, index }} />
              </details>`,
          )}
        </section>`
      }
      ${!inviting && invitation}
      ${
        !over &&
        !may("delete_event") &&
        html`<details class="card">
          <summary>${t("event.not_organiser")}</summary>
          <p>${t("event.not_organiser.about")}</p>
        </details>`
      }
    <//>
  `;
}

/**
 * The viewer's own part in it.
 * @param {Props} props
 */
function Own({ client, view, role, may, act }) {
  const { entrant, table } = role;
  const [own, { me }] = [view.entrants[entrant ?? -1], client.identity];
  /** @param {string} given */
  const checkIn = (given) => enter(client, view.code, given);
  /** @param {import("../../net/wire.js").Fields<"set_presence">["presence"]} presence */
  const be = (presence) => () => act("set_presence", { entrant, presence });
  const change = own?.presence ? "in" : "resting";
  const latest = view.played[view.played.length - 1];
  const toWatch = !table && view.status === "playing" && latest.final && latest.tables[0];
  const scored = own && !own.final_place && anyScored(view);
  return html`
    <p role="status">
      <strong>${outlook(view, role)}</strong>
      ${scored && ` ${t("event.your_place", { place: own.place, points: own.points ?? 0 })}`}
    </p>
    ${view.tie && html`<p class="quiet">${tieBreak(view)}</p>`}
    ${toWatch && html`<a class="button primary" href=${tableLink(toWatch)} onClick=${follow}>${t("event.watch_final")}</a>`}
    ${table && html`<a class="button primary" href=${tableLink(table)} onClick=${follow}>${t("event.to_table")}</a>`}
    ${
      !own &&
      !toWatch &&
      may("check_in") &&
      (me
        ? html`<button class="primary" onClick=${() => checkIn("")}>
            <${FittedName} name=${t("event.check_in.as", { name: me.name })} />
          </button>`
        : html`<${NameForm}
              name=${savedName()}
              action=${t("event.check_in")}
              primary
              needed
              onName=${checkIn}
            />
            <${ComeBack} client=${client} />`)
    }
    ${
      own &&
      !toWatch &&
      may("set_presence") &&
      html`<div class="actions">
        <button class=${own.presence ? "primary" : ""} onClick=${be(change)}>
          ${t(`event.be.${change}`)}
        </button>
        ${own.presence !== "left" && html`<${Deliberate} label=${t("event.be.left")} question=${t("event.be.left.sure")} onConfirm=${be("left")} />`}
      </div>`
    }
  `;
}
