/** A second go at a mistake: it asks for a better move, and then acts out what went wrong. */

import type { Pointers } from "../board/pointers";
import { sound } from "../board/sounds";
import type { EngineClient } from "../engine/client";
import type { Challenge, Hint, Scene, Setback, Stage, Tried } from "../messages";
import { type Signs, signsOf, victimSigns } from "../ui/signs";
import type { TaskQueue } from "../ui/task-queue";
import { sentences } from "../words/names";
import { promptWords } from "../words/prompts";
import { whyWords } from "../words/reasons";
import { setbackWords } from "../words/setbacks";
import { t } from "../words/translate";
import type { Table } from "./table";

/** Milliseconds. A tap cuts either short. */
const READING_TIME = 2600;
const BETWEEN_TURNS = 600;
/** The most turns that are acted out after a wrong try. The child wants to try again. */
const LONGEST_CORRECTION = 6;

export type RetryPhase = "asking" | "asking-again" | "shown" | "found" | "explained";

export interface RetryOptions {
  pointers: Pointers;
  client: EngineClient;
  tasks: TaskQueue;
  onPhase(phase: RetryPhase): void;
}

export class RetryTutor {
  private challenge: Challenge | undefined;
  private isShowing = false;
  /** The mistakes whose answer has been given away, so that playing it does not solve them. */
  private readonly shown = new Set<string>();

  constructor(
    private readonly table: Table,
    private readonly options: RetryOptions,
  ) {}

  /** Call it from one of `tasks`. */
  ask(challenge: Challenge, news = ""): void {
    [this.challenge, this.isShowing] = [challenge, false];
    this.offer("asking", sentences(news, t("The arrow shows the move played.")));
  }

  /** Points at the better move, for the child to play. */
  showAnswer(): void {
    const { challenge } = this;
    if (!challenge) return;
    this.shown.add(challenge.retry.id);
    this.options.tasks.interrupt((signal) => {
      signal.throwIfAborted();
      const { why } = challenge.better;
      this.isShowing = true;
      this.offer("shown", sentences(t("Here is a better move."), why && whyWords(why)));
    });
  }

  attempt(move: string): void {
    const { table, challenge } = this;
    if (!challenge) return;
    const { tasks, client, pointers } = this.options;
    const { retry } = challenge;
    const request = { retry, move, was_shown: this.shown.has(retry.id) };
    table.setState("busy");
    tasks.interrupt(async (signal) => {
      if (move === retry.played) return this.askAgain(t("That is the same move. Try another one!"));
      pointers.show({});
      table.status.say("", t("Let’s see…"));
      // Never cancelled: a right answer is saved, even if the child has already moved on.
      const tried = await client.ask("try_better", request);
      signal.throwIfAborted();
      if (!tried) return this.askAgain("");
      await this.play(tried.scene, signal);
      table.verdict = undefined;
      if (tried.good) await this.explain(challenge, tried, signal);
      else await this.correct(tried.setback, signal);
    });
  }

  private async explain(
    { scene, played }: Challenge,
    { good, setback }: Tried,
    signal: AbortSignal,
  ) {
    const { table, options } = this;
    const praise = this.isShowing ? t("Good!") : t("You found a better move!");
    // Only the coach's own move may be said to look strongest.
    const why = good?.why?.code === "strongest" ? undefined : good?.why;
    sound("win");
    options.onPhase("found");
    options.pointers.show({ shapes: why?.shapes ?? [] });
    table.status.say(praise, why ? whyWords(why) : "");
    await this.wait(READING_TIME, signal);
    table.draw(scene);
    this.point(playedSigns(played));
    table.status.say("", t("Now watch the move from the game."));
    await this.wait(READING_TIME, signal);
    await this.actOut(setback, setback.scenes, signal);
    table.status.say(setbackWords(setback, table.noun), t("Now you know a better move!"));
    table.setState("over");
    options.onPhase("explained");
  }

  private async correct(setback: Setback, signal: AbortSignal): Promise<void> {
    const { table } = this;
    if (setback.scenes.length <= LONGEST_CORRECTION) {
      await this.wait(BETWEEN_TURNS, signal);
      await this.actOut(setback, setback.scenes.slice(1), signal);
    }
    const words = setbackWords(setback, table.noun);
    table.status.say(words, t("Good try! Have another go."));
    await this.wait(READING_TIME, signal);
    this.askAgain(t("Good try! Have another go."));
  }

  private async actOut({ shapes }: Setback, scenes: Scene[], signal: AbortSignal) {
    this.options.pointers.show({});
    for (const [index, scene] of scenes.entries()) {
      if (index > 0) await this.wait(BETWEEN_TURNS, signal);
      await this.play(scene, signal);
    }
    this.options.pointers.show({ shapes, tone: "danger" });
  }

  /** Never a seed at a time, as on a whiteboard: there is no Next seed button here. */
  private async play(scene: Scene, signal: AbortSignal): Promise<void> {
    const { table } = this;
    const { stepped } = table;
    table.stepped = false;
    const played = table.play(scene, signal);
    table.stepped = stepped;
    await played;
    signal.throwIfAborted();
  }

  private async wait(milliseconds: number, signal: AbortSignal): Promise<void> {
    await this.table.pause(milliseconds, signal);
    signal.throwIfAborted();
  }

  private askAgain(news: string): void {
    this.offer(this.isShowing ? "shown" : "asking-again", news);
  }

  private offer(phase: RetryPhase, news: string): void {
    const { table, challenge, isShowing } = this;
    if (!challenge?.taps) return;
    const { scene, taps, played, better } = challenge;
    const question = isShowing ? t("Now you play it!") : t("Can you find a better move?");
    table.draw(scene);
    table.offer(taps, news, (stage) => {
      if (isShowing) this.point(answerSigns(better, stage, table.begun));
      else this.point(stage.scene ? {} : playedSigns(played));
      return table.begun ? promptWords(stage.prompt, table.noun) : question;
    });
    table.setState("ready");
    this.options.onPhase(phase);
  }

  private point(signs: Signs): void {
    // The marks of the turn before would only distract from the arrow.
    this.table.board.mark("last", []);
    this.options.pointers.show(signs);
  }
}

function playedSigns(played: Hint): Signs {
  return { ...signsOf(played), victim: played.victim, tone: "played" };
}

function answerSigns(better: Hint, stage: Stage, begun: string): Signs {
  return stage.prompt === "take" ? victimSigns(better, begun) : signsOf(better);
}
