// A hex in words, for those who cannot see it.
import { listed, nameOf, t, translated } from "../../base/text.js";
import { SIDES } from "./geometry.js";

/** @import { Board, Choice, Counts, Game, Seat } from "../../net/wire.js" */

/**
 * @param {Board} board
 * @param {Game} game
 * @param {Seat[]} seats
 * @param {string} name
 * @param {Choice[]} ways the choices that lead there from what is picked
 * @param {{ looking: boolean, leading: boolean }} marks whether those are only looked at, and
 *   whether its floe is marked as worth moving
 */
export function described(board, game, seats, name, ways, { looking, leading }) {
  const { kind, label, currents = {}, source } = board.hexes[name];
  const floe = game.floes[name];
  const parts = [
    ...ways.map(({ kind, cost = {} }) =>
      t(`${looking ? "seen" : "way"}.${kind}`, { cost: inWords(cost) || t("hex.free") }),
    ),
    floe ? floeInWords(board, floe) : label ? translated("island", label) : t(`hex.${kind}`),
    leading ? t("hex.leading") : "",
    ...game.explorers.flatMap((team, seat) =>
      team
        .filter((hex) => hex === name)
        .map(() => t("hex.explorer", { name: nameOf(seats[seat]) })),
    ),
    inWords(game.items[name] ?? {}),
    ...Object.entries(currents).map(([side, count]) =>
      t("hex.current", { side: t(`side.${side}`), count }),
    ),
    source ? t("hex.source") : "",
  ];
  return `${name}: ${parts.filter(Boolean).join(t("list.clause"))}`;
}

/**
 * @param {Board} board
 * @param {{ id: number, turned: number }} floe
 */
export function floeInWords(board, { id, turned }) {
  /** @param {string} side */
  const facing = (side) => t(`side.${SIDES[(SIDES.indexOf(side) + turned) % SIDES.length]}`);
  const sides = board.floes[id].map(facing);
  return sides.length ? t("hex.jagged", { sides: listed(sides) }) : t("hex.smooth");
}

/**
 * @param {Choice} [choice]
 * @returns {string} what its price and its path do not say
 */
export function caveats(choice) {
  const { tolls, airlift, exposed } = choice ?? {};
  const count = Object.values(tolls ?? {}).reduce((sum, fish) => sum + fish, 0);
  return [
    tolls && t("warning.toll", { count, places: listed(Object.keys(tolls)) }),
    airlift ? t("warning.airlift") : exposed && t("warning.exposed", { places: listed(exposed) }),
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {Counts} counts */
export function inWords(counts) {
  return listed(Object.entries(counts).map(([item, count]) => t(`count.${item}`, { count })));
}
