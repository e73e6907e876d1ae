import { useMemo, useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { html } from "../base/html.js";
import { t } from "../base/text.js";

/** @param {string} link */
export const worksOnlyHere = (link) =>
  /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(link).hostname);

/** Stands in for a code that would send a guest's phone to itself. */
export const NoWayIn = () => html`<p>${t("reach.alone")}</p>`;

/**
 * A link to scan, or to copy.
 * @param {{ label: string, link: string }} props
 */
export function Invitation({ label, link }) {
  return html`<div class="invitation">
    <${worksOnlyHere(link) ? NoWayIn : QrCode} link=${link} /><${LinkField} ...${{ label, link }} />
  </div>`;
}

/** @param {{ label: string, link: string }} props */
export function LinkField({ label, link }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [copied, setCopied] = useState(false);
  function copy() {
    input.current?.select();
    // The Clipboard API is for HTTPS only. Where this fails too, the link is left selected.
    setCopied(document.execCommand("copy"));
  }
  return html`
    <div class="with-button">
      <label class="field">${label}<input ref=${input} readonly value=${link} /></label>
      <button onClick=${copy}>${t(copied ? "common.copied" : "common.copy")}</button>
    </div>
  `;
}

/** @param {{ link: string }} props */
export function QrCode({ link }) {
  const { size, data } = useMemo(() => encode(link, { ecc: "M", border: 3 }), [link]);
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return html`
    <svg class="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label=${t("common.qr")}>
      <rect width=${size} height=${size} rx="1.5" />
      <path d=${squares.join("")} />
    </svg>
  `;
}
