// The events that are on and those that are past, and the form that makes one.
import { useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { eventLink, follow, useTableMaker } from "../../base/route.js";
import { t } from "../../base/text.js";
import { useAnswer } from "../../net/hooks.js";
import { randomText, saveToken } from "../../net/saved.js";
import { Form, Pick, typed } from "../../parts/form.js";
import { whoPlays } from "../../parts/name-field.js";
import { Page } from "../../parts/page.js";
import { dated } from "../../players/listing.js";
import { useOptions } from "../../setup/options.js";
import { TONIGHT_SECONDS } from "./entering.js";

/** @import { Client, State } from "../../net/client.js" */
/** @import { EventSummary, Welcome } from "../../net/wire.js" */

const ROUNDS = [1, 2, 3, 4, 5];
const MINUTES = [0, 15, 20, 30, 45];
const LATEST_PAST = 3;

/** @param {{ client: Client, state: State }} props */
export function EventList({ client, state: { server, lobbyEdition: edition } }) {
  return html`<${Page} title=${t("lobby.events")}>
    <${Listed} ...${{ client, edition }} title=${t("event.current")} />
    <${Listed} ...${{ client, edition }} title=${t("event.past")} finished most=${LATEST_PAST} />
    ${server && html`<${NewEvent} ...${{ client, server }} />`}
  <//>`;
}

/**
 * @param {{ client: Client, edition?: number, title: string, finished?: boolean, tonight?: boolean, most?: number }} props
 */
export function Listed({ client, edition, title, finished = false, tonight, most }) {
  const [before, setBefore] = useState(/** @type {number | undefined} */ (undefined));
  const [all, showAll] = useState(!most);
  const answer = useAnswer(client, { type: "list_events", finished, before }, edition);
  if (answer?.type !== "events") return null;
  const events = answer.events
    .filter(
      ({ status, idle_seconds }) => !tonight || status === "open" || idle_seconds < TONIGHT_SECONDS,
    )
    .slice(0, all ? undefined : most);
  if (events.length === 0) return null;
  const older = () => (all ? setBefore(events[events.length - 1].number) : showAll(true));
  const more = all ? answer.more : !tonight && answer.events.length > events.length;
  return html`<section class="card tables">
    <h2>${title}</h2>
    <ul>
      ${events.map((event) => html`<${Row} key=${event.code} event=${event} />`)}
    </ul>
    ${more && html`<button class="plain" onClick=${older}>${t("lobby.more")}</button>`}
  </section>`;
}

/** @param {{ event: EventSummary }} props */
function Row({ event: { code, name, status, entrants, time } }) {
  const when = status === "finished" ? dated(time) : t(`event.${status}`);
  return html`<li>
    <a href=${eventLink(code)} onClick=${follow}>
      <span class="names"
        ><bdi><b>${name}</b></bdi
        ><span class="quiet">${when} · ${t("event.entrants", { count: entrants })}</span></span
      >
      <span class="verb">${t(status === "finished" ? "event.standings" : "event.enter")}</span>
    </a>
  </li>`;
}

/** @param {{ client: Client, server: Welcome }} props */
function NewEvent({ client, server }) {
  const [[name, setName], [rounds, setRounds]] = [useState(""), useState(3)];
  const [minutes, setMinutes] = useState(0);
  const [hints, setHints] = useState(false);
  const [maker, setMaker] = useState("");
  const [busy, make] = useTableMaker(eventLink);
  // The seating settles who starts.
  const form = useOptions(client, server, { seats: 4, without: "starter" });
  async function create() {
    // A player is known again at another address, where a guest's token would be lost.
    const sitting = await whoPlays(client, maker);
    if (!sitting) return null;
    const own = sitting.player;
    const token = own ?? randomText();
    const answer = await client.tell({
      type: "create_event",
      name: name.trim() || t("lobby.events"),
      round_seconds: minutes * 60 || undefined,
      ...{ token, rounds, seats: form.seats, options: { ...form.chosen, hints } },
    });
    if (answer.type !== "event_made") return null;
    if (!own) saveToken(answer.event, token);
    return answer.event;
  }
  return html`
    <${Form} class="card" onSend=${() => make(create)}>
      <h2>${t("event.new")}</h2>
      <p class="quiet">${t("event.new.about")}</p>
      <div class="with-button">
        ${
          !client.identity.me &&
          html`<label class="field"
            >${t("name.label")}<input
              value=${maker}
              onInput=${typed(setMaker)}
              required
              pattern=".*\\S.*"
              maxlength="24"
              autocomplete="nickname"
          /></label>`
        }
        <label class="field">
          ${t("event.new.name")}
          <input
            value=${name}
            onInput=${typed(setName)}
            placeholder=${t("lobby.events")}
            maxlength="60"
          />
        </label>
      </div>
      <${Pick}
        legend=${t("event.new.rounds")}
        options=${ROUNDS.map((each) => [each, each])}
        value=${rounds}
        onPick=${setRounds}
      />
      ${form.askSeats(t("event.new.seats"))}
      <${Pick}
        legend=${t("event.new.minutes")}
        options=${MINUTES.map((each) => [each, each || t("event.new.unlimited")])}
        value=${minutes}
        onPick=${setMinutes}
      />
      <details>
        <summary>${t("event.new.options")}</summary>
        <div class="stack">
          ${form.questions}
          <${Pick}
            legend=${t("guide.at_event")}
            options=${[false, true].map((each) => [each, t(`guide.at_event.${each}`)])}
            value=${hints}
            onPick=${setHints}
          />
        </div>
      </details>
      <button class="primary" disabled=${busy || !client.connected}>
        ${t("event.new.create")}
      </button>
    <//>
  `;
}
