// A seat's head start and guide, as everybody sees them.
import { html } from "../../base/html.js";
import { t } from "../../base/text.js";

/** @param {{ seat: import("../../net/wire.js").Seat }} props */
export function Aids({ seat: { head_start: count, guide } }) {
  /** @type {(label: string, sign: unknown) => unknown} */
  const aid = (label, sign) =>
    html`<span role="img" aria-label=${label} title=${label}>${sign}</span>`;
  return (
    Boolean(count || guide) &&
    html`<span class="aids">
      ${count && aid(t("seat.has_head_start", { count }), `+${count}`)}
      ${guide && aid(t("seat.has_guide"), compass())}
    </span>`
  );
}

const compass = () =>
  html`<svg viewBox="-10 -10 20 20">
    <path d="M6.5-6.5 2.6 2.6-2.6-2.6z" fill="#c92f14" />
    <path d="M-6.5 6.5 2.6 2.6-2.6-2.6z" fill="currentColor" />
  </svg>`;
