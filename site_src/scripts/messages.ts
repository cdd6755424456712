// Written by tools/message_types.py from the engine's own types. Change those, then run it.
// biome-ignore-all format: generated

export interface Operations {
  look_at_class: { request: LookAtClass; reply: ClassView };
  add_to_class: { request: AddToClass; reply: AddedToClass | "no_name" | "name_taken" | "gone" | "too_many_pupils" | "not_a_list" };
  add_class_task: { request: AddClassTask; reply: AddedClassTask | TaskFault };
  remove_class_task: { request: RemoveClassTask; reply: "no_name" | "name_taken" | "gone" | "too_many_pupils" | "not_a_list" | null };
  name_class: { request: ClassName; reply: "no_name" | "name_taken" | "gone" | "too_many_pupils" | "not_a_list" | null };
  erase_class: { request: AboutClass; reply: "no_name" | "name_taken" | "gone" | "too_many_pupils" | "not_a_list" | null };
  rename_pupil: { request: RenamePupil; reply: "no_name" | "name_taken" | "gone" | "too_many_pupils" | "not_a_list" | null };
  merge_pupils: { request: MergePupils; reply: "no_name" | "name_taken" | "gone" | "too_many_pupils" | "not_a_list" | null };
  forget_spellings: { request: AboutPupil; reply: "no_name" | "name_taken" | "gone" | "too_many_pupils" | "not_a_list" | null };
  remove_pupil: { request: AboutPupil; reply: "no_name" | "name_taken" | "gone" | "too_many_pupils" | "not_a_list" | null };
  undo_class_change: { request: UndoClassChange; reply: null };
  export_class: { request: ExportClass; reply: Array<Array<string>> };
  decode_class_file: { request: DecodeClassFile; reply: string | null };
  check_move: { request: Move; reply: CheckedMove };
  look_back: { request: AboutMatch; reply: LookBack };
  try_better: { request: TryBetter; reply: Tried };
  own_puzzles: { request: AskOwnPuzzles; reply: Array<Challenge> };
  check_draft: { request: CheckDraft; reply: CheckedDraft };
  read_file: { request: ReadFile; reply: OpenedGame | ListOfGames | FaultyFile };
  write_file: { request: WriteTree; reply: GameFile };
  pose: { request: WorkOnExercise; reply: ExerciseView };
  attempt: { request: TryExercise; reply: Attempted };
  clue: { request: WorkOnExercise; reply: Clue };
  learned: { request: OnTrail; reply: Learned };
  ping: { request: Nothing; reply: Nothing };
  open_page: { request: OpenPage; reply: Opened };
  start: { request: Start; reply: Opened };
  play_again: { request: Rematch; reply: Opened };
  play_next: { request: Rematch; reply: Opened };
  fork: { request: Fork; reply: Opened };
  resume: { request: Resume; reply: Opened };
  discard: { request: ById; reply: Nothing };
  seat: { request: Seat; reply: MatchView };
  share: { request: Share; reply: Shared };
  look: { request: AboutMatch; reply: MatchView };
  play: { request: Move; reply: MatchView };
  answer: { request: AboutMatch; reply: MatchView };
  undo: { request: AboutMatch; reply: MatchView };
  hint: { request: Move; reply: Hinted };
  list_matches: { request: AboutGame; reply: Array<ListedMatch> };
  look_at_ladder: { request: AboutGame; reply: LadderView };
  tallies: { request: AboutGame; reply: Record<string, Record<string, Tally>> };
  code: { request: Nothing; reply: OwnCode };
  enter_code: { request: EnterCode; reply: GoodCode | FaultyCode };
  summary: { request: Nothing; reply: Summary };
  open_ladder: { request: OpenLadder; reply: Nothing };
  backup: { request: Backup; reply: string };
  restore: { request: Restore; reply: Restored };
  study_match: { request: StudyMatch; reply: StudyView };
  study_line: { request: AboutLine; reply: StudyView };
  open_study: { request: AtNode; reply: StudyView };
  follow_study: { request: FollowStudy; reply: StudyView };
  try_move: { request: TryMove; reply: StudyView };
  set_comment: { request: SetComment; reply: StudyView };
  remove_variation: { request: AtNode; reply: StudyView };
  study_position: { request: AboutLine; reply: StudiedPosition };
  study_link: { request: AboutLine; reply: Record<string, string> };
  study_permission: { request: AboutStudiedGame; reply: Permission };
  study_outlook: { request: AskOutlook; reply: AnsweredOutlook };
  study_graph: { request: AboutStudiedGame; reply: AnsweredGraph };
  look_at_task: { request: AboutTask; reply: GoodTask | FaultyTask };
}

export type Side = 1 | 2;

export type Refusal = "game_over" | "point_taken" | "must_place" | "none_in_hand" | "no_piece_there" | "not_your_piece" | "piece_blocked" | "not_next_to" | "shuttle" | "must_capture" | "no_mill" | "no_capturing" | "nothing_to_take" | "own_piece" | "safe_in_mill" | "not_your_pit" | "empty_pit" | "must_feed" | "grand_slam" | "endless_relay" | "nothing_to_count";

export type Prompt = "place" | "pick" | "pick_to_fly" | "slide" | "fly" | "take" | "sow" | "feed";

export type ProblemCode = "unknown_rules" | "unknown_opponent" | "unknown_side" | "unknown_by" | "unknown_from" | "bad_id" | "changed_link" | "bad_position" | "malformed_move" | "illegal_move" | "too_many_moves" | "damaged_save" | "newer_save" | "game_gone" | "moved_on" | "still_playing" | "now_practice" | "file_too_big" | "no_room" | "not_a_backup" | "damaged_backup" | "newer_backup";

export type GameEvent = Placed | Slid | Mill | Lifted | Sowed | Captured | Slam | Swept | Ended;

export type Goal = "move" | "capture" | "win" | "guard" | "survive" | "trade" | "room" | "mill" | "open_mill" | "threaten_two" | "cross" | "land" | "run" | "lap" | "slam" | "relay" | "four";

export type MissCode = "game_ended" | "they_took" | "they_stopped_it" | "they_can_move" | "wrong_victim" | "took_no_win" | "left_the_pair" | "only_two" | "line_shared" | "alone" | "mill_still_shut" | "one_threat" | "own_row" | "too_near" | "too_far" | "wrong_count" | "slam" | "one_pit" | "no_lap" | "row_not_emptied" | "too_few_seeds" | "they_won" | "shut_in" | "more_to_win" | "little_room" | "no_relay" | "no_four" | "gave_four";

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

export interface Write {
  key: string;
  text: string | null;
}

export interface RungView {
  opponent: string;
  star: boolean;
  locked: boolean;
}

export interface LadderView {
  rungs: Array<RungView>;
  furthest: string;
  short_games: Array<string>;
}

export interface Forecast {
  resumes: Record<string, string>;
  opponents: Record<string, string>;
  ladder: LadderView;
}

export interface Notice {
  code: ProblemCode;
  text: string;
  reason: string;
  number: number;
}

export interface Effects {
  writes: Array<Write>;
  forecasts: Record<string, Forecast>;
  notices: Array<Notice>;
}

export interface Fresh {
  id: string;
  seed: number;
}

export interface FromPage {
  game_name: string;
  link: Record<string, string>;
  fresh: Fresh;
  first_move: string | null;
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

export interface Opening {
  scene: Scene;
  taps: Taps | null;
  after: Record<string, Scene>;
}

export interface LookAtClass {
  class_id: string | null;
  task: string | null;
}

export interface ClassName {
  id: string;
  name: string;
}

export interface ListedTask {
  fragment: string;
  title: string;
}

export interface GridColumn {
  kind: "thing" | "extra" | "task" | "lesson" | "set" | "star";
  name: string;
  most: number;
  total: number;
  asked_before?: string;
}

export interface GridRow {
  name: string;
  spellings: Array<string>;
  code: string | null;
  cells: Array<number | null>;
  done: number;
  state: "no_code" | "old_code" | "not_started" | "started" | "finished";
}

export interface HardestThing {
  award: string;
  missing: number;
  among: number;
}

export interface ClassGrid {
  columns: Array<GridColumn>;
  rows: Array<GridRow>;
  things: number;
  finished: number;
  hardest: HardestThing | null;
}

export interface ClassView {
  classes: Array<ClassName>;
  shown: ClassName | null;
  tasks: Array<ListedTask>;
  task: string;
  grid: ClassGrid;
  unreadable: number;
}

export interface Row {
  cells: Array<string>;
  delimiter: string;
}

export interface AddToClass {
  class_id: string | null;
  fresh: ClassName;
  rows: Array<Row>;
  is_file: boolean;
  task: string | null;
}

export interface RespeltName {
  written: string;
  name: string;
}

export interface RepeatedName {
  name: string;
  lines: number;
}

export interface CodeFault {
  cause: "unknown_sign" | "too_short" | "too_long" | "miscounted" | "mistyped" | "newer";
  sign: string;
}

export interface UnusedCode {
  name: string;
  code: string;
  fault: CodeFault | null;
}

export interface TaskFault {
  cause: "empty" | "unknown_thing" | "too_many";
  thing: string;
}

export interface AddingReport {
  enrolled: number;
  known: Array<string>;
  respelt: Array<RespeltName>;
  repeated: Array<RepeatedName>;
  unused: Array<UnusedCode>;
  left_out: Array<string>;
  tasks: number;
  task_faults: Array<TaskFault>;
}

export interface AddedToClass {
  class_id: string;
  task: string | null;
  report: AddingReport;
}

export interface AddClassTask {
  class_id: string | null;
  fresh: ClassName;
  link: string;
}

export interface AddedClassTask {
  class_id: string;
  task: string;
  is_new: boolean;
  played_already: number;
}

export interface RemoveClassTask {
  class_id: string | null;
  task: string;
}

export interface AboutClass {
  class_id: string | null;
}

export interface RenamePupil {
  class_id: string | null;
  pupil: string;
  name: string;
}

export interface MergePupils {
  class_id: string | null;
  pupil: string;
  into: string;
}

export interface AboutPupil {
  class_id: string | null;
  pupil: string;
}

export interface UndoClassChange {
  earlier: Array<Write>;
}

export interface SheetHeadings {
  name: string;
  code: string;
  group: string;
  spellings: string;
  counted: Record<string, string>;
  tasks: Record<string, string>;
}

export interface ExportClass {
  class_id: string | null;
  headings: SheetHeadings;
}

export interface DecodeClassFile {
  data: string;
}

export interface MatchRef {
  kind: "match";
  id: string;
  revision: number;
  unstored: string | null;
}

export interface Move {
  match: MatchRef;
  move: string;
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

export interface CheckedMove {
  danger: Danger | null;
}

export interface AboutMatch {
  match: MatchRef;
}

export interface Praise {
  side: Side;
  code: "mills" | "haul" | "blocks" | "agreed" | "played" | "looked";
  count: number;
}

export interface Retry {
  id: string;
  rules: string;
  start: string;
  moves: Array<string>;
  played: string;
  better: string;
}

export interface Challenge {
  retry: Retry;
  scene: Scene;
  taps: Taps | null;
  played: Hint;
  better: Hint;
}

export interface Moment {
  kind: "best" | "missed" | "turned";
  number: number;
  side: Side;
  scene: Scene;
  played: Hint;
  is_gradual: boolean;
  let_slip: "win" | "draw" | null;
  challenge: Challenge | null;
}

export interface LookBack {
  praise: Array<Praise>;
  loser: Side | null;
  lesson: "lost_from_start" | "no_slide" | null;
  moments: Array<Moment>;
}

export interface TryBetter {
  retry: Retry;
  move: string;
  was_shown: boolean;
}

export interface Setback {
  code: "no_slide" | "loses" | "missed_win" | "gives" | "missed_capture" | "less_room" | "weaker";
  count: number;
  scenes: Array<Scene>;
  shapes: Array<Array<string>>;
}

export interface Tried {
  scene: Scene;
  good: Hint | null;
  setback: Setback;
}

export interface AskOwnPuzzles {
  game_name: string;
}

export interface Draft {
  cells: Record<string, number>;
  spare: Array<number>;
  turn: Side;
}

export interface CheckDraft {
  rules: string;
  draft: Draft;
}

export interface Flaw {
  code: "too_many" | "too_few" | "has_mill" | "seed_count" | "full_board" | "stuck" | "already_won";
  side: Side;
  count: number;
  limit: number;
}

export interface Line {
  rules: string;
  start: string | null;
  moves: Array<string>;
}

export interface CheckedDraft {
  position: string;
  flaw: Flaw | null;
  line: Line;
  link: Record<string, string>;
}

export interface ReadFile {
  data: string;
  rules: string;
  game: number | null;
}

export interface FileTag {
  name: string;
  value: string;
}

export interface Heading {
  players: Array<string>;
  occasion: string;
  tags: Array<FileTag>;
  result: string;
  result_after: number;
}

export interface TreeNode {
  parent: number;
  move: string;
  comment: string;
}

export interface TreeData {
  rules: string;
  start: string | null;
  nodes: Array<TreeNode>;
}

export interface FileWarning {
  code: "unread" | "bad_variation" | "half_a_move" | "wrong_count" | "wrong_landing" | "comments_cut" | "nearest_rules";
  line: number;
  number: number;
  text: string;
  reason: string;
}

export interface OpenedGame {
  rules: string;
  start: string | null;
  moves: Array<string>;
  kind: "game";
  heading: Heading;
  tree: TreeData;
  warnings: Array<FileWarning>;
  more_warnings: number;
  friends_link: string;
  game_name: string;
  link: Record<string, string>;
  rules_named: boolean;
  scene: Scene;
  ending: string | null;
  winner: Side | null;
  left_out: number;
}

export interface ListOfGames {
  kind: "list";
  headings: Array<Heading>;
}

export interface Fault {
  code: "too_big" | "too_deep" | "too_long" | "too_many_variations" | "not_text" | "no_game" | "gave_up" | "unclosed" | "bad_tag" | "unknown_rules" | "bad_position" | "malformed_move" | "illegal_move";
  line: number;
  number: number;
  text: string;
  reason: string;
}

export interface FaultyFile {
  kind: "faulty";
  fault: Fault;
}

export interface WriteTree {
  tree: TreeData;
  played: number | null;
  heading: Heading | null;
  names: Array<string>;
  date: string;
}

export interface GameFile {
  name: string;
  text: string;
}

export interface Exercise {
  lesson: string | null;
  rules: string;
  position: string;
  goals: Array<Goal>;
  target: string | null;
}

export interface WorkOnExercise {
  exercise: Exercise;
  moves: Array<string>;
  move: string;
}

export interface ExerciseView {
  moves: Array<string>;
  turn: number;
  scene: Scene;
  taps: Taps | null;
}

export interface TryExercise {
  exercise: Exercise;
  moves: Array<string>;
  move: string;
  helped: boolean;
}

export interface Miss {
  code: MissCode;
  number: number;
  reply: string | null;
}

export interface Attempted {
  shown: Array<Scene>;
  miss: Miss | null;
  view: ExerciseView;
}

export interface Clue {
  hint: Hint | null;
}

export interface Stop {
  address: string;
  kind: "lesson" | "set" | "rung" | "rules";
  name: string;
}

export interface Trail {
  game_name: string;
  stops: Array<Stop>;
  detours: Array<Array<Stop>>;
  basics: Array<string>;
  sets: Record<string, Record<string, string>>;
  levels: Record<string, Record<string, string>>;
}

export interface OnTrail {
  trail: Trail;
  last: string | null;
  at: string;
}

export interface GameLink {
  opponent: string;
  link: string;
  locked: boolean;
}

export interface Standing {
  done: Array<string>;
  puzzles: Array<string>;
  next: string | null;
  begun: boolean;
  resume: string | null;
  certificate: boolean;
  games: Record<string, GameLink>;
  opens: Record<string, string>;
}

export interface Learned {
  standing: Standing;
  after: string;
}

export type Nothing = Record<string, never>;

export interface LadderRef {
  kind: "ladder";
  rules: string;
  side: Side;
}

export interface OpenPage {
  game_name: string;
  link: Record<string, string>;
  fresh: Fresh;
  first_move: string | null;
  shown: MatchRef | LadderRef | null;
  usual_rules: string;
}

export interface Choices {
  opponent: string;
  rules: string;
  side: Side;
  practice: boolean;
  pictures?: Array<string>;
}

export interface SideRecap {
  placements: number;
  moves: number;
  mills: number;
  at_start: number;
  taken: number;
  taken_in_passing: number;
  kept: number;
  captures: number;
  largest_capture: number;
  longest_without_mill: number;
  blocks?: number;
}

export interface Recap {
  sides: Array<SideRecap>;
  longest_without_mill: number;
}

export interface Ending {
  winner: Side | null;
  reason: string;
  won: boolean;
  star: boolean;
  tops_ladder: boolean;
  recap: Recap;
  next_opponent: string | null;
  onward: "send" | "course" | "task" | "next" | "again";
}

export interface MatchView {
  rules: string;
  start: string | null;
  moves: Array<string>;
  kind: "match";
  ref: MatchRef;
  opponent: string;
  side: Side;
  practice: boolean;
  earns_award: boolean;
  is_kept: boolean;
  choices: Choices;
  scene: Scene;
  taps: Taps | null;
  computer_to_move: boolean;
  can_send: boolean;
  friend_to_move: boolean;
  can_face: boolean;
  pictures: Array<string> | null;
  can_undo: boolean;
  undo_needs: Side | null;
  can_hint: boolean;
  hints_left: number;
  draw_in: number | null;
  remark: "greeting" | "captured" | "winning" | "losing" | null;
  ending: Ending | null;
  carry: Record<string, string>;
}

export interface LadderScreen {
  kind: "ladder";
  ref: LadderRef;
  ladder: LadderView;
}

export interface Opened {
  screen: MatchView | LadderScreen;
  keeps_link: boolean;
}

export interface Start {
  game_name: string;
  link: Record<string, string>;
  fresh: Fresh;
  first_move: string | null;
  choices: Choices;
}

export interface Rematch {
  game_name: string;
  link: Record<string, string>;
  fresh: Fresh;
  first_move: string | null;
  match: MatchRef;
}

export interface Fork {
  game_name: string;
  link: Record<string, string>;
  fresh: Fresh;
  first_move: string | null;
  line: Line;
  opponent: string;
  source: string | null;
}

export interface Resume {
  game_name: string;
  link: Record<string, string>;
  fresh: Fresh;
  first_move: string | null;
  id: string;
}

export interface ById {
  id: string;
}

export interface Seat {
  match: MatchRef;
  side: Side;
  pictures: Array<string> | null;
}

export interface Share {
  match: MatchRef;
  sent: boolean;
}

export interface Shared {
  link: Record<string, string>;
  view: MatchView;
}

export interface Hinted {
  view: MatchView;
  hint: Hint | null;
}

export interface AboutGame {
  game_name: string;
}

export interface ListedMatch {
  id: string;
  rules: string;
  opponent: string;
  practice: boolean;
  by_link: boolean;
  turns: number;
}

export interface Tally {
  win: number;
  loss: number;
  draw: number;
}

export interface OwnCode {
  code: string | null;
}

export interface EnterCode {
  text: string;
}

export interface GoodCode {
  code: string | null;
  kind: "good";
  added: Record<string, number>;
}

export interface FaultyCode {
  kind: "faulty";
  fault: CodeFault;
}

export interface GameSummary {
  stars: number;
  lessons: number;
  puzzles: number;
  finished: number;
  won: number;
}

export interface Summary {
  games: Record<string, GameSummary>;
  code: string | null;
}

export interface OpenLadder {
  game_name: string;
  rungs: number;
}

export interface StudySource {
  id: string;
  opponent: string;
  side: Side;
  pictures: Array<string> | null;
}

export interface Card {
  version: number;
  id: string;
  usedAt: number;
  heading?: Heading;
  source?: StudySource;
  forks: Array<string>;
  link?: string;
  played: number;
  isChanged: boolean;
  node: number;
  near: Side;
}

export interface StudyData {
  tree: TreeData;
  played: number | null;
}

export interface KeptStudy {
  game_name: string;
  card: Card;
  study: StudyData;
}

export interface Backup {
  picture: string | null;
  studies: Array<KeptStudy>;
}

export interface Restore {
  data: string;
  free: number;
  per_key: number;
  studies: Array<KeptStudy>;
}

export interface Restored {
  picture: string | null;
  stars: number;
  lessons: number;
  puzzles: number;
  games: number;
  results: number;
  studies: number;
  total: number;
  to_store: Array<KeptStudy>;
}

export interface StudyMatch {
  match: MatchRef;
  ply: number | null;
  earlier: StudyData | null;
  is_own: boolean;
  heading?: Heading;
}

export interface NodeView {
  number: number;
  side: Side;
  next: number;
  home: number;
}

export interface ListingItem {
  kind: "move" | "open" | "close";
  node: number;
}

export interface LimitMet {
  limit: "too_many_moves" | "too_long" | "too_deep" | "too_many_words";
  number: number;
}

export interface StudyView {
  study: StudyData;
  node: number;
  nodes: Array<NodeView>;
  listing: Array<ListingItem>;
  game_nodes: Array<number>;
  refused: LimitMet | null;
}

export interface AboutLine {
  line: Line;
}

export interface AtNode {
  study: StudyData;
  node: number;
}

export interface FollowStudy {
  study: StudyData;
  moves: Array<string>;
}

export interface TryMove {
  study: StudyData;
  node: number;
  move: string;
}

export interface SetComment {
  study: StudyData;
  node: number;
  text: string;
}

export interface StudiedPosition {
  scene: Scene;
  taps: Taps | null;
}

export interface AboutStudiedGame {
  game: Line;
  on_table: MatchRef | null;
}

export interface Permission {
  is_barred: boolean;
}

export interface AskOutlook {
  game: Line;
  on_table: MatchRef | null;
  moves: Array<string>;
  effort: number;
}

export interface TableResult {
  winner: Side | null;
  moves: number | null;
}

export interface Outlook {
  leader: Side | null;
  lead: number;
  is_forced: boolean;
  settled: TableResult | null;
  depth: number;
  best_line: Array<string>;
  best_move: Hint;
  is_deepest: boolean;
}

export interface AnsweredOutlook {
  is_barred: boolean;
  outlook: Outlook | null;
}

export interface Stretch {
  leader: Side | null;
  first: number;
  last: number;
}

export interface Mistake {
  number: number;
  side: Side;
  move: string;
  better: string;
  loss: number;
  grade: "slip" | "mistake" | "blunder";
}

export interface GameGraph {
  heights: Array<number>;
  stretches: Array<Stretch>;
  mistakes: Array<Mistake>;
  tick: number;
  tick_height: number;
}

export interface AnsweredGraph {
  graph: GameGraph | null;
}

export interface AboutTask {
  fragment: string;
}

export interface Task {
  title: string;
  items: Array<string>;
  extra: string | null;
}

export interface GoodTask {
  done: Array<string>;
  next: string | null;
  finished: boolean;
  kind: "good";
  task: Task;
}

export interface FaultyTask {
  kind: "faulty";
  fault: TaskFault;
}
