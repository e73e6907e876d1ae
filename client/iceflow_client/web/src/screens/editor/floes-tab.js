// The bag of floes. Each side of each is a switch.
import { classes, html } from "../../base/html.js";
import { t } from "../../base/text.js";
import { Floe } from "../../board/drawing/floe.js";
import { bearing, SIDES } from "../../board/model/geometry.js";
import { counted } from "./draft.js";
import { Badges, within } from "./faults.js";
import { Stepper } from "./stepper.js";

/** @import { TabProps } from "./editor.js" */

/** From near the middle to beyond the northern side, so that a finger cannot miss it. */
const WEDGE = "M-5-9-31-54H31L5-9z";
/** @type {Record<string, number>} */
const ROUND = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** @param {TabProps} props */
export function FloesTab({ draft, edit, faults, checked }) {
  /** @type {(number: string, side: string) => void} */
  const flip = (number, side) =>
    edit((now) => {
      const jagged = SIDES.filter((each) => now.floes[number].includes(each) !== (each === side));
      return { ...now, floes: { ...now.floes, [number]: jagged } };
    });

  /** @type {(number: string, side: string, index: number) => unknown} */
  function sideSwitch(number, side, index) {
    /** @param {KeyboardEvent & { currentTarget: SVGElement }} event */
    function onKeyDown(event) {
      const all = event.currentTarget.parentElement?.children ?? [];
      const next = all[(index + ROUND[event.key] + SIDES.length) % SIDES.length];
      if (next instanceof SVGElement) next.focus();
      else if (event.key === " " || event.key === "Enter") flip(number, side);
      else return;
      event.preventDefault();
    }
    return html`<path
      class="floe-switch"
      d=${WEDGE}
      transform="rotate(${bearing(side)})"
      role="checkbox"
      tabindex=${index ? -1 : 0}
      aria-checked=${draft.floes[number].includes(side)}
      aria-label=${t("editor.jagged", { side: t(`side.${side}`) })}
      onClick=${() => flip(number, side)}
      onKeyDown=${onKeyDown}
    />`;
  }

  const numbers = Object.keys(draft.floes);
  return html`
    <div class="stack">
      <div class="measures">
        ${
          checked &&
          html`
            <${Stepper}
              label=${t("editor.floes.count")}
              value=${numbers.length}
              bound=${checked.bounds.floes}
              faults=${within(faults, "floes").filter(({ path }) => !path[1])}
              onValue=${(/** @type {number} */ n) => edit((now) => ({ ...now, floes: counted(now.floes, n, []) }))}
            />
            <${Stepper}
              label=${t("editor.setup")}
              value=${draft.setup_floes ?? checked.usual_setup_floes}
              faults=${within(faults, "setup_floes")}
              onValue=${(/** @type {number} */ n) => edit((now) => ({ ...now, setup_floes: n }))}
            />
          `
        }
      </div>
      <p class="quiet">${t("editor.hint.floes")}</p>
      <ul class="floe-tray">
        ${numbers.map((number) => {
          const own = within(faults, "floes", number);
          return html`<li key=${number} class=${classes({ faulty: own.length })}>
            <svg
              viewBox="-54 -54 108 108"
              role="group"
              aria-label=${t("fault.in.floes", { entry: number })}
            >
              <g aria-hidden="true">
                <${Floe} board=${draft} id=${number} degrees=${0} />
                <text dy="0.35em">${number}</text>
              </g>
              <g>${SIDES.map((side, index) => sideSwitch(number, side, index))}</g>
            </svg>
            <${Badges} faults=${own} />
          </li>`;
        })}
      </ul>
    </div>
  `;
}
