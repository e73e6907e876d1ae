// What an event's page and its TV both show: the standings and the podium.
import { classes, html } from "../../base/html.js";
import { listed, nameOf, t, translated } from "../../base/text.js";
import { FittedName } from "../../parts/fitted-name.js";
import { Podium } from "../../show/ending/podium.js";
import { anyScored, doing, entrantCount } from "./words.js";

/** @import { EntrantView, EventView } from "../../net/wire.js" */

const FIGURES = /** @type {const} */ (["points", "wins", "opposition"]);
/** More who share a place are named in one line. */
const ABREAST = 4;

/**
 * @param {object} props
 * @param {EventView} props.view
 * @param {number} [props.own] the viewer's entrant
 * @param {number[]} [props.numbers] the entrants to show, if not all
 * @param {(entrant: number) => unknown} [props.tool] what to put at the end of each row
 */
export function Standings({ view, own, numbers = view.order, tool }) {
  const stateOf = doing(view);
  const scored = anyScored(view);
  const figures = scored ? FIGURES : [];
  const rows = numbers.map((number) => {
    const entrant = view.entrants[number];
    const [{ final_place }, state] = [entrant, stateOf(number)];
    return html`<tr
      key=${number}
      class=${classes({ own: number === own, absent: entrant.presence })}
    >
      ${scored && html`<td>${entrant.place}</td>`}
      <th scope="row">
        <${FittedName} name=${nameOf(entrant)} />
        ${entrant.bot && html` <small>${t("players.bot")}</small>`}
        ${final_place && html` <small class="finalist">${inFinal(final_place)}</small>`}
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
          <th scope="col" class="entrant">${t("event.entrants", { count: entrantCount(view) })}</th>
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
export function EventPodium({ view: { order, entrants } }) {
  const ranked = order.map((number) => entrants[number]);
  const rows = [1, 2, 3].flatMap((place) => {
    const sharing = ranked.filter((entrant) => entrant.place === place);
    const row = (/** @type {string} */ name) => ({ place, name, note: merit(sharing[0]) });
    if (sharing.length <= ABREAST) {
      return sharing.map((entrant) => ({
        ...row(nameOf(entrant)),
        colour: place - 1,
        ...entrant.outfit,
      }));
    }
    return row(t("event.and_others", { names: listed(sharing.slice(0, ABREAST).map(nameOf)) }));
  });
  return html`<${Podium} rows=${rows} />`;
}

/** @param {number} place */
const inFinal = (place) => t("event.in_final", { place: t(`place.${place}`) });

/**
 * @param {EntrantView} entrant
 * @returns {string} what earned them their place
 */
const merit = ({ final_place, points = 0 }) =>
  final_place ? inFinal(final_place) : t("event.scored", { count: points });
