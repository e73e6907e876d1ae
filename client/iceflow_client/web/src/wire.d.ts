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
  out?: "resigned" | "time";
  lent?: boolean;
  offers_draw?: boolean;
  muted?: boolean;
  vote?: number;
  wins?: number;
}

export interface Clocks {
  left: number[];
  since: number;
  running?: number;
  paused?: boolean;
}

export interface Options {
  floes: "free" | "own";
  quick_start: boolean;
  start_when_full: boolean;
  starter?: "chosen" | "random" | "vote";
  clock?: { seconds: number; increment?: number };
  fair_start?: boolean;
  hints?: boolean;
  rules?: number;
  board?: string;
}

export interface Offer {
  name: keyof Options;
  values: unknown[];
}

export interface TableSummary {
  code: string;
  status: Status;
  options: Options;
  seats: Seat[];
  colours: number[];
  result?: { reason: string; winner?: number };
}

export interface View extends TableSummary {
  online: number[];
  spectators: number;
  revision: number;
  step_count: number;
  game?: Game;
  clocks?: Clocks;
  may_undo?: number;
  undos?: number;
  chat_count?: number;
  spectators_muted?: boolean;
  previous?: string;
  rematch?: string;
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
  airlift?: boolean;
  exposed?: string[];
  tolls?: Record<string, number>;
}

export interface PlayedStep {
  step: string;
  seat?: number;
  kind?: string;
  at?: string;
  to?: string;
}

export interface ChatLine {
  number: number;
  name: string;
  text: string;
  colour?: number;
}

export interface Scene {
  players: string[];
  position: object;
  steps: string[];
  rules: number;
  board: string;
}

export type Listed = TableSummary & { number: number; idle_seconds: number };

export type Welcome = {
  type: "welcome";
  name: string;
  url: string;
  levels: string[];
  offers: Offer[];
  time: number;
};
export type Accepted = { type: "accepted"; id: string; table: string };
export type Refused = {
  type: "refused";
  id?: string;
  code: string;
  args: Record<string, string | number>;
  message: string;
};
export type Tables = {
  type: "tables";
  id: string;
  tables: Listed[];
  more: boolean;
};
export type Steps = {
  type: "steps";
  id: string;
  table: string;
  after: number;
  steps: PlayedStep[];
};
export type Chat = { type: "chat"; id: string; table: string; lines: ChatLine[] };
export type Past = { type: "past"; id: string; step_count: number; game: Game };
export type Offered = { type: "board"; id: string; board: Board; most_seats: number };
export type Rehearsal = {
  type: "rehearsal";
  id: string;
  board: Board;
  view: View;
  steps: PlayedStep[];
  choices: Choice[];
};
export type Standing = { step_count: number; chances: number[]; seat?: number };
export type Analysis = {
  type: "analysis";
  id: string;
  standings: Standing[];
  turning_points: number[];
};
export type Advice = { type: "advice"; id: string; steps: PlayedStep[] };
export type Snapshot = { type: "snapshot"; seq: number; board: Board; view: View };
export type Diff = {
  type: "diff";
  seq: number;
  patch: object;
  steps: PlayedStep[];
  said?: ChatLine;
};
export type Role = { type: "role"; seats: number[]; owner: boolean };
export type Choices = { type: "choices"; revision: number; choices: Choice[] };

export type Answer =
  Accepted | Refused | Tables | Steps | Chat | Past | Offered | Rehearsal | Analysis | Advice;
export type Reply =
  | Welcome
  | Answer
  | Snapshot
  | Diff
  | Role
  | Choices
  | { type: "pong"; time: number }
  | { type: "lobby_changed" };

declare global {
  /** Set by vendor/msgpack.min.js. */
  const MessagePack: typeof import("@msgpack/msgpack");
}
