// A table before its game starts.
import { useEffect, useState } from "preact/hooks";
import { Icon, SeatIcon } from "../board/art.js";
import { frame } from "../board/geometry.js";
import { Picture } from "../board/picture.js";
import { html } from "../html.js";
import { savedName } from "../net/saved.js";
import { Pick } from "../parts/form.js";
import { Invitation } from "../parts/invitation.js";
import { NameForm, whoSits } from "../parts/name-field.js";
import { shareable, tableLink } from "../route.js";
import { nameOf, t, translated } from "../text.js";
import { Chat, useUnread } from "./chat.js";
import { ratingInWords } from "./narration.js";
import { answer, graveAnswer, Offers } from "./offers.js";
import { Rename } from "./rename.js";
import { SeatName } from "./players.js";

/** @import { Client } from "../net/client.js" */
/** @import { Replica } from "../net/replica.js" */
/** @import { Game, Options, Welcome } from "../wire.js" */
/** @typedef {{ client: Client, table: Replica, server: Welcome, watching: boolean }} Props */

/** @param {Props} props */
export function Seating(props) {
  const { client, table, server, watching } = props;
  const { view, role } = table;
  const { code } = view;
  const [, onSeen] = useUnread(table);
  return html`
    <section class="card seating">
      <h2>${t("seating.heading", { code })}</h2>
      <p class="quiet">${[...termsOf(view.options), ratingInWords(view)].join(" ")}</p>
      ${!watching && html`<${SitDown} key=${role.seats.length} ...${props} />`}
      <ul class="seats">
        ${view.seats.map((_, seat) => html`<${SeatRow} ...${props} seat=${seat} />`)}
      </ul>
      <${Offers} ...${props} />
      <${Beginning} ...${props} />
      ${view.origin && html`<${Outset} ...${props} />`}
    </section>
    <section class="card">
      <${Invitation} label=${t("seating.invite")} link=${shareable(server, tableLink(code))} />
    </section>
    <section class="card panel"><${Chat} ...${{ client, table, onSeen }} /></section>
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
    starter !== "chosen" && t(`seating.${starter}`),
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
  const empty = view.seats.findIndex(({ kind }) => kind === "empty");
  const join = client.may("join", empty);
  if (!join) return null;
  /** @param {string} name */
  async function sit(name) {
    const sitting = await whoSits(client, name);
    // Without a number, whoever comes second is given the next seat and not a refusal.
    if (sitting) join?.({ ...sitting, seat: seated ? empty : undefined });
  }
  const { me } = client.identity;
  if (me && !seated) {
    return html`<button class="primary" onClick=${() => sit("")}>
      <bdi>${t("seating.sit_as", { name: me.name })}</bdi>
    </button>`;
  }
  return seated
    ? html`<${NameForm}
        label=${t("name.other")}
        name=""
        action=${t("seating.share")}
        onName=${sit}
      />`
    : html`<${NameForm} primary name=${savedName()} action=${t("seating.sit")} onName=${sit} />`;
}

/** @param {Props & { seat: number }} props */
function SeatRow({ client, table, server, seat }) {
  const { view, role } = table;
  const { kind } = view.seats[seat];
  const [addBot, vacate] = [client.may("add_bot", seat), client.may("vacate", seat)];
  const before = view.origin?.seats[seat].name && nameOf(view.origin.seats[seat]);
  /** @param {string} level */
  const bot = (level) => {
    const name = translated("level", level);
    return html`<button
      aria-label=${t("seating.bot", { level: name })}
      onClick=${() => addBot?.({ level })}
    >
      ${name}
    </button>`;
  };
  const aRival = kind === "person" && !role.seats.includes(seat);
  const getUp = aRival
    ? graveAnswer("menu.remove", vacate)
    : answer(role.seats.includes(seat) ? "seating.leave" : "menu.remove", vacate);
  return html`
    <li class=${kind}>
      <${SeatIcon} of=${view} seat=${seat} />
      ${
        kind === "empty"
          ? html`<span class="name quiet">${t(addBot ? "seating.empty.bot" : "seating.empty")}</span
              ><span class="actions">${addBot && server.levels.map(bot)}</span>`
          : html`<${SeatName} table=${table} seat=${seat} /><span class="actions"
                ><${Rename} ...${{ client, table, seat }} />${getUp}</span
              >`
      }
      ${before && html`<small class="quiet before">${t("seating.before", { name: before })}</small>`}
    </li>
  `;
}

/**
 * Who starts, and the start.
 * @param {Props} props
 */
function Beginning(props) {
  const { client, table } = props;
  const { seats, options, origin } = table.view;
  const [first, setFirst] = useState(0);
  if (seats.some(({ kind }) => kind === "empty"))
    return html`<p role="status">${t("seating.fill")}</p>`;
  const [start, voting] = [client.may("start"), options.starter === "vote"];
  const everyone = seats.map((each, seat) => [seat, html`<bdi>${nameOf(each)}</bdi>`]);
  return html`
    ${voting && html`<${Ballots} ...${props} />`}
    ${
      start
        ? html`
            ${options.starter === "chosen" && !origin && html`<${Pick} legend=${t("new.starter")} options=${everyone} value=${first} onPick=${setFirst} />`}
            <button class=${voting ? "" : "primary"} onClick=${() => start({ first })}>
              ${t(voting ? "vote.close" : "seating.start")}
            </button>
          `
        : !voting && html`<p role="status">${t("seating.waiting")}</p>`
    }
  `;
}

/**
 * Buttons, since an arrow key would cast a vote for each radio button that it passed.
 * @param {Props} props
 */
function Ballots({ client, table: { view, role } }) {
  const { seats } = view;
  const people = seats.filter(({ kind }) => kind === "person");
  const count = people.filter(({ vote }) => vote !== undefined).length;
  /** @param {number} seat */
  const ballot = (seat) => html`
    <fieldset class="ballot">
      <legend>${t("vote.ballot", { name: seats[seat].name })}</legend>
      <div class="actions">
        ${seats.map(
          (each, best) =>
            !each.level &&
            html`<button
              aria-pressed=${seats[seat].vote === best}
              onClick=${() => client.may("vote", seat)?.({ best })}
            >
              <bdi>${nameOf(each)}</bdi>
            </button>`,
        )}
      </div>
    </fieldset>
  `;
  return html`
    <p class="roar">
      <${Icon} name="bear" /><span role="status"
        >${t("vote.call", { count, total: people.length })}</span
      >
    </p>
    ${role.seats.map(ballot)}
  `;
}

/**
 * The position that a table will play on from.
 * @param {Props} props
 */
function Outset({ client, table: { board, view } }) {
  const [game, setGame] = useState(/** @type {Game | null} */ (null));
  useEffect(() => {
    const question = { type: "look_back", table: view.code, step_count: view.step_count };
    client.query(question).then((answer) => answer.type === "past" && setGame(answer.game));
  }, []);
  const { width, height } = frame(board);
  return html`<div
    class="board"
    role="img"
    aria-label=${t("seating.outset")}
    style=${{ "--shape": width / height }}
  >
    ${game && html`<${Picture} ...${{ board, game }} colours=${view.colours} latest=${[]} />`}
  </div>`;
}
