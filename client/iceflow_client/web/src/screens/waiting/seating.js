// The waiting room: how to come in, who has, what the game is about, and the start.
import { useEffect, useState } from "preact/hooks";
import { classes, html } from "../../base/html.js";
import { shareable, tableLink } from "../../base/route.js";
import { nameOf, t } from "../../base/text.js";
import { Picture } from "../../board/drawing/picture.js";
import { frame } from "../../board/model/geometry.js";
import { savedName, savedOutfit } from "../../net/saved.js";
import { Icon } from "../../parts/art.js";
import { Dialog } from "../../parts/dialog.js";
import { FittedName } from "../../parts/fitted-name.js";
import { Pick } from "../../parts/form.js";
import { NoWayIn, QrCode, worksOnlyHere } from "../../parts/invitation.js";
import { NameForm, whoPlays } from "../../parts/name-field.js";
import { LastingAddress, NobodyYet } from "../../parts/server-address.js";
import { WhoIsPlaying } from "../../players/who.js";
import { LengthChoice } from "../../setup/length.js";
import { Primer } from "../../setup/primer.js";
import { HeadStartOffers } from "../../table/seats/evening-up.js";
import { Offers } from "../../table/seats/offers.js";
import { hasChat } from "../../table/seats/shared-screen.js";
import { Chat, ChatButton, useUnread } from "../../table/talk/chat.js";
import { Arrangements, termsInBrief } from "./arrangements.js";
import { Company } from "./company.js";

/** @import { Client } from "../../net/client.js" */
/** @import { Replica } from "../../net/replica.js" */
/** @import { Game, Welcome } from "../../net/wire.js" */
/** @typedef {{ client: Client, table: Replica, server: Welcome, watching: boolean }} Props */

const CHANGE_SHOWN_MS = 8000;

/** @param {Props} props */
export function Seating(props) {
  const { client, table } = props;
  const { view, role } = table;
  const [open, setOpen] = useState(/** @type {"more" | "chat" | null} */ (null));
  const [unread, onSeen] = useUnread(table);
  const onClose = () => setOpen(null);
  const inviting = role.owner && view.seats.some(({ kind }) => kind === "empty");
  const voting = view.options.starter === "vote" && role.seats.length > 0 && isReady(view);
  return html`
    <section class=${classes({ seating: true, inviting })}>
      <h2>
        <${FittedName}
          name=${view.maker ? t("seating.whose", { name: view.maker }) : t("seating.heading", { code: view.code })}
        />
      </h2>
      <${WayIn} ...${props} />
      <${Company} ...${props} />
      ${inviting && html`<${NobodyYet} client=${client} />`}
      <${Offers} ...${props} /><${HeadStartOffers} ...${props} />
      ${voting ? html`<${Ballots} ...${props} />` : view.origin ? html`<${Outset} ...${props} />` : html`<${Primer} />`}
      <footer>
        <div class="terms">
          <${Terms} ...${props} /><${LengthChoice} ...${props} />
          ${hasChat(table) && html`<${ChatButton} unread=${unread} onClick=${() => setOpen("chat")} />`}
          <button onClick=${() => setOpen("more")}>${t("lobby.rest")}</button>
        </div>
        <${NextStep} ...${props} />
      </footer>
      ${open === "more" && html`<${Dialog} title=${t("seating.heading", { code: view.code })} onClose=${onClose}><${Arrangements} ...${props} /><//>`}
      ${
        open === "chat" &&
        html`<${Dialog} title=${t("chat.title")} onClose=${onClose}
          ><div class="panel"><${Chat} ...${{ client, table, onSeen }} /></div
        ><//>`
      }
    </section>
  `;
}

/**
 * Whether the table's people have all come, for all that it can tell.
 * @param {Replica["view"]} view
 */
function isReady({ seats, gathers }) {
  const taken = seats.filter(({ kind }) => kind !== "empty").length;
  return gathers ? taken > 1 : taken === seats.length;
}

/** @param {Props} props */
function WayIn({ table: { view }, server }) {
  const link = shareable(server, "./");
  if (worksOnlyHere(link)) return html`<div class="way-in"><${NoWayIn} /></div>`;
  const address = link.replace(/^http:\/\/|\/$/g, "");
  return html`
    <div class="way-in">
      <div class="frame"><${QrCode} link=${shareable(server, tableLink(view.code))} /></div>
      <p><span class="quiet">${t("seating.scan")}</span> <b>${address}</b></p>
      <${LastingAddress} server=${server} />
    </div>
  `;
}

/**
 * What is unusual about the table. For a while after somebody else has changed that, it stands out.
 * @param {Props} props
 */
function Terms({ client, table, server }) {
  const { view, heard } = table;
  const [changed, setChanged] = useState(false);
  useEffect(() => {
    if (!client.may("set_options") && heard?.news.some(({ kind }) => kind === "options"))
      setChanged(true);
  }, [heard]);
  useEffect(() => {
    const timer = setTimeout(() => setChanged(false), CHANGE_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [changed, view.options]);
  const length = view.lengths?.find(({ board }) => board === view.options.board);
  const terms = termsInBrief(view, server, !length);
  const parts = changed
    ? [t("seating.changed"), length && t(`length.${length.name}.game`), terms]
    : [terms, table.role.seats.length > 0 && !view.origin && t("seating.tap_figure")];
  return html`<p class=${changed ? "changed" : "quiet"} role="status">
    ${parts.filter(Boolean).join(" · ")}
  </p>`;
}

/**
 * The one thing to do now: sit down, start, or wait.
 * @param {Props} props
 */
function NextStep({ client, table: { view, role }, watching }) {
  const { seats, options, origin, maker } = view;
  const [first, setFirst] = useState(0);
  const join = client.may(
    "join",
    seats.findIndex(({ kind }) => kind === "empty"),
  );
  if (join && !watching && role.seats.length === 0) {
    // With no seat named, whoever comes second is given the next one and not a refusal.
    const sit = async (name = "") => {
      const sitting = await whoPlays(client, name);
      if (sitting) join({ ...sitting, ...savedOutfit(), seat: undefined });
    };
    const { me } = client.identity;
    return me
      ? html`<div class="with-button">
          <${WhoIsPlaying} client=${client} />
          <button
            class="primary"
            aria-label=${t("seating.sit_as", { name: me.name })}
            onClick=${() => sit()}
          >
            ${t("seating.sit")}
          </button>
        </div>`
      : html`<${NameForm} primary name=${savedName()} action=${t("seating.sit")} onName=${sit} />`;
  }
  const start = client.may("start");
  if (!start) {
    const waiting = maker ? t("seating.waiting.for", { name: maker }) : t("seating.waiting");
    return html`<p class="patience" role="status">
      ${isReady(view) ? waiting : t("seating.fill")}
    </p>`;
  }
  const voting = options.starter === "vote";
  const everyone = seats.flatMap((each, seat) =>
    each.name ? [[seat, html`<${FittedName} name=${nameOf(each)} />`]] : [],
  );
  return html`
    ${options.starter === "chosen" && !origin && html`<${Pick} legend=${t("new.starter")} options=${everyone} value=${first} onPick=${setFirst} />`}
    <button key="start" class=${voting ? "" : "primary"} onClick=${() => start({ first })}>
      ${t(voting ? "vote.close" : "seating.start")}
    </button>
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
            each.name &&
            !each.level &&
            html`<button
              aria-pressed=${seats[seat].vote === best}
              onClick=${() => client.may("vote", seat)?.({ best })}
            >
              <${FittedName} name=${nameOf(each)} />
            </button>`,
        )}
      </div>
    </fieldset>
  `;
  return html`
    <p class="roar">
      <${Icon} name="bear" /><span role="status"
        >${t(seats.every(({ name }) => name) ? "vote.call" : "vote.call.gathering", { count, total: people.length })}</span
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
    client
      .query({ type: "look_back", table: view.code, step_count: view.step_count })
      .then((answer) => answer.type === "past" && setGame(answer.game));
  }, []);
  const { width, height } = frame(board);
  return html`<div
    class="board"
    role="img"
    aria-label=${t("seating.outset")}
    style=${{ "--shape": width / height }}
  >
    ${game && html`<${Picture} ...${{ board, game }} colours=${view.colours} figures=${view.figures} latest=${[]} />`}
  </div>`;
}
