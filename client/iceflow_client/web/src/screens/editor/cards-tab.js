// The deck of cards, and the stock that their items come from.
import { classes, html } from "../../base/html.js";
import { t } from "../../base/text.js";
import { Icon } from "../../parts/art.js";
import { counted, withCard, withItems } from "./draft.js";
import { Badges, within } from "./faults.js";
import { Stepper } from "./stepper.js";

/** @import { TabProps } from "./editor.js" */

const KINDS = ["rope", "fish", "bear"];

/** @param {TabProps} props */
export function CardsTab({ draft, edit, faults, checked }) {
  const numbers = Object.keys(draft.cards);
  return html`
    <div class="stack">
      <div class="measures">
        ${
          checked &&
          html`<${Stepper}
            label=${t("editor.cards.count")}
            value=${numbers.length}
            bound=${checked.bounds.cards}
            faults=${within(faults, "cards").filter(({ path }) => !path[1])}
            onValue=${(/** @type {number} */ n) => edit((now) => ({ ...now, cards: counted(now.cards, n, { items: {} }) }))}
          />`
        }
        ${KINDS.map(
          (kind) =>
            html`<${Stepper}
              label=${t(`editor.stock.${kind}`)}
              value=${draft.stock[kind] ?? 0}
              faults=${within(faults, "stock", kind)}
              onValue=${(/** @type {number} */ n) => edit((now) => ({ ...now, stock: { ...now.stock, [kind]: n } }))}
            />`,
        )}
      </div>
      <p class="quiet">${t("editor.hint.cards")}</p>
      <ul class="card-tray">
        ${numbers.map((number) => html`<${Card} key=${number} ...${{ draft, edit, number }} faults=${within(faults, "cards", number)} />`)}
      </ul>
    </div>
  `;
}

/** @param {Pick<TabProps, "draft" | "edit" | "faults"> & { number: string }} props */
function Card({ draft, edit, faults, number }) {
  const { items, island } = draft.cards[number];
  const title = t("fault.in.cards", { entry: number });
  // One whose island has gone still shows it, until another place is chosen.
  const islands = [...new Set([...Object.keys(draft.islands ?? {}), ...(island ? [island] : [])])];
  /** @param {{ currentTarget: HTMLSelectElement }} event */
  const onChange = ({ currentTarget: { value } }) =>
    edit((now) => withCard(now, number, (card) => ({ ...card, island: value || undefined })));
  /** @type {(kind: string) => (count: number) => void} */
  const setCount = (kind) => (count) =>
    edit((now) =>
      withCard(now, number, (card) => ({ ...card, items: withItems(card.items, kind, count) })),
    );
  return html`
    <li class=${classes({ faulty: faults.length, "for-island": island })}>
      <fieldset>
        <legend>${title}<${Badges} faults=${faults} /></legend>
        ${KINDS.map((kind) => html`<${Stepper} label=${t(`editor.item.${kind}`)} caption=${html`<${Icon} name=${kind} />`} value=${items[kind] ?? 0} onValue=${setCount(kind)} />`)}
        <select aria-label=${t("editor.card.place")} value=${island ?? ""} onChange=${onChange}>
          <option value="">${t("editor.card.floe")}</option>
          ${islands.map((hex) => html`<option value=${hex}>${t("editor.card.island", { hex })}</option>`)}
        </select>
      </fieldset>
    </li>
  `;
}
