import { classes, html } from "../../base/html.js";
import { follow } from "../../base/route.js";
import { nameOf, t, translated } from "../../base/text.js";
import { Icon } from "../../parts/art.js";
import { FittedName } from "../../parts/fitted-name.js";
import { explorerIn, outfitOf } from "../../parts/outfits.js";
import { ranked } from "../../table/history/narration.js";
import { Figure } from "../effects/figures.js";

/** @import { View } from "../../net/wire.js" */
/** @typedef {{ place: number, name: string, colour?: number, figure?: number, note?: string, player?: number }} Row */

/** So many stand side by side on a step. More are listed above it. */
const ABREAST = 2;

/**
 * A step for each place, as wide as those who share it need. It is sized in em.
 * @param {{ rows: Row[] }} props from the first place on
 */
export function Podium({ rows }) {
  if (rows.length === 0) return null;
  const places = [...new Set(rows.map(({ place }) => place))];
  const steps = places.map((place, index) => {
    const sharing = rows.filter((row) => row.place === place);
    const label = translated("place", `${place}`);
    const width = Math.min(Math.ceil(Math.sqrt(sharing.length)), ABREAST + 1);
    return html`<li
      class=${classes({ crowd: sharing.length > ABREAST, top: index === 0 })}
      style=${{ "--step": Math.min(index, 3), flexGrow: width, order: index === 1 ? -1 : 0 }}
    >
      <strong>${place === 1 && places.length > 1 && html`<${Figure} name="cup" />`}${label}</strong>
      <div>${sharing.map(person)}</div>
    </li>`;
  });
  return html`<ol class="rostrum" aria-label=${t("ending.places")}>
    ${steps}
  </ol>`;
}

/**
 * @param {View} view
 * @returns {Row[]}
 */
export function rowsOf(view) {
  return ranked(view).map((seat) => {
    const { player, out } = view.seats[seat];
    return {
      place: view.places?.[seat] ?? 0,
      ...outfitOf(view, seat),
      player,
      name: nameOf(view.seats[seat]),
      note: out && t(`players.${out}`),
    };
  });
}

/** @param {Row} row */
function person({ name, colour, figure, note, player }) {
  const called = html`<${FittedName} name=${name} />`;
  return html`<span>
    ${colour !== undefined && html`<${Icon} name=${explorerIn({ colour, figure })} />`}
    ${player ? html`<a class="player-link" href="?player=${player}" onClick=${follow}>${called}</a>` : called}
    ${note && html`<small>${note}</small>`}
  </span>`;
}
