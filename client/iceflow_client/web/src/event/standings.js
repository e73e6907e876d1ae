// What an event's page and its TV both show: the standings, the podium and the round's time.
import { Icon } from "../board/art.js";
import { classes, html } from "../html.js";
import { Clock } from "../table/clock.js";
import { nameOf, t, translated } from "../text.js";
import { inPlay } from "./words.js";

/** @import { Client } from "../net/client.js" */
/** @import { EventView } from "../wire.js" */

const FIGURES = /** @type {const} */ (["points", "wins", "opposition"]);
const STEPS = 3;

/**
 * @param {object} props
 * @param {EventView} props.view
 * @param {number} [props.own] the viewer's entrant
 * @param {number[]} [props.numbers] the entrants to show, if not all
 * @param {(entrant: number) => unknown} [props.tool] what to put at the end of each row
 */
export function Standings({ view, own, numbers = view.order, tool }) {
  const playing = inPlay(view).flatMap(({ entrants }) => entrants);
  const scored = Object.values(view.pairings).some(({ places }) => places);
  const figures = scored ? FIGURES : [];
  const rows = numbers.map((number) => {
    const entrant = view.entrants[number];
    const state = playing.includes(number) ? "playing" : entrant.presence;
    return html`<tr
      key=${number}
      class=${classes({ own: number === own, absent: entrant.presence })}
    >
      ${scored && html`<td>${entrant.place}</td>`}
      <th scope="row">
        <bdi>${nameOf(entrant)}</bdi>
        ${entrant.bot && html` <small>${t("players.bot")}</small>`}
        ${state && html` <small class=${state} title=${translated("event.is", state)}>${translated("event.is", state)}</small>`}
      </th>
      ${figures.map((figure) => html`<td class=${figure}>${entrant[figure] ?? 0}</td>`)}
      ${tool && html`<td class="tool">${tool(number)}</td>`}
    </tr>`;
  });
  return html`
    <table class="standings">
      <thead>
        <tr>
          ${scored && html`<th scope="col">${t("club.rank")}</th>`}
          <th scope="col" class="entrant">${t("event.entrants", { count: view.order.length })}</th>
          ${figures.map((figure) => html`<th scope="col" class=${figure}>${t(`event.${figure}`)}</th>`)}
          ${tool && html`<td />`}
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>
  `;
}

/**
 * Those who share a place share its step.
 * @param {{ view: EventView }} props
 */
export function Podium({ view: { order, entrants } }) {
  const ranked = order.map((number) => entrants[number]);
  const places = [...new Set(ranked.map(({ place }) => place))].filter((place) => place <= STEPS);
  return html`<ol class="podium" aria-label=${t("event.podium")}>
    ${places.map((place) => {
      const sharing = ranked.filter((entrant) => entrant.place === place);
      return html`<li class="step-${place}">
        ${sharing.map((entrant) => html`<bdi>${nameOf(entrant)}</bdi>`)}
        <${Icon} name="explorer-${place - 1}" />
        <span class="block"
          ><strong>${t(`place.${place}`)}</strong>
          ${t("event.scored", { count: sharing[0].points ?? 0 })}</span
        >
      </li>`;
    })}
  </ol>`;
}

/** @param {{ client: Client, view: EventView }} props */
export function RoundTime({ client, view: { ends_at } }) {
  if (ends_at === undefined) return null;
  const since = client.now();
  const clocks = { left: [ends_at - since], since, running: 0 };
  return html`<${Clock} clocks=${clocks} seat=${0} now=${() => client.now()} />`;
}
