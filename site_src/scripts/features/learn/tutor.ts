/** Runs one step or puzzle on the table: it takes each try to the engine, and shows the verdict. */

import { thinkingPause } from "../../board/pace";
import { Pointers } from "../../board/pointers";
import { sound } from "../../board/sounds";
import type { EngineClient } from "../../engine/client";
import type { ExerciseView, Hint, Miss, Side, Stage } from "../../messages";
import type { Engine } from "../../runtime/engine";
import { Children } from "../../table/children";
import type { Table } from "../../table/table";
import { type Signs, stepOf, victimSigns } from "../../ui/signs";
import { TaskQueue } from "../../ui/task-queue";
import { type Seating, sentences } from "../../words/names";
import { promptWords } from "../../words/prompts";
import { t } from "../../words/translate";
import { turnWords, watchWords } from "../../words/turns";
import type { Item } from "./syllabus";
import { missWords } from "./words";

/** How long a wrong try stays on the board. A tap cuts it short. */
const LOOKING_TIME = 2200;
/** After this many wrong tries at a lesson, its arrow comes unasked. */
const MISSES_BEFORE_HELP = 2;

export interface TutorOptions {
  engine: Engine;
  client: EngineClient;
  /** The award is stored, though its turn may still be acted out. */
  onEarned(): void;
  onSolved(): void;
  onError(error: unknown): void;
}

export class Tutor {
  readonly tasks: TaskQueue;
  readonly pointers: Pointers;
  private seating: Seating;
  private item: Item | undefined;
  private view: ExerciseView | undefined;
  private arrow: Hint | null | undefined;
  private misses = 0;
  /** The last item that needed a hint or a second try. Again does not wipe that out. */
  private helped: Item | undefined;
  private engineIsUp = false;

  constructor(
    private readonly table: Table,
    private readonly options: TutorOptions,
  ) {
    this.tasks = new TaskQueue(options.onError);
    this.pointers = new Pointers(table.board);
    this.seating = seatingOf(table, 1);
    table.setSeating(this.seating);
    options.engine.watch(({ phase }) => {
      this.engineIsUp = phase === "ready";
    });
  }

  /** Puts the learner on this side. */
  seat(side: Side): void {
    if (side === this.seating.near) return;
    this.seating = seatingOf(this.table, side);
    this.table.setSeating(this.seating);
  }

  open(item: Item): void {
    const { table } = this;
    this.leave();
    this.tasks.append(async (signal) => {
      signal.throwIfAborted();
      [this.item, this.view, this.arrow, this.misses] = [item, undefined, item.arrow, 0];
      this.seat(1);
      table.counting = item.exercise.lesson !== null;
      table.draw(item.scene);
      table.status.pin("");
      // Until the engine is up no tap can be judged, so none is asked for.
      const waiting = t("One moment. The game is getting ready.");
      table.status.say("", this.engineIsUp ? item.tasks[0] : waiting);
      table.setState("loading");
      this.pointers.show({ star: item.exercise.target });
      this.offer(await this.ask("pose", "", signal), "");
    });
  }

  leave(): void {
    this.table.hold();
    this.table.setState("loading");
    this.tasks.interrupt(() => {});
  }

  attempt(move: string): void {
    const { table, item } = this;
    table.setState("busy");
    this.pointers.show({ star: item?.exercise.target });
    this.tasks.interrupt(async (signal) => {
      // Never cancelled: a right answer is saved, even if the child has already moved on.
      const attempted = await this.ask("attempt", move);
      if (!attempted) return;
      const { shown, miss, view } = attempted;
      if (miss) this.helped = item;
      else if (!view.taps) this.options.onEarned();
      signal.throwIfAborted();
      table.status.say("", watchWords(table.noun));
      for (const [index, scene] of shown.entries()) {
        if (index > 0) await table.pause(thinkingPause(), signal);
        await table.play(scene, signal);
        signal.throwIfAborted();
      }
      if (miss) await this.correct(miss, view, signal);
      else if (view.taps) this.goOn(view);
      else this.praise();
    });
  }

  hint(): void {
    const { table } = this;
    table.putDown();
    if (table.state === "ready") {
      this.fetchHint();
    } else if (table.state === "over") {
      table.status.say(t("You did it! Tap Next to go on."));
    } else {
      table.status.say(t("A hint will be ready in a moment."));
      this.tasks.append(({ aborted }) => {
        if (!aborted && table.state === "ready") this.fetchHint();
      });
    }
  }

  private fetchHint(): void {
    const { table } = this;
    table.setState("busy");
    this.tasks.interrupt(async (signal) => {
      const hint = (await this.ask("clue", table.begun, signal))?.hint;
      table.setState("ready");
      if (!hint) return;
      [this.arrow, this.helped] = [hint, this.item];
      if (table.begun !== stepOf(hint)) table.startOver();
      table.point(hint);
      this.pointers.show(this.signs(this.view?.taps?.stages[table.begun]));
    });
  }

  private async correct(miss: Miss, view: ExerciseView, signal: AbortSignal) {
    const { table, item } = this;
    const words = missWords(miss, table.noun);
    table.status.say(words, t("Good try! Have another go."));
    const needsHelp = ++this.misses >= MISSES_BEFORE_HELP && item?.exercise.lesson && !this.arrow;
    const looked = table.pause(LOOKING_TIME, signal);
    if (needsHelp) this.arrow = (await this.ask("clue", "", signal))?.hint;
    await looked;
    signal.throwIfAborted();
    this.offer(view, words);
  }

  private goOn(view: ExerciseView): void {
    [this.arrow, this.misses] = [null, 0];
    this.offer(view, sentences(t("Good!"), turnWords(view.scene.events, this.seating)));
  }

  private praise(): void {
    const { table, item } = this;
    const won = item?.exercise.goals.at(-1) === "win";
    sound("win");
    this.pointers.show({});
    if (item?.praise) table.status.say(t("Well done!"), item.praise);
    else table.status.say(t("Well done!"), won ? t("You found the win!") : t("You solved it!"));
    table.setState("over");
    this.options.onSolved();
  }

  private offer(view: ExerciseView | undefined, news: string): void {
    const { table, item } = this;
    if (!view?.taps) return;
    const first = view.taps.stages[""];
    this.view = view;
    table.draw(view.scene);
    table.offer(view.taps, news, (stage) => {
      this.pointers.show(this.signs(stage));
      return (stage === first && item?.tasks[view.turn]) || promptWords(stage.prompt, table.noun);
    });
    table.setState("ready");
  }

  private signs(stage: Stage | undefined): Signs {
    const { arrow, item } = this;
    const star = item?.exercise.target;
    if (!arrow || !stage) return { star };
    const { origin, point } = arrow;
    if (stage.prompt === "take") return victimSigns(arrow, this.table.begun);
    if (origin) return { tap: stage.held === origin ? point : origin, path: [origin, point] };
    // Only the first steps show where the seeds will go: after them, the child counts.
    const sown = (item?.arrow && this.view?.taps?.previews[point]?.path) || [];
    return { tap: point, path: [point, ...sown], star };
  }

  private ask<Name extends "pose" | "attempt" | "clue">(
    name: Name,
    move: string,
    signal?: AbortSignal,
  ) {
    const { item, view } = this;
    const [moves, helped] = [view?.moves ?? [], this.helped === item];
    const request = item && { exercise: item.exercise, moves, move, helped };
    return request && this.options.client.ask(name, request, { signal });
  }
}

function seatingOf({ root, noun }: Table, near: Side): Seating {
  // On a mill board, each side's own piece is its emblem.
  const drawing = root.querySelector<HTMLTemplateElement>('[data-emblem-for="computer"]');
  const name = t("The computer");
  const computer = { name, subject: name, emblem: drawing?.content.cloneNode(true) };
  const { you } = new Children(root);
  return { noun, near, people: near === 1 ? { 1: you, 2: computer } : { 1: computer, 2: you } };
}
