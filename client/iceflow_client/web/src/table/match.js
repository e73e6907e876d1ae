// A game in play: the board, with what can be done on it and who is doing it.
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { BoardControl } from "../board/board.js";
import { centre, frame } from "../board/geometry.js";
import { useCamera } from "../board/gestures.js";
import { freshSelection, tap } from "../board/selection.js";
import { classes, html } from "../html.js";
import { GlyphButton } from "../parts/glyph.js";
import { t } from "../text.js";
import { Actions } from "./actions.js";
import { useKeys } from "./keys.js";
import { Players, Stock } from "./players.js";
import { Prompt } from "./prompt.js";

/** @import { Selection } from "../board/selection.js" */
/** @import { Replica } from "../net/replica.js" */
/** @import { Choice, Game, PlayedStep } from "../wire.js" */

/**
 * @typedef {object} Player where the decisions go: to a table, or to a lesson
 * @property {boolean} pending
 * @property {(step: string) => void} play
 * @property {(() => void) | undefined} undo
 * @property {(at: string | undefined, to: string) => Promise<string>} explain why not there
 */
/** @typedef {{ revision: number, selection: Selection, preview?: Choice, why?: string }} Held */

/** @param {import("../board/camera.js").Box} box */
const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/**
 * @param {object} props
 * @param {Replica} props.table
 * @param {Game} props.game which may be an earlier one than the table's
 * @param {PlayedStep[]} props.latest the steps that led to it
 * @param {Choice[]} props.choices
 * @param {Player} props.player
 * @param {() => number} props.now
 * @param {(tools: unknown) => unknown} props.top
 * @param {boolean} [props.waiting] whether the table waits for this viewer, whatever is shown
 * @param {Choice} [props.advised]
 * @param {unknown} [props.words] what to say in place of the usual prompt
 * @param {string} [props.headline] what to say in place of whose turn it is
 * @param {unknown} [props.extras] what else there is to do, under the buttons
 * @param {(selection: Selection) => unknown} props.marks
 * @param {unknown} [props.children] the panels
 */
export function Match({
  table,
  game,
  latest,
  choices,
  player,
  now,
  top,
  waiting = choices.length > 0,
  advised,
  words,
  headline,
  extras,
  marks,
  children,
}) {
  const { board, view } = table;

  // Whatever was picked or pointed at belongs to one revision, and lapses with it.
  const walkers = game.explorer_done ? [] : game.explorers[game.turn];
  /** @type {Held} */
  const fresh = { revision: view.revision, selection: freshSelection(game.decision?.at, walkers) };
  const [held, hold] = useState(fresh);
  const { selection, preview, why } =
    held.revision === view.revision && choices.length ? held : fresh;
  /** @param {Selection} next */
  const onSelect = (next) => hold({ ...fresh, selection: next });
  /** @param {Choice} [choice] */
  const onPreview = (choice) => hold({ ...fresh, selection, why, preview: choice });
  /** @param {Choice} choice */
  const onPlay = (choice) => player.play(choice.step);

  const played = useRef(false);
  /** @type {(hex: string, again?: boolean) => Promise<void>} */
  async function onTap(hex, again) {
    // Two taps pick a place and go there. But where one has played, the second is a slip.
    if (choices.length === 0 || (again && played.current)) return;
    const { play, selection: next } = tap(choices, selection, hex);
    played.current = Boolean(play);
    if (play) return onPlay(play);
    onSelect(next);
    if (!next.missed) return;
    const why = await player.explain(next.origin, hex);
    hold((current) => (current.selection === next ? { ...current, why } : current));
  }

  // An advised floe is held as advised.
  useEffect(() => {
    if (advised?.kind !== "place") return;
    onSelect({ ...fresh.selection, target: advised.to, turned: advised.turned ?? 0 });
  }, [advised]);

  // What must be decided comes into sight.
  const camera = useCamera(useMemo(() => frame(board), [board]));
  const { kind, at } = game.decision ?? {};
  useEffect(() => {
    if (kind === "bear" && at) camera.look(centre(board, at));
    else if (kind !== "turn" && choices.length > 0) camera.showAll();
  }, [kind, at, choices.length > 0]);
  const ours = game.explorers[table.role.seats[0]] ?? [];
  const focus = selection.origin ?? at ?? ours.find((hex) => board.hexes[hex].kind !== "camp");
  const zoom = html`<${GlyphButton}
    glyph=${camera.close ? "shrink" : "magnify"}
    label=${t(camera.close ? "board.shrink" : "board.magnify")}
    onClick=${() => camera.toggle(focus ? centre(board, focus) : middleOf(camera.sight))}
  />`;

  // Nobody is asked to click the only thing there is.
  const onlyEnd = choices.length === 1 && choices[0].kind === "end" && !player.undo;
  const ended = useRef(-1);
  useEffect(() => {
    if (!onlyEnd || player.pending || ended.current === view.revision) return;
    ended.current = view.revision;
    onPlay(choices[0]);
  }, [onlyEnd, player.pending, view.revision]);

  useKeys({ selection, onSelect, onUndo: player.undo });
  const deciding = { table, game, choices, selection };
  return html`
    <main class="match" data-revision=${view.revision} aria-busy=${player.pending}>
      ${top(zoom)}
      <div class=${classes({ "board-area": true, crowded: view.seats.length > 2 })}>
        <${BoardControl}
          ...${{ board, view, game, latest, choices, selection, preview, onTap, camera }}
          >${marks(selection)}<//
        >
      </div>
      <section class=${classes({ decision: true, ours: waiting })}>
        <${Prompt} ...${{ ...deciding, preview, why, words, headline }} />
        <${Actions} ...${{ ...deciding, onSelect, onPreview, onPlay }} onUndo=${player.undo} />
        ${extras}
      </section>
      <${Players} ...${{ table, game, now }} />
      <${Stock} board=${board} game=${game} />
      ${children}
    </main>
  `;
}
