// A game in play: the board, with what can be done on it and who is doing it.
import { useEffect, useState } from "preact/hooks";
import { BoardPicture } from "../board/board.js";
import { freshSelection, tap } from "../board/selection.js";
import { html } from "../html.js";
import { choicesOf } from "../net/replica.js";
import { Actions } from "./actions.js";
import { MoveList } from "./move-list.js";
import { Players, Stock } from "./players.js";
import { Prompt } from "./prompt.js";

/** @import { Selection } from "../board/selection.js" */
/** @import { Client } from "../net/client.js" */
/** @import { Replica } from "../net/replica.js" */
/** @import { Choice, Game } from "../wire.js" */

/** @param {{ client: Client, table: Replica, game: Game, pending: boolean, header: unknown }} props */
export function Match({ client, table, game, pending, header }) {
  const { board, view, latest } = table;
  const choices = choicesOf(table);

  // Whatever was picked or pointed at belongs to one revision, and lapses with it.
  /** @type {{ revision: number, selection: Selection, preview?: Choice }} */
  const fresh = { revision: view.revision, selection: freshSelection(game.decision?.at) };
  const [held, hold] = useState(fresh);
  const { selection, preview } = held.revision === view.revision ? held : fresh;
  /** @param {Selection} next */
  const onSelect = (next) => hold({ ...fresh, selection: next });
  /** @param {Choice} [choice] */
  const onPreview = (choice) => hold({ ...fresh, selection, preview: choice });
  /** @param {Choice} choice */
  const onPlay = (choice) => client.play(view, choice.step);
  /** @param {string} hex */
  function onTap(hex) {
    const outcome = tap(choices, selection, hex);
    if (outcome.play) onPlay(outcome.play);
    else onSelect(outcome.selection);
  }

  // Nobody is asked to click the only thing there is.
  const onlyEnd = choices.length === 1 && choices[0].kind === "end";
  const [ended, setEnded] = useState(-1);
  useEffect(() => {
    if (!onlyEnd || pending || ended === view.revision) return;
    setEnded(view.revision);
    onPlay(choices[0]);
  }, [onlyEnd, pending, view.revision]);

  return html`
    <main class="match" data-revision=${view.revision} aria-busy=${pending}>
      ${header}
      <div class="board-area">
        <${BoardPicture} ...${{ board, game, latest, choices, selection, preview, onTap }} />
      </div>
      <section class="decision ${choices.length ? "ours" : ""}">
        <${Prompt} ...${{ table, game, choices, selection }} />
        <${Actions}
          ...${{ table, game, choices, selection, pending, onSelect, onPreview, onPlay }}
        />
      </section>
      <${Players} table=${table} game=${game} />
      <${Stock} board=${board} game=${game} />
      <${MoveList} table=${table} />
    </main>
  `;
}
