// All that is seldom needed at a table: links, resigning, and keeping order.
import { useState } from "preact/hooks";
import { SeatIcon } from "../board/art.js";
import { html } from "../html.js";
import { randomText, savedName, savedToken } from "../net/saved.js";
import { Deliberate } from "../parts/deliberate.js";
import { Glyph } from "../parts/glyph.js";
import { Invitation, LinkField } from "../parts/invitation.js";
import { nameOrDefault } from "../parts/name-field.js";
import { follow, shareable, tableLink } from "../route.js";
import { t } from "../text.js";
import { RecordLink } from "./ending.js";
import { lending } from "./offers.js";
import { SeatName } from "./players.js";

/** @import { Client, Request } from "../net/client.js" */
/** @import { Replica } from "../net/replica.js" */
/** @import { Welcome } from "../wire.js" */
/** @typedef {{ client: Client, table: Replica, server: Welcome, watching: boolean }} Props */

/** @type {(label: string, onClick: () => unknown) => unknown} */
const button = (label, onClick) => html`<button onClick=${onClick}>${t(label)}</button>`;

/** @type {(label: string, onConfirm: () => unknown) => unknown} */
const deliberate = (label, onConfirm) =>
  html`<${Deliberate} label=${t(label)} question=${t(`${label}.sure`)} onConfirm=${onConfirm} />`;

/** @param {Props} props */
export function TableMenu(props) {
  const { client, table, server } = props;
  const { code, status, seats, clocks, spectators_muted: muted } = table.view;
  const inGame = status === "playing" && table.role.seats.some((seat) => !seats[seat].out);
  /** @param {Request} intent */
  const order = (intent) => () => client.keepOrder(code, intent);
  return html`
    <ul class="seats">
      ${seats.map(({ kind }, seat) => kind !== "empty" && html`<${SeatRow} ...${props} seat=${seat} />`)}
    </ul>
    <div class="actions">
      ${inGame && deliberate("menu.draw", () => client.act(code, { type: "offer_draw" }))}
      ${
        client.keepsOrder && [
          clocks &&
            status === "playing" &&
            button(
              clocks.paused ? "menu.resume" : "menu.pause",
              order({ type: "pause", paused: !clocks.paused }),
            ),
          button(
            muted ? "menu.unmute_spectators" : "menu.mute_spectators",
            order({ type: "mute", muted: !muted }),
          ),
          status !== "finished" && deliberate("menu.close", order({ type: "close" })),
        ]
      }
    </div>
    <h3>${t("menu.share")}</h3>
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
function SeatRow({ client, table, server, watching, seat }) {
  const { view, role } = table;
  const { code, status } = view;
  const { level, out, muted } = view.seats[seat];
  const [token, setToken] = useState(/** @type {string | undefined} */ (undefined));
  const [ours, playing, lend] = [
    role.seats.includes(seat),
    status === "playing",
    lending(client, table, seat),
  ];

  async function handOver() {
    const new_token = randomText();
    if (await client.keepOrder(code, { type: "hand_over", seat, new_token })) setToken(new_token);
  }
  const actions = [
    ours && button("menu.move_seat", () => setToken(savedToken(code))),
    ours &&
      playing &&
      !out &&
      deliberate("menu.resign", () => client.act(code, { type: "resign", seat })),
    lend && button("menu.lend", lend),
    level &&
      !out &&
      !watching &&
      button("menu.take_seat", () =>
        client.join(code, nameOrDefault(role.seats.length ? "" : savedName()), seat),
      ),
    client.keepsOrder &&
      !ours &&
      !level && [
        button(muted ? "menu.unmute" : "menu.mute", () =>
          client.keepOrder(code, { type: "mute", seat, muted: !muted }),
        ),
        deliberate("menu.hand_over", handOver),
        deliberate("menu.remove", () => client.keepOrder(code, { type: "remove", seat })),
      ],
  ];
  return html`
    <li>
      <${SeatIcon} of=${view} seat=${seat} /><${SeatName} table=${table} seat=${seat} />
      <span class="actions">${status !== "finished" && actions}</span>
      ${token && html`<${Invitation} label=${t("menu.seat_link")} link=${shareable(server, `${tableLink(code)}#seat=${token}`)} />`}
    </li>
  `;
}
