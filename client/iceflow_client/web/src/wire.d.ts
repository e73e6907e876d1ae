// The messages of docs/protocol.md, as far as the page reads them.

export type Counts = { rope?: number; fish?: number; bear?: number };
export type Side = "N" | "NE" | "SE" | "S" | "SW" | "NW";
export type Status = "open" | "playing" | "finished";

export interface Hex {
  kind: "sea" | "island" | "camp" | "station" | "cliff";
  x: number;
  y: number;
  currents?: Partial<Record<Side, number>>;
  source?: boolean;
  label?: string;
}

export interface Board {
  name: string;
  hexes: Record<string, Hex>;
  floes: Record<string, Side[]>;
  cards: Record<string, { items: Counts; island?: string }>;
  rucksack_size: number;
}

export interface Decision {
  seat: number;
  kind: "station" | "place" | "turn" | "bear" | "airlift";
  at?: string;
  drawn?: { id: number; card: number; items: Counts };
}

export interface Game {
  turn: number;
  setup: boolean;
  floe_done: boolean;
  explorer_done: boolean;
  floes: Record<string, { id: number; turned: number }>;
  items: Record<string, Counts>;
  explorers: string[][];
  rucksacks: Counts[];
  supply: Counts;
  bag: number;
  discards: number[];
  decision?: Decision;
}

export interface Seat {
  kind: "empty" | "person" | "bot";
  name?: string;
  level?: string;
}

export interface Options {
  floes: "free" | "own";
  quick_start: boolean;
  start_when_full: boolean;
}

export interface TableSummary {
  code: string;
  status: Status;
  options: Options;
  seats: Seat[];
  result?: { reason: string; winner?: number };
}

export interface View extends TableSummary {
  online: number[];
  spectators: number;
  revision: number;
  step_count: number;
  game?: Game;
}

export interface Choice {
  step: string;
  kind: string;
  at?: string;
  to?: string;
  path?: string[];
  side?: Side;
  spin?: "cw" | "ccw";
  turned?: number;
  cost?: Counts;
  gain?: Counts;
  ropes_left?: Record<string, number>;
}

export interface PlayedStep {
  step: string;
  seat?: number;
}

export type Welcome = { type: "welcome"; name: string; url: string; levels: string[] };
export type Accepted = { type: "accepted"; id: string; table: string };
export type Refused = { type: "refused"; id?: string; code: string; message: string };
export type Tables = {
  type: "tables";
  id: string;
  tables: (TableSummary & { number: number })[];
  more: boolean;
};
export type Steps = {
  type: "steps";
  id: string;
  table: string;
  after: number;
  steps: PlayedStep[];
};
export type Snapshot = { type: "snapshot"; seq: number; board: Board; view: View };
export type Diff = { type: "diff"; seq: number; patch: object; steps: PlayedStep[] };
export type Role = { type: "role"; seats: number[]; owner: boolean };
export type Choices = { type: "choices"; revision: number; choices: Choice[] };

export type Answer = Accepted | Refused | Tables | Steps;
export type Reply =
  | Welcome
  | Answer
  | Snapshot
  | Diff
  | Role
  | Choices
  | { type: "pong" }
  | { type: "lobby_changed" };

declare global {
  /** Set by vendor/msgpack.min.js. */
  const MessagePack: typeof import("@msgpack/msgpack");
}
