// Made by `python -m scripts.wire` from the protocol's classes. Do not edit.

export type Counts = Record<string, number>;
export type Status = "open" | "playing" | "finished";
export type TableKind = "import" | "abandoned" | "bots" | "people";
export type Answer = Accepted | Refused | Tables | Steps | Chat | Past | Offered | Variant | Rehearsal | Outlook | Sight | Leads | Analysis | Advice | Debrief | Ladder | Voyage | Suggestions | You | Watching | Devices | Invitation | Players | Profile | Games | Overview | Claims | CheckedBoard | Trial | KeptBoards | EventMade | Events | Puzzles | Attempt | Reachability | BackupLink;
export type Reply = Welcome | Pong | Accepted | Refused | Tables | Steps | Chat | Past | Offered | Variant | Rehearsal | Outlook | Sight | Leads | Analysis | Advice | Debrief | Ladder | Voyage | Suggestions | You | Watching | Devices | Invitation | Players | Profile | Games | Overview | Claims | CheckedBoard | Trial | KeptBoards | EventMade | Events | Puzzles | Attempt | Reachability | BackupLink | Snapshot | Diff | Role | Choices | LobbyChanged | YouChanged | ServerChanged | ClaimsChanged | EventSnapshot | EventDiff | EventRole | AddressChanged | Commentary | Reaction;
export type Request = { type: "hello"; protocol: number; password?: string; }
| { type: "ping";  }
| { type: "watch"; table?: string; token?: string; host?: string; others?: string[]; }
| { type: "unwatch";  }
| { type: "list_tables"; status: "open" | "playing" | "finished"; before?: number; }
| { type: "find_tables"; codes: string[]; token?: string; }
| { type: "list_steps"; table?: string; after?: number; }
| { type: "list_chat"; table?: string; after?: number; }
| { type: "look_back"; table?: string; step_count: number; }
| { type: "show_board"; board: string; }
| { type: "show_variant"; table?: string; }
| { type: "rehearse"; scene: Scene; }
| { type: "explain"; to: string; at?: string; table?: string; scene?: Scene; }
| { type: "foresee"; table?: string; step: string; }
| { type: "look"; table?: string; at: string; seat?: number; step_count?: number; }
| { type: "scout"; table?: string; }
| { type: "analyse"; table?: string; }
| { type: "advise"; table?: string; step_count: number; }
| { type: "review"; table?: string; seat: number; brief?: boolean; early?: boolean; }
| { type: "show_ladder"; token?: string; tables?: string[]; }
| { type: "show_voyage"; token?: string; tables?: string[]; }
| { type: "suggest"; table?: string; revision: number; }
| { type: "upload"; offset: number; content: Uint8Array; }
| { type: "create"; token?: string; seats?: number; name?: string; bot?: boolean; floes?: "free" | "own"; quick_start?: boolean; start_when_full?: boolean; starter?: "chosen" | "random" | "vote"; clock?: Clock; fair_start?: boolean; hints?: boolean; rules?: number; board?: string; player?: string; outfit?: Outfit; }
| { type: "import"; token?: string; size: number; }
| { type: "branch"; table?: string; token?: string; step_count: number; name: string; seat?: number; player?: string; }
| { type: "join"; table?: string; token?: string; name: string; seat?: number; bot?: boolean; player?: string; outfit?: Outfit; }
| { type: "admit"; table?: string; token?: string; seat: number; agree?: boolean; }
| { type: "rename"; table?: string; token?: string; seat: number; name: string; player?: string; }
| { type: "add_bot"; table?: string; token?: string; level?: string; seat?: number; }
| { type: "vacate"; table?: string; token?: string; seat: number; }
| { type: "set_options"; table?: string; token?: string; options: Record<string, any>; }
| { type: "set_seat"; table?: string; token?: string; seat: number; head_start?: number; guide?: boolean; outfit?: Outfit; language?: string; }
| { type: "vote"; table?: string; token?: string; seat: number; best: number; }
| { type: "start"; table?: string; token?: string; first?: number; }
| { type: "play"; table?: string; token?: string; revision: number; step: string; }
| { type: "undo"; table?: string; token?: string; revision: number; }
| { type: "resign"; table?: string; token?: string; seat: number; }
| { type: "offer_draw"; table?: string; token?: string; agree?: boolean; }
| { type: "lend"; table?: string; token?: string; seat: number; }
| { type: "rematch"; table?: string; token?: string; even?: boolean; }
| { type: "remove"; table?: string; token?: string; seat: number; }
| { type: "mute"; table?: string; token?: string; seat?: number; line?: number; muted?: boolean; }
| { type: "hand_over"; table?: string; token?: string; seat: number; new_token: string; }
| { type: "pause"; table?: string; token?: string; paused?: boolean; }
| { type: "close"; table?: string; token?: string; }
| { type: "say"; table?: string; token?: string; text: string; name?: string; }
| { type: "identify"; token?: string; label?: string; }
| { type: "enrol"; token?: string; name: string; }
| { type: "sign_in"; token?: string; name?: string; pin?: string; invitation?: string; label?: string; }
| { type: "sign_out"; token?: string; }
| { type: "invite"; token?: string; }
| { type: "set_pin"; token?: string; pin?: string; sign_out_others?: boolean; current_pin?: string; player?: number; }
| { type: "list_devices"; token?: string; }
| { type: "remove_device"; token?: string; device: string; current_pin?: string; }
| { type: "rename_player"; token?: string; name: string; player?: number; }
| { type: "erase"; token?: string; player?: number; current_pin?: string; }
| { type: "list_players";  }
| { type: "show_player"; player: number; }
| { type: "list_games"; player?: number; name?: string; opponent?: string; month?: string; board?: string; everything?: boolean; before?: number; bot_names?: Record<string, string>; }
| { type: "oversee"; token?: string; }
| { type: "list_claims"; token?: string; }
| { type: "list_all_tables"; token?: string; kind?: "import" | "abandoned" | "bots" | "people"; before?: number; }
| { type: "let_in"; token?: string; code: string; agree?: boolean; }
| { type: "configure"; token?: string; name?: string; password?: string; usual?: Record<string, any>; }
| { type: "delete_tables"; token?: string; codes: string[]; }
| { type: "merge"; token?: string; player: number; into: number; }
| { type: "ban"; token?: string; player: number; banned?: boolean; }
| { type: "create_event"; token?: string; name: string; rounds: number; seats: number; options?: Options; round_seconds?: number; start_at?: number; }
| { type: "follow_event"; event?: string; token?: string; key?: string; top?: number; }
| { type: "unfollow_event"; event?: string; }
| { type: "list_events"; finished?: boolean; before?: number; }
| { type: "delete_event"; event?: string; token?: string; key?: string; }
| { type: "check_in"; event?: string; token?: string; key?: string; name: string; bot?: boolean; outfit?: Outfit; }
| { type: "set_presence"; event?: string; token?: string; key?: string; entrant: number; presence: "in" | "resting" | "left"; }
| { type: "share_event"; event?: string; token?: string; key?: string; link: string; }
| { type: "rename_event"; event?: string; token?: string; key?: string; name: string; }
| { type: "enter_bot"; event?: string; token?: string; key?: string; level?: string; }
| { type: "swap_seats"; event?: string; token?: string; key?: string; one: number; other: number; }
| { type: "start_round"; event?: string; token?: string; key?: string; round: number; }
| { type: "replan"; event?: string; token?: string; key?: string; rounds: number; final?: boolean; }
| { type: "end_table"; event?: string; token?: string; key?: string; table?: string; }
| { type: "correct_result"; event?: string; token?: string; key?: string; table?: string; places: number[]; }
| { type: "finish_event"; event?: string; token?: string; key?: string; }
| { type: "list_puzzles"; token?: string; }
| { type: "try_puzzle"; puzzle?: string; steps?: string[]; token?: string; reveal?: boolean; }
| { type: "explain_puzzle"; puzzle: string; steps: string[]; to: string; at?: string; }
| { type: "check_reach"; token?: string; }
| { type: "share_address"; url: string; token?: string; }
| { type: "prepare_backup"; token?: string; }
| { type: "tune_in"; table?: string; }
| { type: "react"; table?: string; kind: "cheer" | "heart" | "gasp" | "laugh" | "bear"; }
| { type: "open_board"; board?: string; }
| { type: "invent_board"; seed: number; }
| { type: "check_board"; content: Uint8Array; uploaded?: number; }
| { type: "try_board"; board: string; }
| { type: "list_kept_boards";  }
| { type: "keep_board"; token?: string; board: string; replacing?: string; }
| { type: "remove_board"; token?: string; key: string; };
export type Fields<T> = Partial<Extract<Request, { type: T }>>;
export interface Offer {
  name: string;
  values: any[];
}

export interface Welcome {
  type: "welcome";
  protocol: number;
  name: string;
  url: string;
  levels: string[];
  time: number;
  release: string;
  server_id: string;
  offers: Offer[];
  edition?: string;
  named_url?: string;
  local?: boolean;
}

export interface Pong {
  type: "pong";
  time: number;
}

export interface Accepted {
  type: "accepted";
  id: string;
  table?: string;
}

export interface Refused {
  type: "refused";
  code: string;
  args: Record<string, any>;
  message: string;
  id?: string;
}

export interface Clock {
  seconds: number;
  increment?: number;
}

export interface Options {
  floes?: "free" | "own";
  quick_start?: boolean;
  start_when_full?: boolean;
  starter?: "chosen" | "random" | "vote";
  clock?: Clock;
  fair_start?: boolean;
  hints?: boolean;
  rules?: number;
  board?: string;
}

export interface Seat {
  kind: string;
  name?: string;
  level?: string;
  out?: string;
  lent?: boolean;
  offers_draw?: boolean;
  muted?: boolean;
  vote?: number;
  wins?: number;
  out_at?: number;
  awaited?: boolean;
  asked_by?: string;
  player?: number;
  head_start?: number;
  head_start_offer?: number;
  guide?: boolean;
  language?: string;
}

export interface Result {
  reason: string;
  winner?: number;
}

export interface TableSummary {
  number: number;
  code: string;
  status: "open" | "playing" | "finished";
  options: Options;
  seats: Seat[];
  colours: number[];
  idle_seconds: number;
  result?: Result;
  rematch?: string;
  attended?: boolean;
  gathers?: boolean;
  maker?: string;
  event?: string;
  figures?: number[];
}

export interface Tables {
  type: "tables";
  id: string;
  tables: TableSummary[];
  more: boolean;
}

export interface PlayedStep {
  step: string;
  seat?: number;
  kind?: string;
  at?: string;
  to?: string;
  path?: string[];
  side?: string;
  spin?: string;
  turned?: number;
  item?: string;
  cost?: Record<string, number>;
}

export interface Steps {
  type: "steps";
  id: string;
  table: string;
  after: number;
  steps: PlayedStep[];
}

export interface ChatLine {
  number: number;
  name: string;
  text: string;
  colour?: number;
}

export interface Chat {
  type: "chat";
  id: string;
  table: string;
  lines: ChatLine[];
}

export interface FloeView {
  id: number;
  turned: number;
}

export interface DrawnFloe {
  id: number;
  card: number;
  items: Record<string, number>;
}

export interface Decision {
  seat: number;
  kind: string;
  at?: string;
  drawn?: DrawnFloe;
}

export interface Game {
  turn: number;
  setup: boolean;
  floe_done: boolean;
  explorer_done: boolean;
  floes: Record<string, FloeView>;
  items: Record<string, Record<string, number>>;
  explorers: string[][];
  rucksacks: Record<string, number>[];
  supply: Record<string, number>;
  bag: number;
  discards: number[];
  decision?: Decision;
}

export interface Past {
  type: "past";
  id: string;
  step_count: number;
  game: Game;
}

export interface HexView {
  kind: string;
  x: number;
  y: number;
  currents?: Record<string, number>;
  source?: boolean;
  label?: string;
}

export interface CardView {
  items: Record<string, number>;
  island?: string;
}

export interface Board {
  name: string;
  hexes: Record<string, HexView>;
  floes: Record<string, string[]>;
  cards: Record<string, CardView>;
  rucksack_size: number;
}

export interface Offered {
  type: "board";
  id: string;
  board: Board;
  most_seats: number;
}

export interface Variant {
  type: "variant";
  id: string;
  record: Uint8Array;
}

export interface ClocksView {
  left: number[];
  since: number;
  running?: number;
  paused?: boolean;
}

export interface Origin {
  step_count: number;
  seats: Seat[];
}

export interface Length {
  name: string;
  board: string;
  minutes: number;
}

export interface View {
  code: string;
  status: "open" | "playing" | "finished";
  options: Options;
  seats: Seat[];
  online: number[];
  spectators: number;
  revision: number;
  step_count: number;
  colours: number[];
  game?: Game;
  result?: Result;
  clocks?: ClocksView;
  may_undo?: number;
  undos?: number;
  chat_count?: number;
  spectators_muted?: boolean;
  previous?: string;
  rematch?: string;
  position?: Record<string, any>;
  earlier?: string[];
  votes?: number[];
  origin?: Origin;
  chat_edition?: number;
  places?: number[];
  ended?: string;
  rated?: number[];
  unrated?: string;
  event?: string;
  last_round?: boolean;
  gathers?: boolean;
  maker?: string;
  figures?: number[];
  languages?: string[];
  lengths?: Length[];
}

export interface Choice {
  step: string;
  kind: string;
  at?: string;
  to?: string;
  path?: string[];
  side?: string;
  spin?: string;
  turned?: number;
  cost?: Record<string, number>;
  gain?: Record<string, number>;
  ropes_left?: Record<string, number>;
  airlift?: boolean;
  exposed?: string[];
  tolls?: Record<string, number>;
}

export interface Rehearsal {
  type: "rehearsal";
  id: string;
  board: Board;
  view: View;
  steps: PlayedStep[];
  choices: Choice[];
}

export interface Outlook {
  type: "outlook";
  id: string;
  moves: Choice[];
}

export interface Sight {
  type: "sight";
  id: string;
  ways: Choice[];
  opens: Record<string, Choice[]>;
}

export interface Lead {
  step: string;
  at: string;
  columns: number;
  move?: Choice;
}

export interface Leads {
  type: "leads";
  id: string;
  leads: Lead[];
}

export interface Standing {
  step_count: number;
  chances: number[];
  seat?: number;
  percents?: number[];
  swung?: number;
}

export interface Analysis {
  type: "analysis";
  id: string;
  standings: Standing[];
  turning_points: number[];
}

export interface Merit {
  kind: string;
  to?: string;
  seat?: number;
  items?: Record<string, number>;
}

export interface Advice {
  type: "advice";
  id: string;
  steps: PlayedStep[];
  choices?: Choice[];
  merits?: Merit[];
}

export interface Slip {
  step_count: number;
  turn: number;
  before: number;
  after: number;
  own_turn: number;
}

export interface Luck {
  draws: number;
  deal?: number;
}

export interface Debrief {
  type: "debrief";
  id: string;
  worst?: Slip;
  stand_ins?: string[];
  next_level?: string;
  missed?: string;
  board?: string;
  turns?: number;
  luck?: Luck;
  stars?: boolean[];
}

export interface Rung {
  level: string;
  won: number;
  lost: number;
}

export interface Ladder {
  type: "ladder";
  id: string;
  suggested: string;
  rungs: Rung[];
  board: string;
}

export interface Aim {
  kind: string;
  count?: number;
}

export interface Stage {
  rung: Rung;
  character: string;
  board: string;
  aims: Aim[];
  stars: boolean[];
}

export interface Voyage {
  type: "voyage";
  id: string;
  suggested: string;
  stages: Stage[];
}

export interface Idea {
  kind: string;
  seat?: number;
}

export interface Suggestion {
  idea: Idea;
  choices: Choice[];
  deeds: Idea[];
}

export interface Suggestions {
  type: "suggestions";
  id: string;
  suggestions: Suggestion[];
}

export interface Player {
  number: number;
  name: string;
  rating: number;
  games: number;
  provisional: boolean;
  level?: string;
  has_pin?: boolean;
  banned?: boolean;
}

export interface You {
  type: "you";
  id: string;
  player?: Player;
  claim?: string;
  denied?: boolean;
  barred?: boolean;
}

export interface Watching {
  type: "watching";
  id: string;
  table: string;
  chosen: number;
}

export interface Device {
  device: string;
  label?: string;
  seen?: string;
  this?: boolean;
}

export interface Devices {
  type: "devices";
  id: string;
  devices: Device[];
}

export interface Invitation {
  type: "invitation";
  id: string;
  invitation: string;
}

export interface Players {
  type: "players";
  id: string;
  players: Player[];
}

export interface Rated {
  time: string;
  rating: number;
}

export interface Rivalry {
  rival: Player;
  ahead: number;
  behind: number;
  tied: number;
}

export interface Profile {
  type: "profile";
  id: string;
  player: Player;
  ratings: Rated[];
  rivals: Rivalry[];
}

export interface Sitter {
  name: string;
  colour: number;
  player?: number;
  level?: string;
  place?: number;
  rating?: number;
  figure?: number;
}

export interface Entry {
  number: number;
  code: string;
  time: string;
  board: string;
  kind: string;
  seats: Sitter[];
  result?: Result;
  event?: string;
  event_name?: string;
}

export interface Games {
  type: "games";
  id: string;
  games: Entry[];
  more: boolean;
  months?: string[];
  boards?: string[];
}

export interface Visitor {
  address: string;
  connections: number;
  name?: string;
  table?: string;
}

export interface Claim {
  code: string;
  name: string;
  address: string;
}

export interface Usage {
  used: number;
  cap: number;
}

export interface Job {
  kind: "rename" | "merge" | "erase" | "ban" | "delete" | "rerate";
  stage: "tables" | "ratings" | "file";
  done?: number;
  total?: number;
  problem?: string;
}

export interface Overview {
  type: "overview";
  id: string;
  visitors: Visitor[];
  claims: Claim[];
  has_password: boolean;
  disk_bytes: number;
  free_bytes: number;
  tables: number;
  copied_steps: Usage;
  abandoned: Usage;
  jobs?: Job[];
  copy_problem?: string;
  barred?: number[];
}

export interface Claims {
  type: "claims";
  id: string;
  claims: Claim[];
}

export interface BoardFault {
  code: string;
  message: string;
  args: Record<string, any>;
  path?: string[];
  hexes?: string[];
}

export interface Bound {
  least: number;
  most: number;
}

export interface CheckedBoard {
  type: "checked_board";
  id: string;
  faults: BoardFault[];
  bounds: Record<string, Bound>;
  usual_setup_floes: number;
  file?: Uint8Array;
  key?: string;
  most_players?: number;
}

export interface TrialGame {
  rounds: number;
  ending: "won" | "drawn" | "stopped";
}

export interface Trial {
  type: "trial";
  id: string;
  games: TrialGame[];
  median_rounds: number;
  pace: "short" | "good" | "long" | "stuck";
}

export interface KeptBoard {
  key: string;
  title: string;
  name: string;
}

export interface KeptBoards {
  type: "kept_boards";
  id: string;
  boards: KeptBoard[];
}

export interface EventMade {
  type: "event_made";
  id: string;
  event: string;
}

export interface EventSummary {
  number: number;
  code: string;
  name: string;
  status: "open" | "playing" | "finished";
  entrants: number;
  time: string;
  idle_seconds: number;
  maker?: string;
}

export interface Events {
  type: "events";
  id: string;
  events: EventSummary[];
  more: boolean;
}

export interface Problem {
  puzzle: string;
  goal: string;
  grade: number;
  number?: number;
  table?: string;
  today?: boolean;
  solved?: boolean;
}

export interface Streak {
  days: number;
  best: number;
  today: boolean;
}

export interface Puzzles {
  type: "puzzles";
  id: string;
  problems: Problem[];
  streak?: Streak;
}

export interface Line {
  steps: PlayedStep[];
  choices: Choice[];
}

export interface Refutation {
  kind: string;
  game: Game;
  line?: Line;
  seat?: number;
  lacking?: Record<string, number>;
}

export interface Attempt {
  type: "attempt";
  id: string;
  problem: Problem;
  seat: number;
  board: Board;
  view: View;
  steps: PlayedStep[];
  choices: Choice[];
  status: string;
  refutation?: Refutation;
  solution?: Line;
  streak?: Streak;
  following?: string;
  daily?: boolean;
  helped?: boolean;
  idea?: string;
}

export interface Network {
  url: string;
  adapter: string;
}

export interface Reachability {
  type: "reachability";
  id: string;
  reached: boolean;
  system: "windows" | "macos" | "linux";
  port: number;
  listens_here_only: boolean;
  networks: Network[];
}

export interface BackupLink {
  type: "backup_link";
  id: string;
  link: string;
}

export interface Snapshot {
  type: "snapshot";
  seq: number;
  board: Board;
  view: View;
}

export interface News {
  kind: string;
  who?: Seat;
  seat?: number;
}

export interface Diff {
  type: "diff";
  seq: number;
  patch: Record<string, any>;
  steps: PlayedStep[];
  said?: ChatLine;
  news?: News[];
}

export interface Permit {
  intent: string;
  seat?: number;
  as_host?: boolean;
}

export interface Role {
  type: "role";
  seats: number[];
  owner: boolean;
  may?: Permit[];
  host?: boolean;
  notice?: string;
}

export interface Choices {
  type: "choices";
  revision: number;
  choices: Choice[];
}

export interface LobbyChanged {
  type: "lobby_changed";
}

export interface YouChanged {
  type: "you_changed";
}

export interface ServerChanged {
  type: "server_changed";
  name: string;
  offers: Offer[];
}

export interface ClaimsChanged {
  type: "claims_changed";
}

export interface Outfit {
  colour: number;
  figure: number;
}

export interface EntrantView {
  name: string;
  place: number;
  points?: number;
  wins?: number;
  opposition?: number;
  presence?: string;
  bot?: boolean;
  level?: string;
  player?: number;
  final_place?: number;
  outfit?: Outfit;
}

export interface RoundView {
  tables: string[];
  final?: boolean;
}

export interface PairingView {
  entrants: number[];
  over?: boolean;
  places?: number[];
  points?: number[];
  corrected?: boolean;
  spare?: number[];
  deleted?: boolean;
  outfits?: Outfit[];
}

export interface Tie {
  entrants: number[];
  through: number[];
  by_games?: boolean;
  by_lot?: boolean;
}

export interface EventView {
  code: string;
  name: string;
  status: "open" | "playing" | "finished";
  rounds: number;
  seats: number;
  options: Options;
  entrants: Record<string, EntrantView>;
  order: number[];
  played: RoundView[];
  pairings: Record<string, PairingView>;
  draft: number[][];
  final?: boolean;
  round_seconds?: number;
  start_at?: number;
  ends_at?: number;
  ended?: string;
  tie?: Tie;
  top?: number;
  unlisted?: number;
  unlisted_playing?: number;
}

export interface EventSnapshot {
  type: "event_snapshot";
  event: string;
  event_view?: EventView;
}

export interface EventDiff {
  type: "event_diff";
  event: string;
  patch: Record<string, any>;
}

export interface EventRole {
  type: "event_role";
  event: string;
  entrant?: number;
  table?: string;
  may?: string[];
}

export interface AddressChanged {
  type: "address_changed";
  url: string;
  named_url?: string;
}

export interface Moment {
  kind: string;
  seat: number;
  step_count: number;
  start: number;
  weight: number;
  path?: string[];
  rival?: number;
  count?: number;
  goal?: string;
  way?: PlayedStep[];
}

export interface Stakes {
  goal: string;
  seat: number;
  step_count: number;
  way?: PlayedStep[];
}

export interface Award {
  kind: string;
  count?: number;
  most?: boolean;
}

export interface Commentary {
  type: "commentary";
  table: string;
  step_count: number;
  kept: number;
  moments: Moment[];
  stakes?: Stakes;
  leader?: number;
  best?: number[];
  journeys?: string[][];
  awards?: Award[];
  over?: boolean;
}

export interface Reaction {
  type: "reaction";
  table: string;
  kind: string;
  seat?: number;
}

export interface Scene {
  players: string[];
  position: Record<string, any>;
  steps?: string[];
  rules?: number;
  board?: string;
}
