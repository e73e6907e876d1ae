// What spectators and players send, and how it floats up a screen.
import { useRef } from "preact/hooks";
import { html } from "../../base/html.js";
import { t } from "../../base/text.js";
import { permitFor } from "../../net/replica.js";
import { SeatIcon } from "../../parts/art.js";
import { Figure } from "./figures.js";

/** @import { Client } from "../../net/client.js" */
/** @import { Replica } from "../../net/replica.js" */

const KINDS = /** @type {const} */ (["cheer", "heart", "gasp", "laugh", "bear"]);
/** Each starts this share of the width on from the last, so that no two in a row meet. */
const GOLDEN = 0.618;

/** @param {{ client: Client, table: Replica }} props */
export function Reactions({ client, table }) {
  return KINDS.map(
    (kind) =>
      html`<button
        class="reaction"
        title=${t(`reaction.${kind}`)}
        disabled=${!permitFor(table, "say") || !client.connected}
        onClick=${() => client.query({ type: "react", table: table.view.code, kind })}
      >
        <${Figure} name=${kind} label=${t(`reaction.${kind}`)} />
      </button>`,
  );
}

/**
 * Fills the nearest positioned box, and takes no taps.
 * @param {{ table: Replica, aside?: boolean }} props `aside` keeps to that box's top line, clear of its board
 */
export function Floating({ table: { reactions, view }, aside }) {
  const old = useRef(reactions[reactions.length - 1]?.number ?? 0).current;
  return html`<div class=${aside ? "floating aside" : "floating"} aria-hidden="true">
    ${reactions
      .filter(({ number }) => number > old)
      .map(
        ({ kind, number, seat }) =>
          html`<span
            key=${number}
            data-kind=${kind}
            style=${{ left: `${5 + 75 * ((number * GOLDEN) % 1)}%` }}
            >${seat !== undefined && html`<${SeatIcon} of=${view} seat=${seat} />`}<${Figure}
              name=${kind}
          /></span>`,
      )}
  </div>`;
}
