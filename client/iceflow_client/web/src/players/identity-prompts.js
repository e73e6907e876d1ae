// Questions of who somebody is. They come over whatever screen is showing.
import { useState } from "preact/hooks";
import { html } from "../base/html.js";
import { t } from "../base/text.js";
import { useAnswer } from "../net/hooks.js";
import { read } from "../net/saved.js";
import { Deliberate } from "../parts/deliberate.js";
import { SignIn } from "./sign-in.js";

/** @import { Client, State } from "../net/client.js" */
/** @typedef {{ client: Client, state: State }} Props */

/** @param {Props & { watching: boolean }} props `watching` is whether a seat would go unused */
export function IdentityPrompts({ client, state, watching }) {
  const { identity } = client;
  return html`
    <div class="doorstep claims" aria-live="polite">
      ${read("host") && state.server && html`<${Claims} ...${{ client, state }} />`}
      ${state.table && !watching && html`<${WhoseSeat} key=${state.table.view.code} ...${{ client, state }} />`}
    </div>
    ${identity.state.proof && html`<${SignIn} identity=${identity} />`}
  `;
}

/** @param {Props} props */
function Claims({ client, state: { server, claimsEdition } }) {
  const [answered, setAnswered] = useState(0);
  const question = /** @type {const} */ ({ type: "list_claims", token: read("host") });
  const answer = useAnswer(client, question, `${server?.time} ${claimsEdition} ${answered}`);
  const [claim] = answer?.type === "claims" ? answer.claims : [];
  if (!claim) return null;
  /** @param {boolean} agree */
  const reply = (agree) => () =>
    client
      .asHost({ type: "let_in", code: claim.code, agree })
      .then(() => setAnswered(answered + 1));
  return html`<div key=${claim.code} class="offer">
    <span>${t("host.claim", { ...claim })}</span>
    <${Deliberate}
      label=${t("host.let_in")}
      question=${t("host.let_in.sure", { ...claim })}
      onConfirm=${reply(true)}
    />
    <button onClick=${reply(false)}>${t("host.keep_out")}</button>
  </div>`;
}

/** @param {Props} props */
function WhoseSeat({ client, state: { table } }) {
  const [dismissed, dismiss] = useState(false);
  const { players, barred } = client.identity.state;
  if (!table || dismissed || table.view.result || table.role.seats.length > 0) return null;
  const sits = (/** @type {{ number: number }} */ { number }) =>
    table.view.seats.some(({ player }) => player === number);
  // The role follows the view, so for a moment the one who is playing seems to have no seat.
  const sitter = !(players[0] && sits(players[0])) && players.find(sits);
  if (!(sitter || barred)) return null;
  return html`<div class="offer">
    <span>${sitter ? t("who.seat", { name: sitter.name }) : t("who.barred")}</span>
    ${sitter && html`<button onClick=${() => client.playAs(sitter.token)}>${t("who.i_am", { name: sitter.name })}</button>`}
    <button onClick=${() => dismiss(true)}>${t("who.watch")}</button>
  </div>`;
}
