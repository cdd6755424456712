/**
 * A board with its seats and status line. It turns taps into moves by looking them up in the
 * engine's tap table, and serves any controller: a match, a lesson, a puzzle or a review.
 */

import type { Board } from "../board/board";
import { listenForInput } from "../board/input";
import { MillBoard } from "../board/mill-board";
import { Pace } from "../board/pace";
import { offerSkip } from "../board/skip-button";
import { sound } from "../board/sounds";
import { SowingBoard } from "../board/sowing-board";
import type { GameEvent, Hint, Scene, Side, Stage, Taps } from "../messages";
import type { Engine } from "../runtime/engine";
import { find } from "../ui/dom";
import { ignoreStrayTaps } from "../ui/double-tap";
import { Signal } from "../ui/signal";
import type { Signs } from "../ui/signs";
import { type Noun, nounOf, type Seating } from "../words/names";
import { promptWords, refusalWords } from "../words/prompts";
import { t } from "../words/translate";
import { countingWords } from "../words/turns";
import { CountingHelper, type HelperMode } from "./counting";
import { showEngineStatus } from "./engine-status";
import { HintLight } from "./hint-light";
import { Seats } from "./seats";
import { Status } from "./status";

export type TableState = "loading" | "ready" | "busy" | "over";

export interface TableOptions {
  engine: Engine;
  /** Shown as text where a frame's sandbox forbids the engine. */
  address: string;
  onMove(move: string): void;
  /** Hears of each stage of entering a move. */
  onStage?(stage: Stage): void;
  /** Draws a hint's arrow, unless the controller keeps arrows of its own. */
  onHint?(signs: Signs): void;
}

export class Table {
  readonly board: Board;
  readonly status: Status;
  readonly noun: Noun;
  state: TableState = "loading";
  /** Whether each seed waits to be called for, as on a whiteboard. */
  stepped = false;
  /** Whether every seed is numbered as it falls, as in a lesson. */
  counting = false;
  /** How the child's guess went, for the controller to say once the seeds have been counted. */
  verdict: string | undefined;
  helperMode: HelperMode = "off";
  performing = false;
  /** Takes the moves in the controller's place, while the table is lent. */
  onLentMove: ((move: string) => void) | undefined;
  seating: Seating | undefined;
  /** The last whole turn's scene. */
  scene: Scene | undefined;
  /** These events are about to be acted out: a turn, or what is new of a half-made one. */
  readonly acting = new Signal<GameEvent[]>();
  /** The board now shows this scene. */
  readonly painted = new Signal<Scene>();
  /** A whole turn's scene was put up, whether or not it was acted out first. */
  readonly drawn = new Signal<Scene>();
  readonly seated = new Signal<Seating>();
  /** Words for a screen reader alone, about something that the eye can see. */
  readonly telling = new Signal<string>();
  /** A stage of entering a move has begun. */
  readonly entering = new Signal<Stage>();
  /** A move is wanted, and a tap on this point, or on none, did not help to make one. */
  readonly missed = new Signal<string | undefined>();
  readonly stateChanged = new Signal<TableState>();

  private readonly seats: Seats;
  readonly hint: HintLight;
  private readonly helper: CountingHelper | undefined;
  private offered: { taps: Taps; task: (stage: Stage) => string } | undefined;
  private entered = "";
  /** Events of a half-made move that have been acted out already. */
  private shown = 0;
  private pace = new Pace();
  /** Next seed began this turn, so its first seed need not be called for again. */
  private seedCalled = false;
  private failed = false;

  constructor(
    readonly root: HTMLElement,
    private readonly options: TableOptions,
  ) {
    const element = find(root, "[data-board]");
    const game = element.dataset.board ?? "";
    this.noun = nounOf(game);
    this.status = new Status(find(root, "[role=status]"));
    this.board = this.noun === "seed" ? new SowingBoard(element) : new MillBoard(element);
    this.hint = new HintLight(this.board, this.status, this.noun, (signs) =>
      options.onHint?.(signs),
    );
    this.seats = new Seats(root, this.noun === "seed" ? null : game);
    if (this.board instanceof SowingBoard)
      this.helper = new CountingHelper(this.board, this.status);
    listenForInput(element, {
      onTap: (point, byTouch) => this.tap(point, byTouch),
      onLift: (point) => this.lift(point),
      onDrop: (origin, point) => this.stage?.held === origin && this.choose(point),
      onCancel: () => this.putDown(),
      onEscape: () => this.startOver(),
    });
    ignoreStrayTaps(root);
    showEngineStatus(root, options.engine, options.address);
    options.engine.watch((status) => {
      this.failed = status.phase === "failed";
      // The failure's panel lies over the board, and would hide the focus there.
      element.inert = this.failed;
      this.status.interrupt(this.failed ? t("The game cannot go on yet.") : "");
      this.setState(this.state);
    });
  }

  /** The move so far: "" until a piece is picked up or a mill is closed. */
  get begun(): string {
    return this.entered;
  }

  /** What is on offer, while a move is accepted. */
  get taps(): Taps | undefined {
    return this.offered?.taps;
  }

  get stage(): Stage | undefined {
    return this.taps?.stages[this.entered];
  }

  /** The pit that waits for a second tap, or for a guess. */
  get pickedPit(): string | undefined {
    return this.helper?.picked;
  }

  setState(state: TableState): void {
    this.state = state;
    this.board.element.dataset.state = this.failed ? "failed" : state;
    this.stateChanged.send(state);
  }

  setHelper(mode: HelperMode): void {
    this.helperMode = mode;
    this.helper?.setMode(mode);
  }

  setSeating(seating: Seating): void {
    this.seating = seating;
    this.board.element.dataset.near = String(seating.near);
    this.seats.setSeating(seating);
    this.seated.send(seating);
  }

  /** Shows a scene at once. It is no news if the caller tells of it in some other way. */
  draw(scene: Scene, isNews = true): void {
    if (scene.position !== this.scene?.position) this.hint.clear();
    this.hold();
    this.scene = scene;
    this.shown = 0;
    this.board.mark("guess", []);
    this.board.element.dataset.position = scene.position;
    this.paint(scene);
    if (isNews) this.drawn.send(scene);
  }

  /** Acts out the turn that leads to a scene. A tap, or the signal, skips to the end. */
  async play(scene: Scene, signal?: AbortSignal): Promise<void> {
    this.hint.clear();
    this.hold();
    this.board.element.dataset.position = scene.position;
    const stepped = this.stepped && scene.events[0]?.kind === "lifted";
    await this.perform(scene, new Pace(stepped, this.seedCalled), signal);
    this.draw(scene);
  }

  /** Waits, unless a tap or the signal cuts it short. */
  pause(milliseconds: number, signal: AbortSignal): Promise<void> {
    return this.during(new Pace(), signal, (pace) => pace.pause(milliseconds));
  }

  /** Accepts a move. `task` words what to do at each step of entering it. */
  offer(
    taps: Taps,
    news: string,
    task = (stage: Stage) => promptWords(stage.prompt, this.noun),
  ): void {
    this.offered = { taps, task };
    this.verdict = undefined;
    this.seedCalled = false;
    this.helper?.offer(taps.previews);
    this.enter("", news);
  }

  /** Accepts no move until the next offer. */
  hold(): void {
    this.offered = undefined;
    this.entered = "";
    this.helper?.offer({});
    this.board.mark("mark", []);
    this.board.mark("held", []);
    this.board.mark("once", []);
  }

  /** Takes back a half-made move, and says whether there was one. */
  startOver(news = ""): boolean {
    if (!this.offered || !this.scene || !(this.entered || this.pickedPit)) return false;
    const { taps, task } = this.offered;
    // A hint about the mill's victim goes with the mill.
    if (this.stage?.scene) this.hint.clear();
    this.pace.skip();
    this.draw(this.scene);
    this.offer(taps, news, task);
    return true;
  }

  /** Takes back a mill whose victim is still to be chosen, and says whether there was one. */
  takeBackMill(): boolean {
    return Boolean(this.stage?.scene) && this.startOver();
  }

  /** Puts down a picked piece or pit, and says whether there was one. A closed mill stays. */
  putDown(news = ""): boolean {
    return !this.stage?.scene && this.startOver(news);
  }

  /** Lights a move up for a moment. Its words stay until the position changes. */
  point(hint: Hint): void {
    this.putDown();
    this.status.say("", "");
    this.hint.show(hint, false);
    if (this.stage?.scene) this.hint.millMade(this.entered);
  }

  nextSeed(): void {
    const { pickedPit } = this;
    if (this.performing) {
      this.pace.nudge();
    } else if (pickedPit) {
      this.seedCalled = pickedPit in (this.stage?.moves ?? {});
      this.choose(pickedPit);
    } else if (this.offered) {
      this.status.say(t("Pick a pit first."));
      this.missed.send(undefined);
    }
  }

  private tap(point: string | undefined, byTouch: boolean): void {
    if (this.pace.stepped) this.pace.nudge();
    else this.pace.skip();
    const { stage, helper } = this;
    if (!stage) return;
    if (!point || point === stage.held || helper?.isPutDownBy(point)) {
      if (!this.putDown(t("You put it back."))) this.missed.send(point);
      return;
    }
    const sowing = helper ? helper.tap(point, stage.moves, byTouch) : { pit: point };
    if (!sowing) return;
    this.verdict = sowing.verdict;
    this.choose(sowing.pit);
    this.board.mark("guess", [sowing.verdict && point]);
  }

  private lift(point: string): boolean {
    const { stage } = this;
    const canMove = stage?.prompt !== "place" && stage?.leads[point] === point;
    if (canMove) this.enter(point, "");
    return canMove;
  }

  /** Does what the tap table says of this point. */
  private choose(point: string): void {
    const { stage } = this;
    const [move, next, refusal] = [
      stage?.moves[point],
      stage?.leads[point],
      stage?.refusals[point],
    ];
    if (move) {
      this.hold();
      (this.onLentMove ?? this.options.onMove)(move);
    } else if (next) {
      this.enter(next, "");
    } else if (refusal) {
      if (this.pickedPit) this.putDown();
      sound("refusal");
      this.status.say(refusalWords(refusal, this.noun));
      this.missed.send(point);
    }
  }

  private enter(entered: string, news: string): void {
    this.entered = entered;
    const { stage, offered } = this;
    if (!stage || !offered) return;
    this.board.mark("mark", stage.targets, stage.prompt);
    this.board.mark("held", [stage.held]);
    this.board.mark("once", [stage.held]);
    this.status.say(news, offered.task(stage));
    this.options.onStage?.(stage);
    this.entering.send(stage);
    if (!stage.scene) return;
    const halfMade = stage.scene;
    this.hint.millMade(entered);
    void this.perform(halfMade, new Pace()).then(() => {
      // The child may have finished the move, or taken it back, in the meantime.
      if (this.offered && this.scene) this.paint(this.stage?.scene ?? this.scene);
    });
    this.shown = halfMade.events.length;
  }

  private async perform(scene: Scene, pace: Pace, signal?: AbortSignal): Promise<void> {
    const events = scene.events.slice(this.shown);
    const counted = this.counting || pace.stepped || this.verdict !== undefined;
    const tray = (side: Side, name: "hand" | "taken") =>
      find(this.seats.tray(side, name), ".tray-pieces").getBoundingClientRect();
    const onHand = (seeds: number, goesOn: boolean) =>
      this.status.say(...countingWords(seeds, pace.stepped, this.verdict, goesOn));
    const withdrawSkip = offerSkip(this.root, events, pace);
    this.board.mark("last", []);
    this.acting.send(events);
    this.performing = true;
    await this.during(pace, signal, () =>
      this.board.perform(events, { pace, counted, tray, onHand }),
    );
    withdrawSkip();
    this.performing = false;
  }

  private async during(
    pace: Pace,
    signal: AbortSignal | undefined,
    work: (pace: Pace) => Promise<void>,
  ) {
    const skip = () => pace.skip();
    this.pace.skip();
    this.pace = pace;
    if (signal?.aborted) skip();
    signal?.addEventListener("abort", skip);
    await work(pace);
    signal?.removeEventListener("abort", skip);
  }

  private paint(scene: Scene): void {
    this.board.draw(scene, (side) => this.seating?.people[side].name ?? "");
    this.seats.draw(scene);
    this.painted.send(scene);
  }
}
