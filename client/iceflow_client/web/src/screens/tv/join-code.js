import { html } from "../../base/html.js";
import { shareable } from "../../base/route.js";
import { t } from "../../base/text.js";
import { NoWayIn, QrCode, worksOnlyHere } from "../../parts/invitation.js";
import { LastingAddress } from "../../parts/server-address.js";

/** @import { Welcome } from "../../net/wire.js" */

/** @param {{ server: Welcome, link?: string, code?: string, words?: string }} props */
export function JoinCode({ server, link = "./", code, words = t("tv.join") }) {
  if (worksOnlyHere(shareable(server, link)))
    return html`<div class="join-code"><${NoWayIn} /></div>`;
  return html`
    <div class="join-code">
      <${QrCode} link=${shareable(server, link)} />
      <p>
        <span class="quiet">${words}</span>
        <strong>${shareable(server, "./").replace(/^http:\/\/|\/$/g, "")}</strong>
        <${LastingAddress} server=${server} />
        <span class="code">${code}</span>
      </p>
    </div>
  `;
}
