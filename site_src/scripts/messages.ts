// Written by tools/message_types.py from the engine's own types. Change those, then run it.
// biome-ignore-all format: generated

export type Side = 1 | 2;

export type Refusal = "game_over" | "point_taken" | "must_place" | "none_in_hand" | "no_piece_there" | "not_your_piece" | "piece_blocked" | "not_next_to" | "shuttle" | "must_capture" | "no_mill" | "nothing_to_take" | "own_piece" | "safe_in_mill" | "not_your_pit" | "empty_pit" | "must_feed" | "grand_slam" | "endless_relay" | "nothing_to_count";

export type Prompt = "place" | "pick" | "pick_to_fly" | "slide" | "fly" | "take" | "sow" | "feed";

export type ProblemCode = "unknown_rules" | "unknown_opponent" | "unknown_side" | "no_ladder_here" | "bad_position" | "malformed_move" | "illegal_move" | "too_many_moves" | "damaged_save" | "newer_save" | "game_gone" | "moved_on" | "file_too_big" | "not_a_backup" | "damaged_backup" | "newer_backup";

export type GameEvent = Placed | Slid | Mill | Lifted | Sowed | Captured | Slam | Swept | Ended;

export type PlayRequest = OpenMatch | ChangeMatch | LookAtMatch | AskProgress | Backup | Restore;

export type Goal = "move" | "capture" | "win" | "guard" | "mill" | "open_mill" | "threaten_two" | "cross" | "land" | "run" | "lap" | "slam";

export type MissCode = "game_ended" | "they_took" | "they_stopped_it" | "they_can_move" | "wrong_victim" | "took_no_win" | "left_the_pair" | "only_two" | "line_shared" | "alone" | "mill_still_shut" | "one_threat" | "own_row" | "too_near" | "too_far" | "wrong_count" | "slam" | "one_pit" | "no_lap" | "row_not_emptied" | "too_few_seeds";

export type ClassroomRequest = AskAboutPlayer | EnterCode | OpenLadder;

export type LearnRequest = WorkOnExercise | AskLearned;

export type TravelRequest = ReadFile | WriteFile | DropEarlierCopies | CheckDraft;

export interface Placed {
  kind: "placed";
  side: Side;
  point: string;
}

export interface Slid {
  kind: "slid" | "flew";
  side: Side;
  origin: string;
  point: string;
}

export interface Mill {
  kind: "mill";
  side: Side;
  points: Array<string>;
}

export interface Lifted {
  kind: "lifted" | "relayed";
  side: Side;
  point: string;
  count: number;
}

export interface Sowed {
  kind: "sowed" | "skipped";
  point: string;
}

export interface Captured {
  kind: "captured" | "gathered";
  side: Side;
  point: string;
  count: number;
}

export interface Slam {
  kind: "slam" | "slam_taken";
  points: Array<string>;
}

export interface Swept {
  kind: "swept";
  side: Side;
  point: string;
  count: number;
}

export interface Ended {
  kind: "ended";
  winner: Side | null;
  reason: string;
}

export interface Setup {
  opponent: string;
  rules: string;
  side: string;
  position: string;
  moves: string;
  climbing: boolean;
}

export interface Identity {
  id: string;
  seed: number;
  link: string;
}

export interface OpenMatch {
  op: "open" | "start";
  page: string;
  match: string | null;
  setup: Setup | null;
  identity: Identity;
  first_move: string | null;
}

export interface ChangeMatch {
  op: "play" | "answer" | "undo" | "hint" | "check";
  match: string;
  revision: number;
  move: string;
}

export interface LookAtMatch {
  op: "look" | "review" | "look_back";
  match: string;
}

export interface AskProgress {
  op: "progress";
  page: string;
}

export interface Backup {
  op: "backup";
}

export interface Restore {
  op: "restore";
  data: string;
}

export interface AskAboutPlayer {
  op: "code" | "summary";
}

export interface EnterCode {
  op: "enter_code";
  text: string;
}

export interface OpenLadder {
  op: "open_ladder";
  rungs: number;
}

export interface Exercise {
  lesson: string | null;
  rules: string;
  position: string;
  goals: Array<Goal>;
  target: string | null;
}

export interface WorkOnExercise {
  op: "pose" | "attempt" | "clue";
  exercise: Exercise;
  moves: Array<string>;
  move: string;
}

export interface AskLearned {
  op: "learned";
  rules: string;
}

export interface ReadFile {
  op: "read_file";
  data: string;
  rules: string;
  game: number | null;
}

export interface WriteFile {
  op: "write_file";
  match: string;
  names: Array<string>;
  date: string;
}

export interface DropEarlierCopies {
  op: "drop_earlier_copies";
  match: string;
}

export interface Draft {
  cells: Record<string, number>;
  spare: Array<number>;
  turn: Side;
}

export interface CheckDraft {
  op: "check_draft";
  rules: string;
  draft: Draft;
}

export interface Write {
  key: string;
  text: string | null;
}

export interface Notice {
  code: ProblemCode;
  text: string;
  reason: string;
  number: number;
}

export interface Effects {
  writes?: Array<Write>;
  notices?: Array<Notice>;
}

export interface Scene {
  position: string;
  turn: Side;
  cells: Record<string, number>;
  hands: Array<number>;
  scores: Array<number>;
  events: Array<GameEvent>;
}

export interface Stage {
  prompt: Prompt;
  moves: Record<string, string>;
  leads: Record<string, string>;
  refusals: Record<string, Refusal>;
  targets: Array<string>;
  held: string | null;
  scene: Scene | null;
}

export interface Preview {
  path: Array<string>;
  skips: boolean;
  captured: Array<string>;
  taken: number;
  given: number;
  slam: boolean;
  goes_on: boolean;
  refusal: Refusal | null;
}

export interface Taps {
  stages: Record<string, Stage>;
  previews: Record<string, Preview>;
  drags: boolean;
}

export interface SideRecap {
  placements: number;
  moves: number;
  mills: number;
  captures: number;
  largest_capture: number;
  longest_without_mill: number;
}

export interface Recap {
  sides: Array<SideRecap>;
  longest_without_mill: number;
}

export interface Ending {
  winner: Side | null;
  reason: string;
  recap: Recap;
  next_opponent: string | null;
}

export interface MatchView {
  id: string;
  revision: number;
  link: string;
  origin: "casual" | "ladder" | "practice";
  opponent: string;
  side: Side;
  rules: string;
  start: string | null;
  moves: Array<string>;
  scene: Scene;
  taps: Taps | null;
  computer_to_move: boolean;
  can_undo: boolean;
  can_hint: boolean;
  hints_left: number;
  draw_in: number | null;
  ending: Ending | null;
}

export interface Why {
  code: "wins" | "only_move" | "mill_and_stop" | "mill" | "blocks" | "two_mills" | "opens_mill" | "lines_up" | "captures" | "saves" | "feeds" | "big_pit" | "aims" | "safe" | "strongest";
  count: number;
  shapes: Array<Array<string>>;
}

export interface Hint {
  origin: string | null;
  point: string;
  victim: string | null;
  why?: Why;
}

export interface Danger {
  scene: Scene;
  count: number;
  reply: Hint | null;
  shapes: Array<Array<string>>;
}

export interface Stretch {
  leader: Side | null;
  first: number;
  last: number;
}

export interface Praise {
  side: Side;
  code: "mills" | "haul" | "blocks" | "agreed" | "played" | "looked";
  count: number;
}

export interface Moment {
  kind: "best" | "missed" | "turned";
  number: number;
  side: Side;
  scene: Scene;
  played: Hint;
  better: Hint | null;
}

export interface LookBack {
  start: string;
  heights: Array<number>;
  stretches: Array<Stretch>;
  praise: Array<Praise>;
  moments: Array<Moment>;
}

export interface Tally {
  win: number;
  loss: number;
  draw: number;
}

export interface Unfinished {
  id: string;
  rules: string;
  opponent: string;
  practice: boolean;
  turns: number;
}

export interface Progress {
  unlocked: number;
  stars: Array<string>;
  records: Record<string, Tally>;
  records_by_rules: Record<string, Record<string, Tally>>;
  unfinished: Array<Unfinished>;
}

export interface Answer {
  view?: MatchView;
  hint?: Hint;
  danger?: Danger;
  look_back?: LookBack;
  scenes?: Array<Scene>;
  progress?: Progress;
  file?: string;
  restored?: number;
}

export interface Opening {
  scene: Scene;
  taps: Taps | null;
  after: Record<string, Scene>;
}

export interface Miss {
  code: MissCode;
  number: number;
  reply: string | null;
}

export interface ExerciseView {
  moves: Array<string>;
  turn: number;
  scene: Scene;
  taps: Taps | null;
}

export interface Learned {
  lessons: Array<string>;
  puzzles: Array<string>;
  opponent: string;
}

export interface LearnAnswer {
  shown?: Array<Scene>;
  miss?: Miss;
  view?: ExerciseView;
  hint?: Hint;
  learned?: Learned;
}

export interface CodeFault {
  cause: "unknown_sign" | "too_short" | "too_long" | "mistyped";
  sign: string;
}

export interface GameSummary {
  lessons: number;
  puzzles: number;
  finished: number;
  won: number;
}

export interface Summary {
  stars: number;
  games: Record<string, GameSummary>;
  code: string | null;
}

export interface ClassroomAnswer {
  code?: string | null;
  added?: number;
  fault?: CodeFault;
  summary?: Summary;
}

export interface Fault {
  code: "too_big" | "too_deep" | "too_long" | "not_text" | "no_game" | "unclosed" | "bad_tag" | "unknown_rules" | "bad_position" | "malformed_move" | "illegal_move";
  line: number;
  number: number;
  text: string;
  reason: string;
}

export interface Heading {
  players: Array<string>;
  occasion: string;
}

export interface OpenedGame {
  heading: Heading;
  page: string;
  rules: string;
  rules_named: boolean;
  start: string | null;
  moves: Array<string>;
  scenes: Array<Scene>;
  comments: Array<string>;
  ending: string | null;
  winner: Side | null;
  result: string;
  left_out: number;
}

export interface GameFile {
  name: string;
  text: string;
}

export interface Flaw {
  code: "too_many" | "too_few" | "seed_count" | "full_board" | "stuck" | "already_won";
  side: Side;
  count: number;
  limit: number;
}

export interface Verdict {
  position: string;
  flaw: Flaw | null;
}

export interface TravelAnswer {
  fault?: Fault;
  headings?: Array<Heading>;
  opened?: OpenedGame;
  game_file?: GameFile;
  verdict?: Verdict;
}
