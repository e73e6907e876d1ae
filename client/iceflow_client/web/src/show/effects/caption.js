import { html } from "../../base/html.js";
import { SeatIcon } from "../../parts/art.js";
import { captionFor, captionOf } from "../commentary/captions.js";
import { useMoment } from "../commentary/hooks.js";
import { Figure, FIGURES } from "./figures.js";

/** @import { Replica } from "../../net/replica.js" */
/** @import { Rewind } from "../../table/history/rewind.js" */
/** @import { View } from "../../net/wire.js" */

/**
 * The one thing to say of a table just now, at the size of the text around it.
 * @param {{ table: Replica, rewind?: Rewind, bare?: boolean }} props `bare` says nothing of whose decision it is
 */
export function Caption({ table, rewind, bare }) {
  const moment = useMoment(table, rewind);
  const caption = rewind?.past && moment ? captionFor(table.view, moment) : captionOf(table);
  if (bare && ["turn", "threat"].includes(caption.kind)) return null;
  return html`<${Line} key=${caption.text} view=${table.view} caption=${caption} />`;
}

/** @param {{ view: View, caption: Omit<import("../commentary/captions.js").Caption, "weight">, children?: unknown }} props the children go under its text */
export function Line({ view, caption: { text, kind, seat }, children }) {
  const figure = kind === "result" && seat !== undefined ? "cup" : FIGURES[kind];
  return html`<span class="told" data-kind=${kind}>
    ${figure ? html`<${Figure} name=${figure} />` : seat !== undefined && html`<${SeatIcon} of=${view} seat=${seat} />`}
    <span class="wording"><bdi>${text}</bdi>${children}</span>
  </span>`;
}
