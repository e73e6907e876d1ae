// A draft is the data of a board's file. Each edit returns a new one, and none is refused: only the
// server knows what a board may be. It needs no DOM.

/** @import { Board, Counts, HexView } from "../../net/wire.js" */
/** @typedef {{ source: string, arrows: Counts }} Lane */
/** @typedef {{ items: Counts, island?: string | null }} Card */
/**
 * @typedef {object} Draft it may have other keys too, which are carried along
 * @property {string} name
 * @property {string} columns
 * @property {number} rows
 * @property {string[]} camps
 * @property {string[]} stations
 * @property {Record<string, string>} [islands]
 * @property {Record<string, Lane>} lanes
 * @property {Record<string, Counts>} [forks]
 * @property {Record<string, string[]>} floes
 * @property {Record<string, Card>} cards
 * @property {Counts} stock
 * @property {number} [setup_floes]
 */
/** @typedef {"current" | "fork" | "source" | "island" | "camp" | "station" | "erase"} Tool */
/** @typedef {{ tool: Tool, side: string, count: number }} Brush */

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** @param {string} hex */
const rowOf = (hex) => Number(hex.slice(1));

/** @type {<T>(entries: Record<string, T> | undefined, kept: (key: string) => boolean) => Record<string, T>} */
const only = (entries = {}, kept) =>
  Object.fromEntries(Object.entries(entries).filter(([key]) => kept(key)));

/** @type {<T>(entries: Record<string, T> | undefined, key: string) => Record<string, T>} */
const without = (entries, key) => only(entries, (each) => each !== key);

/** @type {(one: Counts, other: Counts) => boolean} */
const same = (one, other) => Object.keys({ ...one, ...other }).every((k) => one[k] === other[k]);

/**
 * Paint a hex. Whatever is painted on itself comes off again.
 * @param {Draft} draft
 * @param {string} hex
 * @param {Brush} brush
 * @param {string} label for a new island
 * @returns {Draft}
 */
export function painted(draft, hex, { tool, side, count }, label) {
  const [column, bare] = [hex[0], erased(draft, hex)];
  const lane = draft.lanes[column];
  /** @param {Partial<Lane>} changes */
  const inLane = (changes) =>
    lane ? { ...draft, lanes: { ...draft.lanes, [column]: { ...lane, ...changes } } } : draft;
  /** @param {"camps" | "stations"} key */
  const settled = (key) =>
    draft[key].includes(hex)
      ? bare
      : { ...bare, [key]: [...draft[key], hex].sort((one, other) => rowOf(one) - rowOf(other)) };
  switch (tool) {
    case "current": {
      // A lane that is turned round has its source at the other end.
      const ends = [`${column}1`, `${column}${draft.rows}`];
      const [upstream, downstream] = side.startsWith("S") ? ends : ends.reverse();
      const source = lane?.source === downstream ? upstream : lane?.source;
      return inLane({ arrows: { [side]: count }, source });
    }
    case "fork": {
      const shown = draft.forks?.[hex] ?? lane?.arrows ?? {};
      const arrows = shown[side] === count ? without(shown, side) : { ...shown, [side]: count };
      if (same(arrows, lane?.arrows ?? {})) return bare;
      return { ...bare, forks: { ...draft.forks, [hex]: arrows } };
    }
    case "source":
      return inLane({ source: hex });
    case "island":
      if (hex in (draft.islands ?? {})) return bare;
      return { ...bare, islands: { ...draft.islands, [hex]: label } };
    case "camp":
      return settled("camps");
    case "station":
      return settled("stations");
    default:
      return bare;
  }
}

/** @type {(draft: Draft, hex: string) => Draft} */
const erased = (draft, hex) => cropped(draft, (each) => each !== hex);

/** @type {(draft: Draft, kept: (hex: string) => boolean) => Draft} */
const cropped = (draft, kept) => ({
  ...draft,
  camps: draft.camps.filter(kept),
  stations: draft.stations.filter(kept),
  ...(draft.islands && { islands: only(draft.islands, kept) }),
  ...(draft.forks && { forks: only(draft.forks, kept) }),
});

/**
 * The map grows and shrinks in the east and the south. Stations move with their shore, and a source
 * in the last row stays in the last.
 * @param {Draft} draft
 * @param {number} width
 * @param {number} rows
 * @returns {Draft}
 */
export function resized(draft, width, rows) {
  const columns = LETTERS.slice(0, width);
  const [was, shore] = [draft.columns.slice(-1), columns.slice(-1)];
  const lanes = [...columns.slice(1, -1)].map((column) => {
    const lane = draft.lanes[column] ?? { source: `${column}${rows}`, arrows: { N: 1 } };
    const atTheEnd = rowOf(lane.source) >= Math.min(draft.rows, rows);
    return [column, atTheEnd ? { ...lane, source: `${column}${rows}` } : lane];
  });
  const reach = shore === was ? columns : columns.slice(0, -1);
  const ashore = draft.stations.filter((hex) => hex[0] === was && rowOf(hex) <= rows);
  const left = cropped(draft, (hex) => reach.includes(hex[0]) && rowOf(hex) <= rows);
  const stations = [
    ...left.stations.filter((hex) => hex[0] !== was),
    ...ashore.map((hex) => `${shore}${rowOf(hex)}`),
  ];
  return { ...left, columns, rows, stations, lanes: Object.fromEntries(lanes) };
}

/**
 * Add floes or cards at the end, or take them from there.
 * @template T
 * @param {Record<string, T>} numbered
 * @param {number} count
 * @param {T} fresh
 */
export const counted = (numbered, count, fresh) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [n + 1, numbered[n + 1] ?? fresh]));

/** @type {(draft: Draft, number: string, changed: (card: Card) => Card) => Draft} */
export const withCard = (draft, number, changed) => ({
  ...draft,
  cards: { ...draft.cards, [number]: changed(draft.cards[number]) },
});

/** @type {(items: Counts, kind: string, count: number) => Counts} */
export const withItems = (items, kind, count) =>
  count ? { ...items, [kind]: count } : without(items, kind);

/**
 * @param {Draft} draft
 * @returns {Board} its map and floes, in the form that the game's drawing takes
 */
export function pictureOf({ name, columns, rows, camps, stations, islands = {}, ...draft }) {
  /** @type {Record<string, HexView>} */
  const hexes = {};
  [...columns].forEach((column, east) => {
    const lane = draft.lanes[column];
    const [places, kind] = east ? [stations, "station"] : [camps, "camp"];
    for (let south = 0; south < rows; south++) {
      const hex = `${column}${south + 1}`;
      const centre = { x: east * 1.5, y: (south + (east % 2) / 2) * Math.sqrt(3) };
      if (!lane) hexes[hex] = { ...centre, kind: places.includes(hex) ? kind : "cliff" };
      else if (hex in islands) hexes[hex] = { ...centre, kind: "island", label: islands[hex] };
      else {
        const currents = draft.forks?.[hex] ?? lane.arrows;
        hexes[hex] = { ...centre, kind: "sea", currents, source: lane.source === hex };
      }
    }
  });
  return { name, hexes, floes: draft.floes, cards: {}, rucksack_size: 0 };
}
