/** Shows a match on the table: the players, the board, the words, the tools and the recap. */

import { MillBoard } from "../../board/mill-board";
import { sound } from "../../board/sounds";
import type { Ending, MatchView, Scene, Side, Stage, Taps } from "../../messages";
import { action, find, findAll, setAvailable } from "../../ui/dom";
import { Signal } from "../../ui/signal";
import { reasonWords, resultWords } from "../../words/endings";
import { type Seating, sentences } from "../../words/names";
import { promptWords } from "../../words/prompts";
import { t, tn } from "../../words/translate";
import { haulWords, turnWords } from "../../words/turns";
import type { Parts } from "./parts";
import { showRecap } from "./recap";
import type { Plan } from "./view-cache";

export class Presenter {
  /** The rule set that the screen is showing. */
  rules = "";
  readonly naming = new Signal<string>();

  private seating: Seating;
  /** The scene after each first move, for those rule sets that the page itself does not carry. */
  private firstMoves: Record<string, Record<string, Scene>> = {};
  /** Shows a first move that was made before its scene arrived. */
  private catchUp: (() => void) | undefined;
  /** Good news of the child's own turn, which the computer's reply must not wipe away. */
  private praise = "";

  constructor(private readonly parts: Parts) {
    this.seating = parts.cast.seating("friend", 1);
  }

  /** Draws what the engine is going to open, and takes a first move if one can be made. */
  async foresee(plan: Plan, signal: AbortSignal, justMoved: boolean): Promise<void> {
    const { table, pageData, sketches } = this.parts;
    const { opening } = pageData;
    const sketch = plan.op === "open" ? sketches.view(plan.match) : undefined;
    const asked = plan.setup?.opponent || "friend";
    const rung = asked === "ladder" ? `ladder-${sketches.progress.unlocked}` : asked;
    const opponent = sketch?.opponent ?? rung;
    const side = sketch?.side ?? (plan.setup?.side === "2" ? 2 : 1);
    const fromOpening = sketch
      ? !sketch.start && sketch.moves.length === 0
      : plan.setup && !plan.setup.position && !plan.setup.moves;
    const rules = this.known(sketch?.rules ?? plan.setup?.rules);
    const otherTaps = pageData.otherTaps[rules];
    const taps = otherTaps ?? opening.taps;
    const after = otherTaps ? this.firstMoves[rules] : opening.after;
    const moved = plan.firstMove ? after?.[plan.firstMove] : undefined;
    const again = () => signal.aborted || this.foresee(plan, signal, false);
    this.catchUp = plan.firstMove && !after ? again : undefined;

    this.showRules(rules);
    this.seat(opponent, side, sketch?.origin === "practice");
    this.showTools({
      can_undo: !!plan.firstMove,
      can_hint: false,
      hints_left: sketch?.hints_left ?? pageData.hintsEach,
      draw_in: null,
    });
    showRecap(this.parts.root, undefined, this.seating);
    table.setState("loading");
    const unknown = { ...opening.scene, position: "", cells: {} };
    if (moved && justMoved) await this.act(moved, signal);
    else table.draw(moved ?? sketch?.scene ?? (fromOpening ? opening.scene : unknown));
    if (!plan.firstMove && fromOpening && taps && (opponent === "friend" || side === 1)) {
      this.offer(taps, opening.scene, "");
    } else {
      const news = moved && sentences(table.verdict, turnWords(moved.events, this.seating));
      table.status.say(news ?? "", t("One moment. The game is getting ready."));
    }
  }

  learnFirstMoves(firstMoves: Presenter["firstMoves"]): void {
    this.firstMoves = firstMoves;
    this.catchUp?.();
  }

  /** Lays the rule set's board, and names it unless it is the default. */
  showRules(asked: string): void {
    const { root, table } = this.parts;
    const rules = this.known(asked);
    if (table.board instanceof MillBoard) table.board.lay(rules);
    for (const name of findAll(root, "[data-variant-name]"))
      name.hidden = name.dataset.variantName !== rules;
    this.rules = rules;
    this.naming.send(rules);
  }

  /** `isNewTurn` acts the last turn out first. */
  async present(view: MatchView, signal: AbortSignal, isNewTurn: boolean): Promise<void> {
    const { table, root } = this.parts;
    this.catchUp = undefined;
    this.showRules(view.rules);
    this.seat(view.opponent, view.side, view.origin === "practice");
    this.showTools(view);
    if (isNewTurn) {
      await this.act(view.scene, signal, this.praise);
    } else {
      this.praise = "";
      table.draw(view.scene);
    }
    const turn = turnWords(view.scene.events, this.seating);
    const news = sentences(this.praise, table.verdict, turn);
    const haul = haulWords(view.scene.events, view.side, this.seating);
    this.praise = view.computer_to_move ? sentences(table.verdict, haul) : "";
    table.verdict = undefined;
    if (signal.aborted) return;

    showRecap(root, view, this.seating);
    if (view.ending) {
      if (isNewTurn && this.won(view)) sound("win");
      this.sayEnding(view, view.ending);
      table.setState("over");
    } else if (view.taps) {
      this.offer(view.taps, view.scene, news);
      table.setState("ready");
    } else {
      const who = this.seating.people[view.scene.turn].subject ?? "";
      table.status.say(news, t("%(who)s is thinking…", { who }));
      table.setState("busy");
    }
  }

  showTools(view: Pick<MatchView, "can_undo" | "can_hint" | "hints_left" | "draw_in">): void {
    const { root } = this.parts;
    setAvailable(action(root, "undo"), view.can_undo);
    setAvailable(action(root, "hint"), view.can_hint);
    find(root, "[data-hints-left]").textContent = String(view.hints_left);
    Object.assign(find(root, "[data-count-down]"), {
      hidden: view.draw_in === null,
      textContent: tn(
        "A draw in %(n)s move, unless someone takes.",
        "A draw in %(n)s moves, unless someone takes.",
        view.draw_in ?? 0,
      ),
    });
  }

  /** Shows one moment of a finished game. */
  showMoment(scene: Scene, number: number, total: number): void {
    const where = number ? t("Move %(number)s of %(total)s.", { number, total }) : t("The start.");
    this.parts.table.status.say(where, turnWords(scene.events, this.seating));
  }

  /** A link may ask for anything. Until the engine has judged it, the default stands in. */
  private known(asked: string | undefined): string {
    const { ruleSets, page } = this.parts.pageData;
    return ruleSets.find((rules) => rules === asked) ?? page;
  }

  private act(scene: Scene, signal: AbortSignal, news = ""): Promise<void> {
    const { table } = this.parts;
    const watch = table.noun === "seed" ? t("Watch the seeds.") : t("Watch the board.");
    const relays = scene.events.some(({ kind }) => kind === "relayed");
    table.status.say(news, relays ? t("Land on seeds? Pick them up and go on!") : watch);
    return table.play(scene, signal);
  }

  private won(view: MatchView): boolean {
    const winner = view.ending?.winner;
    return !!winner && (view.opponent === "friend" || winner === view.side);
  }

  private sayEnding(view: MatchView, ending: Ending): void {
    const name = ending.next_opponent && this.parts.cast.name(ending.next_opponent);
    const starWords = name
      ? t("You won a star. %(name)s is ready!", { name })
      : t("You won a star!");
    const star = view.origin === "ladder" && this.won(view) && starWords;
    const reason = reasonWords(ending, view.scene.scores, this.seating, view.scene.events);
    this.parts.table.status.say(resultWords(ending, this.seating), sentences(reason, star));
  }

  private seat(opponent: string, side: Side, practice: boolean): void {
    const { root, cast, table } = this.parts;
    this.seating = cast.seating(opponent, side);
    table.setSeating(this.seating);
    const { name, line } = cast.character(opponent);
    Object.assign(find(root, "[data-flavour]"), {
      // The characters talk of mills and herds, though a link can seat them at Oware.
      hidden: !line || table.noun === "seed",
      textContent: t("%(name)s: “%(line)s”", { name, line: line ?? "" }),
    });
    find(root, "[data-practice]").hidden = !practice;
  }

  private offer(taps: Taps, scene: Scene, news: string): void {
    const { table } = this.parts;
    const who = this.seating.people[scene.turn].subject;
    const turn = who ? t("%(who)s, your turn.", { who }) : !taps.drags && t("Your turn.");
    const task = ({ prompt }: Stage) =>
      taps.drags && prompt === "sow"
        ? t("Sow, or stop and count.")
        : promptWords(prompt, table.noun);
    table.offer(taps, news, (stage) => sentences(stage === taps.stages[""] && turn, task(stage)));
  }
}
