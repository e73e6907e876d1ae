// A table before its game starts.
import { useState } from "preact/hooks";
import { Icon, SeatIcon } from "../board/art.js";
import { html } from "../html.js";
import { savedName, saveName } from "../net/saved.js";
import { Form, Pick } from "../parts/form.js";
import { Invitation } from "../parts/invitation.js";
import { NameField, nameOrDefault } from "../parts/name-field.js";
import { shareable, tableLink } from "../route.js";
import { nameOf, t, translated } from "../text.js";
import { Chat } from "./chat.js";
import { SeatName } from "./players.js";

/** @import { Client } from "../net/client.js" */
/** @import { Replica } from "../net/replica.js" */
/** @import { Options, Welcome } from "../wire.js" */
/** @typedef {{ client: Client, table: Replica, server: Welcome, watching: boolean }} Props */

/** @param {Props} props */
export function Seating(props) {
  const { client, table, server, watching } = props;
  const { view, role } = table;
  const { code } = view;
  return html`
    <section class="card seating">
      <h2>${t("seating.heading", { code })}</h2>
      <p class="quiet">${termsOf(view.options).join(" ")}</p>
      ${!watching && html`<${SitDown} key=${role.seats.length} ...${props} />`}
      <ul class="seats">
        ${view.seats.map((_, seat) => html`<${SeatRow} ...${props} seat=${seat} />`)}
      </ul>
      <${Beginning} ...${props} />
    </section>
    <section class="card">
      <${Invitation} label=${t("seating.invite")} link=${shareable(server, tableLink(code))} />
    </section>
    <section class="card panel"><${Chat} client=${client} table=${table} /></section>
  `;
}

/** @param {Options} options */
function termsOf({ rules, board = "", floes, quick_start, starter, clock, fair_start, hints }) {
  const timed =
    clock &&
    t("seating.clock", {
      minutes: Math.round(clock.seconds / 6) / 10,
      increment: clock.increment ?? 0,
    });
  return [
    t("seating.board", { board: translated("board.name", board) }),
    t(`seating.rules.${rules}`),
    t(`seating.floes.${floes}`),
    t(`seating.quick.${quick_start}`),
    starter === "random" && t("seating.random"),
    timed,
    fair_start && t("seating.fair_start"),
    hints && t("seating.hints"),
  ].filter(Boolean);
}

/**
 * One who is seated can name another player, who shares the screen.
 * @param {Props} props
 */
function SitDown({ client, table: { view, role } }) {
  const seated = role.seats.length > 0;
  const [name, setName] = useState(seated ? "" : savedName());
  const empty = view.seats.findIndex(({ kind }) => kind === "empty");
  const seat = empty < 0 && !seated ? view.seats.findIndex(({ level }) => level) : empty;
  if (seat < 0) return null;
  function sit() {
    if (!seated) saveName(name);
    // Without a number, whoever comes second is given the next seat and not a refusal.
    client.join(view.code, nameOrDefault(name), seated || empty < 0 ? seat : undefined);
  }
  return html`
    <${Form} class="with-button" onSend=${sit}>
      <${NameField}
        label=${t(seated ? "name.other" : "name.label")}
        name=${name}
        onName=${setName}
      />
      <button class=${seated ? "" : "primary"}>
        ${t(seated ? "seating.share" : "seating.sit")}
      </button>
    <//>
  `;
}

/** @param {Props & { seat: number }} props */
function SeatRow({ client, table, server, seat }) {
  const { view, role } = table;
  const { kind } = view.seats[seat];
  const ours = role.seats.includes(seat);
  /** @param {string} level */
  const addBot = (level) => {
    const name = translated("level", level);
    return html`<button
      aria-label=${t("seating.bot", { level: name })}
      onClick=${() => client.keepOrder(view.code, { type: "add_bot", seat, level })}
    >
      ${name}
    </button>`;
  };
  const vacate = () => client[ours ? "act" : "keepOrder"](view.code, { type: "vacate", seat });
  return html`
    <li class=${kind}>
      <${SeatIcon} of=${view} seat=${seat} />
      ${
        kind === "empty"
          ? html`<span class="name quiet"
                >${t(client.keepsOrder ? "seating.empty.bot" : "seating.empty")}</span
              ><span class="actions">${client.keepsOrder && server.levels.map(addBot)}</span>`
          : html`<${SeatName}
                table=${table}
                seat=${seat}
              />${(ours || client.keepsOrder) && html`<button class="plain" onClick=${vacate}>${t(ours ? "seating.leave" : "menu.remove")}</button>`}`
      }
    </li>
  `;
}

/**
 * Who starts, and the start.
 * @param {Props} props
 */
function Beginning({ client, table: { view, role } }) {
  const { code, seats, options } = view;
  const [first, setFirst] = useState(0);
  if (seats.some(({ kind }) => kind === "empty"))
    return html`<p role="status">${t("seating.fill")}</p>`;
  /** @type {[number, unknown][]} */
  const everyone = seats.map((each, seat) => [seat, html`<bdi>${nameOf(each)}</bdi>`]);
  const voting = options.starter === "vote";
  /** @param {number} seat */
  const ballot = (seat) => html`
    <${Pick}
      legend=${t("vote.ballot", { name: seats[seat].name })}
      options=${everyone.filter(([each]) => !seats[each].level)}
      value=${seats[seat].vote}
      onPick=${(/** @type {number} */ best) => client.act(code, { type: "vote", seat, best })}
    />
  `;
  const people = seats.filter(({ kind }) => kind === "person");
  const votes = {
    count: people.filter(({ vote }) => vote !== undefined).length,
    total: people.length,
  };
  return html`
    ${voting && [html`<p class="roar"><${Icon} name="bear" /><span role="status">${t("vote.call", votes)}</span></p>`, role.seats.map(ballot)]}
    ${
      client.keepsOrder
        ? html`
            ${(options.starter ?? "chosen") === "chosen" && html`<${Pick} legend=${t("new.starter")} options=${everyone} value=${first} onPick=${setFirst} />`}
            <button
              class=${voting ? "" : "primary"}
              onClick=${() => client.keepOrder(code, { type: "start", first })}
            >
              ${t(voting ? "vote.close" : "seating.start")}
            </button>
          `
        : !voting && html`<p role="status">${t("seating.waiting")}</p>`
    }
  `;
}
