// The draft's map, drawn as the game draws it, with a target on each hex.
import { useMemo, useRef, useState } from "preact/hooks";
import { classes, html } from "../../base/html.js";
import { preferences } from "../../base/preferences.js";
import { t } from "../../base/text.js";
import { Current } from "../../board/drawing/current.js";
import { legibility, viewBoxOf } from "../../board/drawing/picture.js";
import { Land, Sea } from "../../board/drawing/scenery.js";
import { moved } from "../../board/model/cursor.js";
import { at, centre, frame, hexagon, RADIUS } from "../../board/model/geometry.js";
import { pictureOf } from "./draft.js";
import { faultText } from "./faults.js";

/** @import { HexView } from "../../net/wire.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Fault } from "./faults.js" */

const TARGET = hexagon(RADIUS - 2);
/** About how wide the map is on a tablet. */
const USUAL_PX = 600;

/** @param {{ draft: Draft, faults: Fault[], onPaint: (hex: string) => void }} props */
export function DraftMap({ draft, faults, onPaint }) {
  const board = useMemo(() => pictureOf(draft), [draft]);
  const scenery = useMemo(
    () => html`<${Sea} board=${board} /><g class="land"><${Land} board=${board} /></g>`,
    [board, preferences.language],
  );
  const targets = useRef(/** @type {SVGElement | null} */ (null));
  const [wanted, setCursor] = useState("");
  const hexes = Object.keys(board.hexes);
  const cursor = hexes.includes(wanted) ? wanted : hexes[0];

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const marked = new Set(faults.flatMap(({ hexes }) => hexes?.[0]));
    const to = moved(hexes, marked, cursor, event.key);
    if (to) /** @type {SVGElement} */ (targets.current?.children[hexes.indexOf(to)]).focus();
    else if (event.key === "Enter" || event.key === " ") onPaint(cursor);
    else return;
    event.preventDefault();
  }

  /** @param {string} name */
  function target(name) {
    const here = faults.filter(({ hexes }) => hexes?.includes(name));
    return html`
      <g
        key=${name}
        class=${classes({ "paint-hex": true, forked: draft.forks?.[name], faulty: here.length })}
        data-hex=${name}
        transform=${at(centre(board, name))}
        role="button"
        tabindex=${name === cursor ? 0 : -1}
        aria-label=${[inWords(name, board.hexes[name]), ...here.map(faultText)].join(t("list.clause"))}
        onFocus=${() => setCursor(name)}
        onClick=${() => onPaint(name)}
      >
        ${misplaced(draft, name, board.hexes[name])}
        <polygon class="outline" points=${TARGET} />
      </g>
    `;
  }

  /** @param {string} name */
  function badges(name) {
    const here = faults.filter(({ hexes }) => hexes?.[0] === name).slice(0, 3);
    const { x, y } = centre(board, name);
    return here.map(({ number }, n) => {
      const place = at({ x: x + (n - (here.length - 1) / 2) * 30, y: y + 24 });
      return html`<g class="fault-mark" transform=${place}
        ><circle r="15" /><text dy="0.35em">${number}</text></g
      >`;
    });
  }

  const box = frame(board);
  return html`
    <div
      class="draft-map"
      style=${{ "--shape": box.width / box.height, "--legible": legibility(box, USUAL_PX) }}
    >
      <div class="board">
        <svg viewBox=${viewBoxOf(box)} aria-hidden="true">${scenery}</svg>
        <svg viewBox=${viewBoxOf(box)} role="application" aria-label=${t("editor.map.keys")}>
          <g ref=${targets} onKeyDown=${onKeyDown}>${hexes.map(target)}</g>
          <g aria-hidden="true">${hexes.map(badges)}</g>
        </svg>
      </div>
    </div>
  `;
}

/**
 * What has been painted where the game has no picture for it, so that it can be seen and taken off.
 * @type {(draft: Draft, name: string, hex: HexView) => unknown}
 */
function misplaced({ camps, stations, islands = {}, forks = {} }, name, hex) {
  if (camps.includes(name) && hex.kind !== "camp") return html`<use href="#tent" y="-8" />`;
  if (stations.includes(name) && hex.kind !== "station") return html`<use href="#hut" y="-8" />`;
  if (name in islands && hex.kind !== "island") return html`<circle class="stray-rock" r="30" />`;
  if (name in forks && hex.kind !== "sea")
    return html`<circle class="stray-water" r="36" /><${Current}
        hex=${{ ...hex, currents: forks[name] }}
      />`;
  return null;
}

/** @type {(name: string, hex: HexView) => string} */
function inWords(name, { kind, currents = {}, source }) {
  const arrows = Object.entries(currents).map(([side, count]) =>
    t("hex.current", { side: t(`side.${side}`), count }),
  );
  const parts = [t(`hex.${kind}`), ...arrows, ...(source ? [t("hex.source")] : [])];
  return `${name}: ${parts.join(t("list.clause"))}`;
}
