// An idea as a little scene, for whoever does not read yet. As on the board, west is to the left.
import { html } from "../../base/html.js";
import { glyphPath } from "../../parts/glyph.js";
import { explorerOf } from "../../parts/outfits.js";

/** @import { Suggestion, View } from "../../net/wire.js" */

/** From left to right: figures of the board, the ways of arrows, and the props of `drawn`. */
const SCENES = /** @type {Record<string, string>} */ ({
  win: "star tent me",
  home: "tent west me",
  bear: "rival west bear",
  shoo: "west bear me",
  flee: "west me bear",
  walk_west: "floe west me",
  climb_west: "west rope me",
  swim_west: "floe west swimmer",
  island: "crag west me",
  set_out: "west me hut",
  lead: "west west me",
  catch_up: "me west me",
  ride_west: "west rider",
  ride_east: "rider east",
  ride_north: "north rider",
  ride_south: "south rider",
  sidestep: "north me south",
  step_back: "me east",
  fish: "fish fish me",
  stock: "loot plus me",
  block: "jag rival",
  draw: "plus floe",
  pave: "floe floe me",
  wait: "clock me",
  place_north: "north floe",
  place_middle: "east floe west",
  place_south: "south floe",
  place_west: "tent floe",
  place_east: "floe hut",
  start_north: "north me hut",
  start_middle: "me hut",
  start_south: "south me hut",
  fly_north: "north hut bear",
  fly_middle: "east hut bear",
  fly_south: "south hut bear",
});
const ARROWS = ["north", "east", "south", "west"];
const SCALES = /** @type {Record<string, number>} */ ({
  bear: 0.85,
  tent: 0.85,
  hut: 0.9,
  crag: 0.75,
});
const PITCH = 42;

/** @param {{ view: View, seat: number, suggestion: Suggestion }} props */
export function IdeaPicture({ view, seat, suggestion: { idea, choices } }) {
  /** @type {(id: string, scale: number, y?: number) => unknown} */
  const figure = (id, scale, y = 0) =>
    html`<use href="#${id}" transform="translate(0 ${y}) scale(${scale})" />`;
  const me = explorerOf(view, seat);

  /** @param {string} prop */
  function drawn(prop) {
    switch (prop) {
      case "me":
        return figure(me, 0.9, 4);
      case "rival":
        return figure(explorerOf(view, idea.seat ?? seat), 0.9, 4);
      case "rider":
        return [figure("floe", 1.7, 5), figure(me, 0.75, 0)];
      case "swimmer":
        return [
          figure(me, 0.9, 7),
          html`<path class="wave" d="M-21 8q5-7 10 0t11 0 11 0 10 0v17h-42z" />`,
        ];
      case "jag":
        return [figure("floe", 1.4), html`<path class="jag" d="M8-20l8 6-7 7 9 7-9 7 7 7-8 6" />`];
      case "loot":
        return figure(Object.keys(choices.find(({ gain }) => gain)?.gain ?? {})[0], 1.4);
      case "star":
        return html`<path class="star" d="M0-19 5-6l14 1L8 4l4 14L0 10l-12 8 4-14-11-9 14-1z" />`;
      case "plus":
        return html`<path class="sign" d="M-9 0H9M0-9V9" />`;
      case "clock":
        return html`<path class="sign" d=${glyphPath("clock")} transform="scale(1.5)" />`;
      default:
        if (!ARROWS.includes(prop))
          return figure(prop, SCALES[prop] ?? 1.35, prop === "tent" ? 5 : 0);
        return html`<path
          class="sign"
          d=${glyphPath("arrow")}
          transform="rotate(${90 * ARROWS.indexOf(prop)}) scale(1.4)"
        />`;
    }
  }
  const props = (SCENES[idea.kind] ?? "me").split(" ");
  return html`
    <svg class="idea-picture" viewBox="-70 -26 140 52" aria-hidden="true">
      ${props.map((prop, index) => html`<g transform="translate(${PITCH * (index - (props.length - 1) / 2)} 0)">${drawn(prop)}</g>`)}
    </svg>
  `;
}
