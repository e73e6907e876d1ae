// What a draft can begin as: blank, a surprise, a file, or any board on offer.
import { useRef, useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { refusalText, t, translated } from "../../base/text.js";
import { Form, typed } from "../../parts/form.js";
import { BoardChoice, useOfferedBoards } from "../../setup/board-choice.js";
import { check } from "./checking.js";
import { FaultList, numbered } from "./faults.js";

/** @import { Client } from "../../net/client.js" */
/** @import { Answer, BoardFault, Welcome } from "../../net/wire.js" */
/** @import { Draft } from "./draft.js" */
/** @typedef {{ draft: Draft, seed?: number, file?: string, faults?: BoardFault[] }} Beginning */

/** Short enough to tell a friend. */
const SEEDS = 1_000_000;

/** @type {(file: Uint8Array) => Draft} */
const draftIn = (file) => JSON.parse(new TextDecoder().decode(file));

/**
 * @param {Client} client
 * @param {number} [seed]
 * @returns {Promise<Beginning | undefined>}
 */
export async function surprise(client, seed = Math.floor(Math.random() * SEEDS)) {
  const answer = await client.tell({ type: "invent_board", seed });
  if (answer.type !== "checked_board" || !answer.file) return undefined;
  const draft = draftIn(answer.file);
  const [first, second] = draft.name.split(" ").map((word) => translated("surprise", word));
  const islands = Object.entries(draft.islands ?? {}).map(([hex, label]) => [
    hex,
    translated("surprise", label),
  ]);
  const name = t("surprise.name", { first, second });
  return { seed, draft: { ...draft, name, islands: Object.fromEntries(islands) } };
}

/** @param {{ client: Client, server: Welcome, onBegin: (beginning: Beginning) => void }} props */
export function Start({ client, server, onBegin }) {
  const offered = useOfferedBoards(client, server);
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [seed, setSeed] = useState("");
  const [unopened, setUnopened] = useState(/** @type {unknown} */ (null));

  /** @type {(answer: Answer, file?: string) => void} */
  function begin(answer, file) {
    if (answer.type === "refused") return setUnopened(html`<p>${refusalText(answer)}</p>`);
    if (answer.type !== "checked_board") return;
    const { faults } = answer;
    if (answer.file) return onBegin({ draft: draftIn(answer.file), ...(file && { file, faults }) });
    setUnopened(
      html`<p>${t("editor.unopened", { file })}</p>
        <${FaultList} faults=${numbered(faults)} />`,
    );
  }
  /** @param {string} [board] */
  const open = async (board) => begin(await client.query({ type: "open_board", board }));
  /** @param {{ currentTarget: HTMLInputElement }} event */
  function onFile({ currentTarget }) {
    const [file] = currentTarget.files ?? [];
    currentTarget.value = "";
    if (!file) return;
    check(client, file).then(
      (answer) => begin(answer, file.name),
      () => setUnopened(html`<p>${t("editor.unreadable", { file: file.name })}</p>`),
    );
  }
  async function onSurprise() {
    const made = await surprise(client, seed ? Number(seed) : undefined);
    if (made) onBegin(made);
  }
  /** @param {string} text */
  const onSeed = (text) => setSeed(text.normalize("NFKC").replace(/\D/g, ""));

  const titles = server.offers.find(({ name }) => name === "board")?.values ?? [];
  return html`
    <div class="stack editor-start">
      <div class="start-ways">
        <button class="primary" onClick=${() => open()}>${t("editor.blank")}</button>
        <button onClick=${() => picker.current?.click()}>${t("editor.open")}</button>
      </div>
      <input ref=${picker} type="file" accept=".json,.txt" hidden onChange=${onFile} />
      ${unopened && html`<div class="stack unopened" role="alert">${unopened}</div>`}
      <${Form} class="start-ways" onSend=${onSurprise}>
        <button>${t("editor.surprise")}</button>
        <input
          value=${seed}
          onInput=${typed(onSeed)}
          inputmode="numeric"
          maxlength="9"
          aria-label=${t("editor.seed")}
          placeholder=${t("editor.seed")}
        />
      <//>
      <h3>${t("editor.copy")}</h3>
      <div class="start-boards">
        ${titles.map((title) => html`<button key=${title} onClick=${() => open(title)}><${BoardChoice} title=${title} board=${offered.get(title)?.board} /></button>`)}
      </div>
    </div>
  `;
}
