// The map's size, the brush that paints it, and the islands' names.
import { classes, html } from "../../base/html.js";
import { t } from "../../base/text.js";
import { Current } from "../../board/drawing/current.js";
import { bearing, SIDES } from "../../board/model/geometry.js";
import { Pick, typed } from "../../parts/form.js";
import { Glyph } from "../../parts/glyph.js";
import { painted, resized } from "./draft.js";
import { Badges, within } from "./faults.js";
import { DraftMap } from "./map.js";
import { Stepper } from "./stepper.js";

/** @import { Counts } from "../../net/wire.js" */
/** @import { Brush, Tool } from "./draft.js" */
/** @import { TabProps } from "./editor.js" */

/** @param {Counts} currents */
const arrows = (currents) => html`<${Current} hex=${{ kind: "sea", x: 0, y: 0, currents }} />`;

/** @type {Record<Tool, () => unknown>} */
const TOOLS = {
  current: () => arrows({ N: 2 }),
  fork: () => html`<g transform="translate(0 14)">${arrows({ NW: 2, NE: 2 })}</g>`,
  source: () => html`<circle class="spring" r="24" />`,
  island: () => html`<path class="stray-rock" d="M-26 14l8-24 16-9 18 8 11 25-24 7z" />`,
  camp: () => html`<use href="#tent" />`,
  station: () => html`<use href="#hut" />`,
  erase: () => html`<path class="arrows" d="M-15-15 15 15M15-15-15 15" />`,
};

/** @param {TabProps & { brush: Brush, setBrush: (brush: Brush) => void }} props */
export function MapTab({ draft, edit, faults, checked, brush, setBrush }) {
  const { columns, rows, arrows: counts } = checked?.bounds ?? {};
  /** @type {<K extends keyof Brush>(key: K) => (value: Brush[K]) => void} */
  const choose = (key) => (value) => setBrush({ ...brush, [key]: value });
  /** @param {string} hex */
  const onPaint = (hex) => edit((now) => painted(now, hex, brush, t("editor.island", { hex })));
  const tools = Object.entries(TOOLS).map(([tool, figure]) => [
    tool,
    html`<svg class="tool" viewBox="-36 -36 72 72" aria-hidden="true">${figure()}</svg
      >${t(`editor.tool.${tool}`)}`,
  ]);
  const sides = SIDES.map((side) => [
    side,
    html`<${Glyph} name="arrow" turned=${bearing(side)} /><span class="unseen"
        >${t(`side.${side}`)}</span
      >`,
  ]);
  const lengths = Array.from({ length: counts?.most ?? 1 }, (_, n) => [n + 1, n + 1]);
  const pointed = brush.tool === "current" || brush.tool === "fork";
  // The size is set above the map, where its buttons stay put as the map grows.
  return html`
    <div class="map-tab">
      <div class="brush stack">
        <div class="tools">
          <${Pick}
            legend=${t("editor.tool")}
            options=${tools}
            value=${brush.tool}
            onPick=${choose("tool")}
          />
        </div>
        <fieldset class="heading-and-count" disabled=${!pointed}>
          <${Pick}
            legend=${t("editor.side")}
            options=${sides}
            value=${brush.side}
            onPick=${choose("side")}
          />
          <${Pick}
            legend=${t("editor.arrows")}
            options=${lengths}
            value=${brush.count}
            onPick=${choose("count")}
          />
        </fieldset>
        <p class="quiet brush-hint" aria-live="polite">${t(`editor.hint.${brush.tool}`)}</p>
      </div>
      <div class="measures">
        ${
          columns &&
          html`
            <${Stepper}
              label=${t("editor.columns")}
              value=${draft.columns.length}
              bound=${columns}
              onValue=${(/** @type {number} */ n) => edit((now) => resized(now, n, now.rows))}
            />
            <${Stepper}
              label=${t("editor.rows")}
              value=${draft.rows}
              bound=${rows}
              onValue=${(/** @type {number} */ n) => edit((now) => resized(now, now.columns.length, n))}
            />
          `
        }
      </div>
      <${DraftMap} ...${{ draft, faults, onPaint }} />
      <div class="measures">
        ${Object.entries(draft.islands ?? {}).map(([hex, label]) => {
          const own = within(faults, "islands", hex);
          if (brush.tool !== "island" && own.length === 0) return null;
          /** @param {string} text */
          const rename = (text) =>
            edit((now) => ({ ...now, islands: { ...now.islands, [hex]: text } }), hex);
          return html`<label
            key=${hex}
            class=${classes({ "named-field": true, faulty: own.length })}
          >
            <span>${t("editor.island", { hex })}<${Badges} faults=${own} /></span>
            <input value=${label} maxlength="100" onInput=${typed(rename)} />
          </label>`;
        })}
      </div>
    </div>
  `;
}
