// What a viewer has picked up, points at or only looks at, and what each tap makes of that.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { dropStrayTap } from "../../base/tap-guard.js";
import { movesWest } from "../model/headway.js";
import { aimable, cleared, freshSelection, nextLook, picked, tap } from "../model/selection.js";
import { useLeads, useWays } from "./questions.js";

/** @import { Look, Selection } from "../model/selection.js" */
/** @import { Replica } from "../../net/replica.js" */
/** @import { Answer, Choice, Game, Refused } from "../../net/wire.js" */

/**
 * @typedef {object} Player where the decisions go: to a table, a lesson or a puzzle
 * @property {boolean} pending
 * @property {(step: string) => void} play
 * @property {(() => void) | undefined} undo
 * @property {(at: string | undefined, to: string) => Promise<Refused | string>} explain why not there
 * @property {(at: string, seat?: number) => Promise<Answer>} [look] if there is a table to look at
 * @property {() => Promise<Answer>} [scout] which floes are worth moving, if the table tells
 * @property {boolean} [guided] whether the choices are only those that a lesson is about
 */
/** @typedef {{ revision: number, selection: Selection, preview?: Choice, sent?: Choice, why?: Refused | string }} Held */
/** @typedef {ReturnType<typeof usePicker>} Picker */

/**
 * @param {Replica} table
 * @param {Game} game
 * @param {Choice[]} choices
 * @param {Player} player
 */
export function usePicker({ board, view: { revision }, role }, game, choices, player) {
  const deciding = choices.length > 0;
  const viewer = (deciding ? game.decision?.seat : role.seats[0]) ?? 0;
  const acting = deciding && game.decision?.kind === "turn";
  const walkers =
    acting && !game.explorer_done && !player.guided
      ? game.explorers[viewer].filter((hex) => board.hexes[hex].kind !== "camp")
      : [];

  // What was picked belongs to one revision, and lapses with it.
  /** @type {Held} */
  const fresh = { revision, selection: freshSelection(game, walkers) };
  // Nothing is held at first: after a reload, the choices can come later than their revision.
  const [held, hold] = useState({ ...fresh, revision: -1 });
  const now = held.revision === revision && deciding ? held : fresh;
  const { origin, half } = now.selection;

  const steerable = choices.filter(({ kind }) => kind === "rotate").map(({ at }) => at);
  const stuck = steerable.length > 0 && !choices.some(movesWest);
  const steering = steerable.includes(origin) && half !== "explorer";
  const leads = useLeads(player, revision, stuck || steering);
  const leading = stuck ? leads?.map(({ at }) => at) : undefined;
  const selection = { ...now.selection, leading };

  // A look outlasts the others' steps, for as long as its piece stays where it is.
  const [wanted, setLook] = useState(/** @type {Look | undefined} */ (undefined));
  const there = wanted && stillThere(game, wanted) ? wanted : undefined;
  useLayoutEffect(() => setLook(undefined), [deciding]);
  useLayoutEffect(() => void (there || setLook(undefined)), [there]);
  const known = useWays(player, game, there);
  const ways = known ?? [];
  // Its way does not outlast the place that it led to.
  const look = there && { ...there, target: ways.find(({ to }) => to === there.target)?.to };

  /** @param {Selection} next */
  const onSelect = (next) => (setLook(undefined), hold({ ...fresh, selection: next }));
  /** @param {Choice} [preview] */
  const onPreview = (preview) => preview !== now.preview && hold({ ...now, preview });
  /** @param {Choice} choice */
  function onPlay(choice) {
    if (player.pending) return;
    hold({ ...now, preview: undefined, sent: choice });
    player.play(choice.step);
  }
  /** @type {(next: Selection, hex: string) => Promise<void>} */
  async function explain(next, hex) {
    const why = await player.explain(next.origin, hex);
    hold((current) => (current.selection === next ? { ...current, why } : current));
  }
  /** @type {(hex: string, shown?: { seat?: number }) => Look | undefined} */
  const lookAt = (hex, shown) => player.look && nextLook(game, hex, viewer, shown);

  const played = useRef(false);
  /** @type {(hex: string, event?: Event) => void} */
  function onTap(hex, event) {
    // Two taps pick a place and go there. But where one has played, the second is a slip.
    if (played.current && event && dropStrayTap(event)) return;
    played.current = false;
    if (hex === look?.at) return (onSelect(selection), setLook(lookAt(hex, look)));
    const onItsWay = hex !== look?.target && ways.some(({ to }) => to === hex);
    if (look && onItsWay && !walkers.includes(hex)) return setLook({ ...look, target: hex });
    if (!deciding) return setLook(lookAt(hex));
    if (look && !lookAt(hex)) return onSelect(selection);

    const { play, selection: next } = tap(choices, selection, hex);
    // What a look covers up cannot have been aimed at.
    if (look && (play || next.target !== selection.target)) return setLook(undefined);
    played.current = Boolean(play);
    if (play) return onPlay(play);
    const idle = acting && !origin;
    const beyond = next.missed && (idle || hex === selection.missed) && lookAt(hex);
    const beside = hex === origin && !next.origin ? lookAt(hex, { seat: viewer }) : undefined;
    const other = beyond || (beside?.seat !== undefined && beside);
    const kept = other ? cleared(next) : next;
    onSelect(kept);
    if (other) setLook(other);
    // Whoever taps an empty floe in their own turn meant to move it.
    if (next.missed && (!other || (idle && other.seat === undefined))) explain(kept, hex);
  }

  return {
    selection,
    look,
    ways,
    /** Whether the server has yet to say what the look shows. */
    peering: Boolean(look && !known),
    why: now.why,
    /** The cheapest way to a place that was tapped in vain. */
    barred: /** @type {string[] | undefined} */ (
      typeof now.why === "object" ? now.why.args.way?.split(" ") : undefined
    ),
    preview: (player.pending && now.sent) || now.preview,
    /** Whether no move goes west, while a floe may yet be moved. */
    stuck,
    leads,
    /** Whether what is picked or looked at is an explorer. */
    walking: look
      ? look.seat !== undefined
      : half !== "floe" &&
        (walkers.includes(origin ?? "") ||
          aimable(choices, selection).some(({ kind }) => kind !== "drift")),
    onSelect,
    onPreview,
    onPlay,
    onTap,
    onCancel: () => onSelect(cleared(selection)),
    /** @type {(hex?: string, carrying?: boolean) => void} what is carried may go as either half */
    onPoint(hex, carrying) {
      const from = carrying ? { ...selection, half: undefined } : selection;
      const aims = look || selection.target ? [] : aimable(choices, from);
      onPreview(aims.find(({ to, path }) => path && to === hex));
    },
    /** @param {string} hex */
    canLift: (hex) => walkers.includes(hex) || choices.some(({ at, to }) => to && at === hex),
    /** @param {string} hex */
    onLift: (hex) => onSelect(picked(choices, selection, hex)),
    /** @type {(from: string, to: string) => void} */
    onDrop(from, to) {
      const lifted = picked(choices, selection, from);
      const { play, selection: aimed } = tap(choices, { ...lifted, half: undefined }, to);
      if (play) return onPlay(play);
      // A drift is played at once, so whatever is left to confirm or explain is the rider's.
      const rider = { ...lifted, half: lifted.half && /** @type {const} */ ("explorer") };
      const next = aimed.target ? { ...rider, target: to } : { ...rider, missed: to };
      onSelect(next);
      if (next.missed) explain(next, to);
    },
  };
}

/** @type {(game: Game, look: Look) => boolean} */
const stillThere = (game, { at, seat }) =>
  seat === undefined ? at in game.floes : game.explorers[seat].includes(at);
