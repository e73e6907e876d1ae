// What can be done with a draft: play it, have bots try it, save it, and keep it on the server.
import { useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { useTableMaker } from "../../base/route.js";
import { listed, t } from "../../base/text.js";
import { useAnswer } from "../../net/hooks.js";
import { savedName } from "../../net/saved.js";
import { Deliberate } from "../../parts/deliberate.js";
import { whoPlays } from "../../parts/name-field.js";
import { useLadder } from "../../setup/ladder.js";
import { settled } from "../../setup/options.js";
import { keyOf } from "./checking.js";

/** @import { Client } from "../../net/client.js" */
/** @import { CheckedBoard, Trial } from "../../net/wire.js" */
/** @typedef {{ client: Client, text: string, name: string, checked: (CheckedBoard & { text: string }) | null }} Props */

/** @param {Props} props */
export function Using({ client, text, name, checked }) {
  const [busy, make] = useTableMaker();
  const { level } = useLadder(client);
  const [trying, setTrying] = useState(false);
  const [tried, setTried] = useState(/** @type {{ text: string, trial: Trial } | null} */ (null));
  const unready = !checked?.key || !client.connected;

  /** @type {(settings: object, ...levels: string[]) => void} */
  const play = (settings, ...levels) =>
    make(async () => {
      const sitting = await whoPlays(client, client.identity.me ? "" : savedName());
      const board = sitting && (await keyOf(client, text));
      if (!board) return null;
      return client.make({ type: "create", ...sitting, ...settings, board }, ...levels);
    });
  const playBot = () =>
    play({ seats: 2, quick_start: true, start_when_full: true, hints: true }, level);
  const gather = () => play(settled(client.state.server?.offers ?? [], {}));

  async function tryIt() {
    if (trying) return;
    setTrying(true);
    const board = await keyOf(client, text);
    const trial = board && (await client.tell({ type: "try_board", board }));
    setTried(trial && trial.type === "trial" ? { text, trial } : null);
    setTrying(false);
  }

  function save() {
    // Work in hand is saved as it is, with its faults, and even with no server to tidy it.
    const tidy = checked?.text === text && checked.key && checked.file;
    const file = new Blob([tidy ? new Uint8Array(tidy) : text], { type: "application/json" });
    const download = `${name.replace(/^[.\s]+/, "") || "board"}.json`;
    Object.assign(document.createElement("a"), {
      href: URL.createObjectURL(file),
      download,
    }).click();
  }

  return html`
    <div class="uses">
      <button class="primary" disabled=${unready || busy} onClick=${playBot}>
        ${t("editor.play")}
      </button>
      <button disabled=${unready || busy} onClick=${gather}>${t("editor.gather")}</button>
      <button disabled=${unready} aria-busy=${trying} onClick=${tryIt}>${t("editor.try")}</button>
      <button onClick=${save}>${t("editor.save")}</button>
    </div>
    <p class="trial" role="status">
      ${trying ? t("editor.trying") : tried?.text === text && inWords(tried.trial)}
    </p>
  `;
}

/** @param {Trial} trial */
function inWords({ games, median_rounds: median, pace }) {
  /** @param {string} how */
  const rounds = (how) => games.filter(({ ending }) => ending === how).map(({ rounds }) => rounds);
  const won = rounds("won").sort((one, other) => one - other);
  const lines = [
    won.length === games.length
      ? t("trial.all", { count: games.length, least: won[0], most: won[won.length - 1], median })
      : t("trial.some", { games: games.length, count: won.length }),
    ...["won", "drawn", "stopped"]
      .filter((how) => won.length < games.length && rounds(how).length > 0)
      .map((how) => t(`trial.${how}`, { rounds: listed(rounds(how).map(String)) })),
    t(`trial.${pace}`),
  ];
  return lines.join(t("editor.between_sentences"));
}

/** @param {Props} props for the host alone */
export function Keeping({ client, text, name, checked }) {
  const [changes, setChanges] = useState(0);
  const { server } = client.state;
  const answer = useAnswer(
    client,
    { type: "list_kept_boards" },
    `${changes} ${JSON.stringify(server?.offers)}`,
  );
  const kept = answer?.type === "kept_boards" ? answer.boards : [];
  const own = kept.find(({ key }) => key === checked?.key);
  const namesakes = checked?.key && !own ? kept.filter((each) => each.name === name.trim()) : [];

  /** @param {string} [replacing] */
  async function keep(replacing) {
    const board = await keyOf(client, text);
    if (board) await client.asHost({ type: "keep_board", board, replacing });
    setChanges((count) => count + 1);
  }
  /** @param {string} key */
  async function remove(key) {
    await client.asHost({ type: "remove_board", key });
    setChanges((count) => count + 1);
  }

  return html`
    <section class="card keeping">
      <h3>${t("editor.kept")}</h3>
      <p class="quiet" role="status">
        ${own ? t("editor.kept.as", { title: own.title }) : t("editor.kept.why")}
      </p>
      <button disabled=${!checked?.key || own || !client.connected} onClick=${() => keep()}>
        ${t(namesakes.length > 0 ? "editor.keep.both" : "editor.keep")}
      </button>
      ${namesakes.map(({ key, title }) => html`<${Deliberate} key=${key} label=${t("editor.replace", { title })} question=${t("editor.replace.sure", { title })} onConfirm=${() => keep(key)} />`)}
      ${
        kept.length > 0 &&
        html`<ul>
          ${kept.map(({ key, title }) => html`<li key=${key}><bdi>${title}</bdi><${Deliberate} label=${t("editor.remove")} question=${t("editor.remove.sure", { title })} onConfirm=${() => remove(key)} /></li>`)}
        </ul>`
      }
    </section>
  `;
}
