// An event's tables: those of each round that has begun, and the draft of the next.
import { useState } from "preact/hooks";
import { classes, html } from "../../base/html.js";
import { follow, tableLink } from "../../base/route.js";
import { nameOf, t } from "../../base/text.js";
import { Icon } from "../../parts/art.js";
import { explorerIn } from "../../parts/outfits.js";
import { Deliberate } from "../../parts/deliberate.js";
import { Dialog } from "../../parts/dialog.js";
import { FittedName } from "../../parts/fitted-name.js";
import { Form, Pick } from "../../parts/form.js";

/** @import { Props } from "./page.js" */

/** @param {Props & { index: number }} props */
export function Round({ index, ...props }) {
  return html`<ol class="pairings">
    ${props.view.played[index].tables.map(
      (code, place) =>
        props.view.pairings[code] &&
        html`<${Pairing} key=${code} ...${{ ...props, code }} number=${place + 1} />`,
    )}
  </ol>`;
}

/** @param {Props & { code: string, number: number }} props */
function Pairing({ code, number, ...props }) {
  const { view, role, may, act } = props;
  const { entrants, over, places, points, corrected, spare, deleted, outfits } =
    view.pairings[code];
  const [correcting, setCorrecting] = useState(false);
  const close = () => setCorrecting(false);
  const final = view.played.some((round) => round.final && round.tables.includes(code));
  const title = final ? t("event.final") : t("event.table", { number });
  const note = !over
    ? t("event.is.playing")
    : !places
      ? t("event.void")
      : corrected
        ? t("event.corrected")
        : deleted && t("event.deleted");
  const seats = entrants.map((_, seat) => seat);
  if (places) seats.sort((one, other) => places[one] - places[other]);
  const verb = over ? "replay" : role.table === code ? "to_table" : "watch";
  return html`
    <li class=${classes({ ours: entrants.includes(role.entrant ?? -1) })}>
      <h3>${title} ${note && html`<small class=${over ? "" : "playing"}>${note}</small>`}</h3>
      <ul>
        ${seats.map(
          (seat) =>
            html`<li>
              ${places && html`<strong>${t(`place.${places[seat]}`)}</strong>`}
              <${Icon} name=${explorerIn(outfits?.[seat] ?? { colour: seat })} /><${FittedName}
                name=${nameOf(view.entrants[entrants[seat]])}
              />
              ${spare?.includes(seat) ? html`<small>${t("event.spare")}</small>` : points && html`<span class="gain">+${points[seat]}</span>`}
            </li>`,
        )}
      </ul>
      <div class="actions">
        ${!deleted && html`<a class="button" href=${tableLink(code)} onClick=${follow}>${t(`event.${verb}`)}</a>`}
        ${
          over
            ? may("correct_result") &&
              html`<button onClick=${() => setCorrecting(true)}>${t("event.correct")}</button>`
            : may("end_table") &&
              html`<${Deliberate}
                label=${t("event.end_table")}
                question=${t("event.end_table.sure")}
                onConfirm=${() => act("end_table", { table: code })}
              />`
        }
      </div>
      ${correcting && html`<${Dialog} title=${title} onClose=${close}><${Correction} ...${{ ...props, code, close }} /><//>`}
    </li>
  `;
}

/** @param {Props & { code: string, close: () => void }} props */
function Correction({ view, act, code, close }) {
  const { entrants, places: before } = view.pairings[code];
  const [places, setPlaces] = useState(before ?? entrants.map(() => 1));
  const options = entrants.map((_, index) => [index + 1, t(`place.${index + 1}`)]);
  return html`
    <${Form}
      class="stack"
      onSend=${() => (close(), act("correct_result", { table: code, places }))}
    >
      ${entrants.map(
        (number, seat) =>
          html`<${Pick}
            legend=${nameOf(view.entrants[number])}
            name=${`place ${seat}`}
            options=${options}
            value=${places[seat]}
            onPick=${(/** @type {number} */ place) => setPlaces(places.map((was, at) => (at === seat ? place : was)))}
          />`,
      )}
      <p class="quiet">${t("event.correct.about")}</p>
      <button class="primary">${t("event.correct.save")}</button>
    <//>
  `;
}

/** @param {Props & { shown?: number[][] }} props */
export function Draft({ view, role, may, act, shown = view.draft }) {
  const [held, hold] = useState(/** @type {number | null} */ (null));
  const picked = held !== null && view.draft.flat().includes(held) ? held : null;
  /** @param {number} other */
  function pick(other) {
    hold(picked === null ? other : null);
    if (picked !== null && picked !== other) act("swap_seats", { one: picked, other });
  }
  /** @type {(number: number, seat: number) => unknown} */
  function sitter(number, seat) {
    const who = html`<${Icon}
        name=${explorerIn(view.entrants[number].outfit ?? { colour: seat })}
      /><${FittedName} name=${nameOf(view.entrants[number])} />`;
    return html`<li key=${seat}>
      ${may("swap_seats") ? html`<button aria-pressed=${picked === number} onClick=${() => pick(number)}>${who}</button>` : who}
    </li>`;
  }
  const final = view.played.length === view.rounds;
  const advice =
    picked === null
      ? t("event.swap")
      : t("event.swap.with", { name: nameOf(view.entrants[picked]) });
  return html`
    ${may("swap_seats") && html`<p class="quiet" role="status">${advice}</p>`}
    <ol class="pairings draft">
      ${shown.map(
        (table) =>
          table.length > 0 &&
          html`<li class=${classes({ ours: table.includes(role.entrant ?? -1) })}>
            <h3>
              ${final ? t("event.final") : t("event.table", { number: view.draft.indexOf(table) + 1 })}
            </h3>
            <ul>
              ${table.map(sitter)}
            </ul>
          </li>`,
      )}
    </ol>
  `;
}
