// A game in play: the board, with what can be done on it and who is doing it.
import { useEffect, useMemo, useRef } from "preact/hooks";
import { classes, html } from "../../base/html.js";
import { t } from "../../base/text.js";
import { BoardControl } from "../../board/board.js";
import { useCamera } from "../../board/input/gestures.js";
import { usePicker } from "../../board/input/picker.js";
import { Goal } from "../../board/marks/goal.js";
import { centre, frame } from "../../board/model/geometry.js";
import { cleared } from "../../board/model/selection.js";
import { GlyphButton } from "../../parts/glyph.js";
import { Players, Stock } from "../seats/players.js";
import { Actions } from "./actions.js";
import { useKeys } from "./keys.js";
import { Prompt } from "./prompt.js";
import { useTip } from "./tips.js";

/** @import { Selection } from "../../board/model/selection.js" */
/** @import { Replica } from "../../net/replica.js" */
/** @import { Choice, Game, PlayedStep } from "../../net/wire.js" */
/** @typedef {import("../../board/input/picker.js").Player} Player */

/** @param {import("../../board/model/camera.js").Box} box */
const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/**
 * All that a decision needs fits one screen, and the board gives way to make it so.
 * @param {object} props
 * @param {Replica} props.table
 * @param {Game} props.game which may be an earlier one than the table's
 * @param {PlayedStep[]} props.latest the steps that led to it
 * @param {Choice[]} props.choices
 * @param {Player} props.player
 * @param {() => number} props.now
 * @param {(tools: unknown) => unknown} props.top
 * @param {boolean} [props.waiting] whether the table waits for this viewer, whatever is shown
 * @param {boolean} [props.underWay] if not, the first row of `extras` is kept in sight too
 * @param {number} [props.newcomer] the viewer's seat, until it has had a turn
 * @param {Choice} [props.advised]
 * @param {[string, string]} [props.words] what to say in place of the usual prompt
 * @param {string} [props.headline] what to say in place of whose turn it is
 * @param {unknown} [props.remark] what to say in place of the usual advice
 * @param {unknown} [props.offers] what the table asks, above the row of actions
 * @param {{ cards?: unknown, invitation?: unknown }} [props.guide] where a seat of the viewer's has one
 * @param {unknown} [props.row] what that row holds while there is nothing to decide
 * @param {unknown} [props.extras] what else there is to do, under the row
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
  underWay = choices.length > 0,
  newcomer,
  advised,
  words,
  headline,
  remark,
  offers,
  guide,
  row,
  extras,
  marks,
  children,
}) {
  const { board, view } = table;
  const picker = usePicker(table, game, choices, player);
  const { selection, look } = picker;

  // An advised floe is held as advised.
  useEffect(() => {
    if (advised?.kind !== "place") return;
    picker.onSelect({ ...cleared(selection), target: advised.to, turned: advised.turned ?? 0 });
  }, [advised]);

  // What must be decided comes into sight.
  const camera = useCamera(useMemo(() => frame(board), [board]));
  const { kind, at } = game.decision ?? {};
  useEffect(() => {
    if (kind === "bear" && at) camera.look(centre(board, at));
    else if (kind !== "turn" && choices.length > 0) camera.showAll();
  }, [kind, at, choices.length > 0]);
  const ours = game.explorers[table.role.seats[0]] ?? [];
  const inHand = look?.at ?? selection.origin;
  const focus = inHand ?? ours.find((hex) => board.hexes[hex].kind !== "camp");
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
    picker.onPlay(choices[0]);
  }, [onlyEnd, player.pending, view.revision]);

  useKeys(picker, player.undo);
  const begun =
    game.decision?.seat === newcomer && (kind !== "turn" || game.floe_done || game.explorer_done);
  const seat = inHand || begun || game.setup || advised ? undefined : newcomer;
  const goal =
    seat !== undefined &&
    html`<${Goal} board=${board} team=${game.explorers[seat]} colour=${view.colours[seat]} />`;
  const deciding = { table, game, choices, picker };
  const byHand = Boolean(selection.target || (selection.origin && !selection.fixed));
  const said = remark || (!byHand && guide?.invitation);
  const room = Boolean(look) || (!said && (!guide || byHand));
  const tip = useTip(deciding, Boolean(player.look) && !goal && !advised && room);
  const { seats } = table.role;
  const own = seats.length === 1 ? seats[0] : seats.find((each) => each === game.decision?.seat);
  return html`
    <main class="match" data-revision=${view.revision} aria-busy=${player.pending}>
      <div class=${classes({ "one-screen": true, "under-way": underWay, guided: guide })}>
        ${top(zoom)}
        <${Players} ...${{ table, game, now }} />
        <${BoardControl} ...${{ board, view, game, latest, choices, picker, camera, own }}>
          ${goal}${marks({ ...selection, origin: inHand })}
        <//>
        <section class=${classes({ decision: true, ours: waiting })}>
          <${Prompt}
            ...${{ ...deciding, words, headline, tip }}
            remark=${said}
            compact=${Boolean(guide?.cards) && !byHand}
            newcomer=${seat}
            pending=${player.pending}
          />
          ${offers}${!byHand && guide?.cards}
          <${Actions} ...${deciding} onUndo=${player.undo}>${row}<//>
        </section>
      </div>
      <div class="extras">${extras}</div>
      <${Stock} board=${board} game=${game} />
      ${children}
    </main>
  `;
}
