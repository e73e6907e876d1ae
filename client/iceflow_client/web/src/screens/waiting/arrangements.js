// What is behind "More" in the waiting room: the seats one by one, and the table's options.
import { useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { nameOf, t, translated } from "../../base/text.js";
import { answer, graveAnswer } from "../../parts/answers.js";
import { SeatIcon } from "../../parts/art.js";
import { setOptions } from "../../setup/length.js";
import { alike, TableOptions, valueInWords } from "../../setup/options.js";
import { ratingInWords } from "../../table/history/narration.js";
import { SeatName } from "../../table/seats/players.js";
import { Rename } from "../../table/seats/rename.js";

/** @import { Client } from "../../net/client.js" */
/** @import { Replica } from "../../net/replica.js" */
/** @import { Options, Welcome } from "../../net/wire.js" */
/** @typedef {{ client: Client, table: Replica, server: Welcome, watching: boolean }} Props */

/** @param {Props} props */
export function Arrangements(props) {
  const { client, table, server } = props;
  const { view } = table;
  const empty = view.seats.findIndex(({ kind }) => kind === "empty");
  const [addBot, [busy, setBusy]] = [client.may("add_bot", empty), useState(false)];
  /** @param {object} options */
  async function change(options) {
    setBusy(true);
    const changed = await setOptions(client, table, options);
    setBusy(false);
    return changed;
  }
  return html`<div class="arrangements stack" aria-busy=${busy}>
    <ul class="seats">
      ${view.seats.map(({ name }, seat) => name && html`<${SeatRow} key=${name} ...${props} seat=${seat} />`)}
    </ul>
    ${addBot && html`<${AddBot} levels=${server.levels} onAdd=${addBot} />`}
    <h3>${t("seating.options")}</h3>
    ${client.may("set_options") ? html`<${TableOptions} ...${{ client, server, change }} options=${view.options} />` : html`<p>${termsOf(view.options).join(" ")}</p>`}
    <p class="quiet">${ratingInWords(view)}</p>
  </div>`;
}

/** @param {Props & { seat: number }} props */
function SeatRow({ client, table, seat }) {
  const { view, role } = table;
  const [vacate, own] = [client.may("vacate", seat), role.seats.includes(seat)];
  const before = view.origin?.seats[seat].name && nameOf(view.origin.seats[seat]);
  const aRival = view.seats[seat].kind === "person" && !own;
  return html`
    <li>
      <${SeatIcon} of=${view} seat=${seat} /><${SeatName} table=${table} seat=${seat} />
      <span class="actions">
        <${Rename} ...${{ client, table, seat }} />
        ${aRival ? graveAnswer("menu.remove", vacate) : answer(own ? "seating.leave" : "menu.remove", vacate)}
      </span>
      ${before && html`<small class="quiet before">${t("seating.before", { name: before })}</small>`}
    </li>
  `;
}

/** @param {{ levels: string[], onAdd: (fields: object) => void }} props */
function AddBot({ levels, onAdd }) {
  const [level, setLevel] = useState("normal");
  return html`
    <div class="with-button">
      <label class="field">
        ${t("new.level")}
        <select
          value=${level}
          onChange=${(/** @type {{ currentTarget: HTMLSelectElement }} */ event) => setLevel(event.currentTarget.value)}
        >
          ${levels.map((each) => html`<option value=${each}>${translated("level", each)}</option>`)}
        </select>
      </label>
      <button onClick=${() => onAdd({ level })}>${t("seating.add_bot")}</button>
    </div>
  `;
}

/**
 * @param {Replica["view"]} view
 * @param {Welcome} server
 * @param {boolean} withBoard
 * @returns {string} a clock, and whatever else is not as usual on this server
 */
export function termsInBrief({ options, seats, rated = [] }, { offers }, withBoard) {
  const { board, rules, clock, hints, starter, ...others } = options;
  const unusual = Object.entries(others).filter(([name, value]) =>
    offers.some((offer) => offer.name === name && !alike(offer.values[0], value)),
  );
  return [
    withBoard && valueInWords("board", board),
    rules === 1 && valueInWords("rules", rules),
    clock && t("seating.clock.short", { minutes: minutesOn(clock) }),
    hints && t("new.hints"),
    rated.length > 1 && seats.some(({ player }) => player) && t("seating.rated"),
    starter === "vote" && valueInWords("starter", starter),
    ...unusual.map(([name, value]) => valueInWords(name, value)),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {{ seconds: number }} clock */
const minutesOn = ({ seconds }) => Math.round(seconds / 6) / 10;

/** @param {Options} options */
function termsOf({ rules, board = "", floes, quick_start, starter, clock, fair_start, hints }) {
  return [
    t("seating.board", { board: translated("board.name", board) }),
    t(`seating.rules.${rules}`),
    t(`seating.floes.${floes}`),
    t(`seating.quick.${quick_start}`),
    starter !== "chosen" && t(`seating.${starter}`),
    clock && t("seating.clock", { minutes: minutesOn(clock), increment: clock.increment ?? 0 }),
    fair_start && t("seating.fair_start"),
    hints && t("seating.hints"),
  ].filter(Boolean);
}
