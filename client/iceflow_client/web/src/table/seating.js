// A table before its game starts.
import { useRef, useState } from "preact/hooks";
import { Icon } from "../board/art.js";
import { html } from "../html.js";
import { NameField, nameOrDefault } from "../name-field.js";
import { savedName, saveName } from "../net/saved.js";
import { tableLink } from "../route.js";
import { t } from "../text.js";
import { SeatName } from "./players.js";

/** @import { Client } from "../net/client.js" */
/** @import { Replica } from "../net/replica.js" */
/** @import { Welcome } from "../wire.js" */

/** @param {{ client: Client, table: Replica, server: Welcome, watching: boolean }} props */
export function Seating({ client, table, server, watching }) {
  const { view, role } = table;
  const { code } = view;
  const seated = role.seats.length > 0;
  const full = view.seats.every(({ kind }) => kind !== "empty");
  const { floes, quick_start } = view.options;
  const terms = [`seating.floes.${floes}`, `seating.quick.${quick_start}`];
  // One who is seated can name another player, who shares the screen.
  const [[ownName, setOwnName], [otherName, setOtherName]] = [useState(savedName), useState("")];
  const [name, setName] = seated ? [otherName, setOtherName] : [ownName, setOwnName];

  /** @param {number} seat */
  function sit(seat) {
    if (!seated) saveName(name);
    client.join(code, nameOrDefault(name), seat);
    setOtherName("");
  }

  /** @param {number} seat */
  const emptySeat = (seat) => html`
    <span class="name quiet">${t("seating.empty")}</span>
    <span class="row">
      ${
        role.owner &&
        server.levels.map(
          (level) =>
            html`<button onClick=${() => client.act(code, { type: "add_bot", seat, level })}>
              ${t("seating.bot", { level })}
            </button>`,
        )
      }
      ${!watching && html`<button class=${seated ? "" : "primary"} onClick=${() => sit(seat)}>${t(seated ? "seating.share" : "seating.sit")}</button>`}
    </span>
  `;
  /** @param {number} seat */
  const takenSeat = (seat) => html`
    <${SeatName} table=${table} seat=${seat} />
    ${
      (role.owner || role.seats.includes(seat)) &&
      html`<button onClick=${() => client.act(code, { type: "vacate", seat })}>
        ${t(role.seats.includes(seat) ? "seating.leave" : "seating.remove")}
      </button>`
    }
  `;

  return html`
    <section class="card seating">
      <h1>${t("seating.heading", { code })}</h1>
      <p class="quiet">${terms.map((key) => t(key)).join(" ")}</p>
      ${!watching && !full && html`<${NameField} label=${t(seated ? "name.other" : "name.label")} name=${name} onName=${setName} />`}
      <ul>
        ${view.seats.map(
          ({ kind }, seat) =>
            html`<li class=${kind}>
              <${Icon}
                name="explorer-${seat}"
              />${kind === "empty" ? emptySeat(seat) : takenSeat(seat)}
            </li>`,
        )}
      </ul>
      ${
        role.owner && !view.options.start_when_full
          ? html`<button
              class="primary"
              disabled=${!full}
              onClick=${() => client.act(code, { type: "start" })}
            >
              ${t(full ? "seating.start" : "seating.fill")}
            </button>`
          : html`<p role="status">${t(full ? "seating.waiting" : "seating.fill")}</p>`
      }
    </section>
    <${Invitation} link=${new URL(tableLink(code), shareable(server)).href} />
  `;
}

/** @param {{ link: string }} props */
function Invitation({ link }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [copied, setCopied] = useState(false);
  function copy() {
    input.current?.select();
    // The Clipboard API is for HTTPS only. Where this fails too, the link is left selected.
    setCopied(document.execCommand("copy"));
  }
  return html`
    <section class="card invitation">
      <label class="field"
        >${t("seating.invite")}<input ref=${input} readonly value=${link}
      /></label>
      <button onClick=${copy}>${t(copied ? "seating.copied" : "seating.copy")}</button>
    </section>
  `;
}

/**
 * @param {Welcome} server
 * @returns {string} this page's address, unless that works only on this machine
 */
function shareable(server) {
  return /^(localhost|127\..*|0\.0\.0\.0|\[::1?\])$/.test(location.hostname)
    ? server.url
    : location.href;
}
