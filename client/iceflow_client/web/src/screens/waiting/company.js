// Who has come, each on a floe. An empty floe takes a bot, or another person at this screen.
import { useState } from "preact/hooks";
import { classes, html } from "../../base/html.js";
import { nameOf, t } from "../../base/text.js";
import { Dialog } from "../../parts/dialog.js";
import { GlyphButton } from "../../parts/glyph.js";
import { OnIce } from "../../parts/masthead.js";
import { NameForm, whoSits } from "../../parts/name-field.js";
import { explorerOf } from "../../parts/outfits.js";
import { useLadder } from "../../setup/ladder.js";
import { Aids } from "../../table/seats/aids.js";
import { SeatName } from "../../table/seats/players.js";
import { maySet, SeatSettings } from "../../table/seats/settings.js";

/** @import { Client } from "../../net/client.js" */
/** @import { Replica } from "../../net/replica.js" */
/** @typedef {{ client: Client, table: Replica }} Props */

/** @param {Props} props */
export function Company({ client, table }) {
  const { view, role } = table;
  const ladder = useLadder(client);
  // By name, since seats close up while a dialog is open.
  const [[opened, open], [adding, setAdding]] = [useState(""), useState(false)];
  const empty = view.seats.flatMap(({ kind }, seat) => (kind === "empty" ? seat : []));
  const addBot = client.may("add_bot", empty[0]);
  const join = role.seats.length > 0 && client.may("join", empty[0]);
  const additions = [
    addBot ? { label: t("seating.add_bot"), act: () => addBot({ level: ladder.level }) } : [],
    join ? { label: t("seating.add_person"), act: () => setAdding(true) } : [],
  ].flat();
  /** @param {string} name */
  async function addPerson(name) {
    setAdding(false);
    const sitting = await whoSits(client, name);
    if (sitting && join) join(sitting);
  }
  const setting = view.seats.findIndex(({ name }) => name === opened);
  return html`
    <ul class="company" aria-label=${t("new.seats")}>
      ${view.seats.map(({ kind, name = "" }, seat) => {
        if (kind !== "empty")
          return html`<${Sitter}
            key=${`${seat} ${kind}`}
            ...${{ client, table, seat }}
            onOpen=${() => open(name)}
          />`;
        // The last empty floe has whatever there is no other floe for.
        const nth = empty.indexOf(seat);
        const here = additions.slice(nth, nth === empty.length - 1 ? undefined : nth + 1);
        const before = view.origin && nameOf(view.origin.seats[seat]);
        return html`<${EmptyFloe} key=${seat} additions=${here} before=${before} />`;
      })}
    </ul>
    ${
      adding &&
      join &&
      html`<${Dialog} title=${t("seating.add_person")} onClose=${() => setAdding(false)}>
        <p class="quiet">${t("seating.add_person.how")}</p>
        <${NameForm}
          primary
          needed
          focused
          label=${t("name.other")}
          name=""
          action=${t("seating.share")}
          onName=${addPerson}
        />
      <//>`
    }
    ${
      setting >= 0 &&
      html`<${Dialog} title=${nameOf(view.seats[setting])} onClose=${() => open("")}>
        <${SeatSettings} ...${{ client, table }} seat=${setting} />
        <button class="primary done" onClick=${() => open("")}>${t("seat.done")}</button>
      <//>`
    }
  `;
}

/** @type {(drawing: string | undefined, sign?: unknown) => unknown} */
const floe = (drawing, sign) =>
  html`<svg viewBox="-36 -52 72 70" aria-hidden="true">
    <${OnIce} name=${drawing} />
    ${sign}
  </svg>`;

/** @param {Props & { seat: number, onOpen: () => void }} props */
function Sitter({ client, table, seat, onOpen }) {
  const sitter = table.view.seats[seat];
  const [name, drawing] = [nameOf(sitter), explorerOf(table.view, seat)];
  // A rematch keeps a seat for each of its players, even for one who has gone home.
  const gone = sitter.awaited && !table.view.online.includes(seat);
  const dismiss = (sitter.level || gone) && client.may("vacate", seat);
  const pencil = html`<g class="pencil" transform="translate(25 4)">
    <circle r="10" /><path d="M-5 5l1-4 6-6 3 3-6 6z" />
  </g>`;
  return html`<li class=${sitter.kind}>
    ${
      maySet(client, seat)
        ? html`<button
            class="plain figure"
            aria-haspopup="dialog"
            aria-label=${t("seat.open", { name })}
            onClick=${onOpen}
          >
            ${floe(drawing, pencil)}
          </button>`
        : floe(drawing)
    }
    <${SeatName} table=${table} seat=${seat} /><${Aids} seat=${sitter} />
    ${dismiss && html`<${GlyphButton} glyph="close" label=${t(gone ? "seating.without" : "seating.dismiss", { name })} onClick=${() => dismiss()} />`}
  </li>`;
}

/** @param {{ additions: { label: string, act: () => void }[], before?: string }} props */
function EmptyFloe({ additions, before }) {
  const crowded = additions.length > 1;
  const plus = html`<path class="plus" d="M-10-29h20M0-39v20" />`;
  return html`<li class=${classes({ empty: true, crowded })}>
    ${additions.map(
      ({ label, act }) =>
        html`<button key=${label} class="plain" onClick=${act}>
          ${!crowded && floe(undefined, plus)}${label}
        </button>`,
    )}
    ${additions.length === 0 && [floe(undefined), html`<span class="unseen">${t("seating.empty")}</span>`]}
    ${before && html`<small class="quiet">${t("seating.before", { name: before })}</small>`}
  </li>`;
}
