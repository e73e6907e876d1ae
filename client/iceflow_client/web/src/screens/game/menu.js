// All that is seldom needed at a table: links, resigning, and keeping order.
import { useEffect, useRef, useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { follow, shareable, tableLink } from "../../base/route.js";
import { t } from "../../base/text.js";
import { randomText } from "../../net/saved.js";
import { answer, graveAnswer } from "../../parts/answers.js";
import { SeatIcon } from "../../parts/art.js";
import { Glyph } from "../../parts/glyph.js";
import { Invitation, LinkField } from "../../parts/invitation.js";
import { AddDevice } from "../../players/account.js";
import { ratingInWords } from "../../table/history/narration.js";
import { GuideSwitch } from "../../table/guide/switch.js";
import { TakeSeat } from "../../table/seats/offers.js";
import { SeatName, Stock } from "../../table/seats/players.js";
import { Rename } from "../../table/seats/rename.js";
import { AtThisScreen } from "../../table/seats/settings.js";
import { RecordLink } from "./ending.js";

/** @import { Client } from "../../net/client.js" */
/** @import { Replica } from "../../net/replica.js" */
/** @import { Welcome } from "../../net/wire.js" */
/** @typedef {{ client: Client, table: Replica, server: Welcome, watching: boolean, close: () => void }} Props */

/**
 * @param {(() => unknown) | undefined} act
 * @param {() => void} close
 * @returns what does it and gets out of the way, so that what comes of it is seen
 */
const closing = (act, close) => act && (() => (close(), act()));

/** @param {Props} props */
export function TableMenu(props) {
  const { client, table, server, close } = props;
  const {
    code,
    status,
    seats,
    clocks,
    rated,
    event,
    spectators,
    spectators_muted: muted,
  } = table.view;
  const opened = useRef(status);
  useEffect(() => void (status !== opened.current && close()), [status]);
  return html`
    ${table.view.game && html`<${Stock} board=${table.board} game=${table.view.game} />`}
    <ul class="seats">
      ${seats.map(({ kind }, seat) => kind !== "empty" && html`<${SeatRow} ...${props} seat=${seat} />`)}
    </ul>
    <p class="quiet">
      ${ratingInWords(table.view)}
      ${status === "playing" && rated?.length && !event ? ` ${t("menu.rated")}` : ""}
    </p>
    <div class="actions">
      ${graveAnswer("menu.draw", closing(client.may("offer_draw"), close))}
      ${answer(clocks?.paused ? "menu.resume" : "menu.pause", client.may("pause"), { paused: !clocks?.paused })}
      ${answer(muted ? "menu.unmute_spectators" : "menu.mute_spectators", client.may("mute"), { muted: !muted })}
      ${graveAnswer("menu.close", closing(client.may("close"), close))}
    </div>
    <h3>${t("menu.share")}</h3>
    <p>
      <span class="code">${code}</span>
      ${spectators > 0 && t("table.spectators", { count: spectators })}
    </p>
    <${Invitation} label=${t("seating.invite")} link=${shareable(server, tableLink(code))} />
    <${LinkField} label=${t("menu.watch_link")} link=${shareable(server, tableLink(code, true))} />
    <div class="actions">
      <a class="button" href="${tableLink(code)}&tv" onClick=${follow}
        ><${Glyph} name="screen" />${t("tv.title")}</a
      >
      ${table.view.game && html`<${RecordLink} code=${code} />`}
    </div>
  `;
}

/** @param {Props & { seat: number }} props */
function SeatRow({ client, table, server, watching, close, seat }) {
  const { view, role } = table;
  const { muted } = view.seats[seat];
  const [token, setToken] = useState(/** @type {string | undefined} */ (undefined));
  const handOver = client.may("hand_over", seat);
  async function toNewDevice() {
    const new_token = randomText();
    if (await handOver?.({ new_token })) setToken(new_token);
  }
  const { players } = client.identity.state;
  const own = players.find(({ number }) => number === view.seats[seat].player);
  // A guest on a player's screen has no token that is not that player's secret.
  const borrowed = players.some(({ token }) => token === client.token);
  const movable = role.seats.includes(seat) && !view.result;
  return html`
    <li>
      <${SeatIcon} of=${view} seat=${seat} /><${SeatName} table=${table} seat=${seat} />
      <span class="actions">
        <${Rename} ...${{ client, table, seat }} />
        ${movable && (own ? html`<${AddDevice} client=${client} token=${own.token} link=${tableLink(view.code)} />` : !borrowed && answer("menu.move_seat", () => setToken(client.token)))}
        <${GuideSwitch} ...${{ client, table, seat, close }} />
        ${graveAnswer("menu.resign", closing(client.may("resign", seat), close))}
        ${answer("menu.lend", client.may("lend", seat))}
        ${!watching && html`<${TakeSeat} ...${{ client, seat }} />`}
        ${answer(muted ? "menu.unmute" : "menu.mute", client.may("mute", seat), { muted: !muted })}
        ${graveAnswer("menu.hand_over", handOver && toNewDevice)}
        ${graveAnswer("menu.remove", client.may("remove", seat))}
      </span>
      ${view.game && html`<${AtThisScreen} ...${{ client, table, seat }} />`}
      ${token && html`<${Invitation} label=${t("menu.seat_link")} link=${shareable(server, `${tableLink(view.code)}#seat=${token}`)} />`}
    </li>
  `;
}
