// What is set for one seat: its head start, its guide, its outfit, and its place at a shared screen.
import { html } from "../../base/html.js";
import { LANGUAGES } from "../../base/preferences.js";
import { t } from "../../base/text.js";
import { saveOutfit } from "../../net/saved.js";
import { Icon } from "../../parts/art.js";
import { Pick } from "../../parts/form.js";
import { COLOURS, explorerIn, FIGURES, outfitOf } from "../../parts/outfits.js";
import { isShared, seatAcross, sitsAcross } from "./shared-screen.js";

/** @import { Client } from "../../net/client.js" */
/** @import { Replica } from "../../net/replica.js" */
/** @typedef {{ client: Client, table: Replica, seat: number }} Props */

const HEAD_STARTS = [0, 1, 2];

/** @type {(client: Client, seat: number) => boolean} */
export const maySet = (client, seat) =>
  Boolean(
    client.may("outfit", seat) ?? client.may("head_start", seat) ?? client.may("guide", seat),
  );

/** @param {Props} props each is changed as soon as it is picked */
export function SeatSettings(props) {
  const { client, table, seat } = props;
  const { head_start: headStart = 0, guide = false } = table.view.seats[seat];
  const [setHeadStart, setGuide] = [client.may("head_start", seat), client.may("guide", seat)];
  return html`<div class="seat-settings">
    ${client.may("outfit", seat) && html`<${Wardrobe} ...${props} />`}
    ${
      setHeadStart &&
      html`<${Pick}
        legend=${t("seat.head_start")}
        options=${HEAD_STARTS.map((count) => [count, t(`seat.head_start.${count}`)])}
        value=${headStart}
        onPick=${(/** @type {number} */ count) => setHeadStart({ head_start: count })}
      />`
    }
    ${
      setGuide &&
      html`<${Pick}
        legend=${t("seat.guide")}
        options=${[false, true].map((on) => [on, t(`seat.guide.${on}`)])}
        value=${guide}
        onPick=${(/** @type {boolean} */ on) => setGuide({ guide: on })}
      />`
    }
    <${AtThisScreen} ...${props} />
    ${setHeadStart && html`<small class="quiet">${t("seat.unrated")}</small>`}
  </div>`;
}

/** @param {Props} props */
function Wardrobe({ client, table: { view, role }, seat }) {
  const worn = outfitOf(view, seat);
  // A bot gives up what it wears.
  const others = view.seats.flatMap(({ kind }, other) =>
    kind === "person" && other !== seat ? outfitOf(view, other) : [],
  );
  /** @param {typeof worn} outfit */
  async function wear(outfit) {
    // The server remembers for its players, and this browser for its guest.
    const guest = role.seats[0] === seat && !view.seats[seat].player;
    if ((await client.may("outfit", seat)?.({ outfit })) && guest) saveOutfit(outfit);
  }
  /** @type {(part: "figure" | "colour", values: number[]) => unknown} */
  const pick = (part, values) =>
    html`<div class="wardrobe ${part}s">
      <${Pick}
        legend=${t(`seat.${part}`)}
        options=${values.map((value) => [
          value,
          html`<${Icon}
            name=${explorerIn({ ...worn, [part]: value })}
            label=${t(`${part}.${value}`)}
          />`,
          others.some((each) => each[part] === value),
        ])}
        value=${worn[part]}
        onPick=${(/** @type {number} */ value) => wear({ ...worn, [part]: value })}
      />
    </div>`;
  return [pick("figure", FIGURES), pick("colour", COLOURS)];
}

/** @param {Props} props */
export function AtThisScreen({ client, table, seat }) {
  if (!isShared(table) || !table.role.seats.includes(seat) || table.view.result) return null;
  const { name = "", language } = table.view.seats[seat];
  return html`<div class="at-this-screen">
    <${Pick}
      legend=${t("seat.language")}
      name="language of ${seat}"
      options=${Object.entries(LANGUAGES).map(([tag, own]) => [tag, html`<span lang=${tag}>${own}</span>`])}
      value=${language}
      onPick=${(/** @type {string} */ tag) => client.act({ type: "set_seat", seat, language: tag })}
    />
    <${Pick}
      legend=${t("seat.side")}
      name="side of ${seat}"
      options=${[false, true].map((far) => [far, t(`seat.across.${far}`)])}
      value=${sitsAcross(name)}
      onPick=${(/** @type {boolean} */ far) => seatAcross(name, far)}
    />
  </div>`;
}
