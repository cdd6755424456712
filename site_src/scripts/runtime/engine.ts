/** The page's handle on the Python engine, which runs in a worker and is restarted if it dies. */

import { savesData } from "./download";
import { causeOf, type FailureCause } from "./failure";
import { Launcher } from "./launch";
import type { FromEngine, ToEngine } from "./messages";
import { FIRST_MOVES, keepOffline, noteEngine } from "./offline";
import { settings } from "./settings";

export type { FailureCause };

export type EngineStatus =
  | { phase: "loading"; fraction: number }
  | { phase: "ready" }
  | { phase: "failed"; cause: FailureCause };

/** Hears how much of some slow work is done, from 0 to 1. */
export type OnProgress = (fraction: number) => void;

export interface Asking {
  signal?: AbortSignal;
  onProgress?: OnProgress;
  /** The game cannot go on without the answer, so any failure is the engine's, until `retry`. */
  isVital?: boolean;
}

export interface Engine {
  /**
   * Waits until the engine is up. Rejects only on abort, on a Python exception, or with a
   * `Failure` if the request needs the late archive, that cannot be fetched, and it is not vital.
   */
  ask<Reply>(request: object, asking?: Asking): Promise<Reply>;
  /** The listener is called at once, and then on each change. */
  watch(listener: (status: EngineStatus) => void): void;
  retry(): void;
}

interface Question extends Asking {
  request: object;
  awaitsLateArchive?: boolean;
  resolve(reply: unknown): void;
  reject(error: unknown): void;
}

/** Deaths with no answer in between, after which restarting is plainly no cure. */
const MOST_DEATHS = 3;
/** Milliseconds in which stored tables are read, and so are in time for Master's first answer. */
const TABLES_AT_HAND = 200;

class WorkerEngine implements Engine {
  private status: EngineStatus = { phase: "loading", fraction: 0 };
  private readonly listeners: ((status: EngineStatus) => void)[] = [];
  private readonly questions = new Map<number, Question>();
  private readonly launcher = new Launcher((fraction) => this.showProgress(fraction));
  private worker: Worker | undefined;
  private attempt = { patience: settings.patience, fresh: false };
  private lastId = 0;
  private deaths = 0;
  private lateFailed = false;
  private silence: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly startsWhole: boolean) {
    this.watch(noteEngine);
    void this.start();
  }

  ask<Reply>(request: object, asking: Asking = {}): Promise<Reply> {
    const { signal } = asking;
    const id = ++this.lastId;
    const cancel = () => {
      const question = this.take(id);
      question?.reject(signal?.reason);
      this.send({ type: "cancel", id });
      if (question?.awaitsLateArchive) this.goOnIfNoneWaits();
    };
    return new Promise<Reply>((resolve, reject) => {
      signal?.throwIfAborted();
      signal?.addEventListener("abort", cancel);
      this.send({ type: "ask", id, request });
      this.questions.set(id, { ...asking, request, resolve, reject });
      if (this.questions.size - this.waiting.length === 1) this.listenForSilence();
    }).finally(() => signal?.removeEventListener("abort", cancel));
  }

  watch(listener: (status: EngineStatus) => void): void {
    this.listeners.push(listener);
    listener(this.status);
  }

  retry(): void {
    if (this.status.phase !== "failed") return;
    // Some filters say nothing until they have scanned a whole file, so wait longer each time.
    const patience = this.attempt.patience * (this.status.cause === "stalled" ? 2 : 1);
    this.attempt = { patience, fresh: true };
    this.deaths = 0;
    void (this.worker ? this.addLateArchive() : this.start());
  }

  private get waiting(): [id: number, Question][] {
    return [...this.questions].filter(([, question]) => question.awaitsLateArchive);
  }

  private async start(): Promise<void> {
    this.announce({ phase: "loading", fraction: 0 });
    try {
      this.worker = await this.launcher.launch(this.attempt, this.startsWhole);
    } catch (error) {
      this.announce({ phase: "failed", cause: causeOf(error) });
      return;
    }
    this.worker.onmessage = (event) => this.receive(event.data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.restart();
    };
    this.askAgain([...this.questions]);
    if (this.attempt.fresh) void keepOffline();
    // So that a hint is at hand when it is wanted, even if the network has gone by then.
    const fetchTheRest = () => this.lateArchive().then(() => this.addTables());
    if (!savesData()) setTimeout(() => fetchTheRest().catch(() => {}), FIRST_MOVES);
  }

  private askAgain(questions: [id: number, Question][]): void {
    for (const [id, question] of questions) {
      question.awaitsLateArchive = false;
      this.send({ type: "ask", id, request: question.request });
    }
    this.listenForSilence();
    this.goOnIfNoneWaits();
  }

  private async lateArchive(onProgress?: OnProgress): Promise<ArrayBuffer> {
    const attempt = { ...this.attempt, fresh: this.lateFailed };
    return this.launcher.lateArchive(attempt, onProgress).catch((error) => {
      this.lateFailed = true;
      throw error;
    });
  }

  /** The worker has met a module that it lacks. A cancelled question leaves the download going. */
  private async addLateArchive(): Promise<void> {
    const showWait = (fraction: number) => {
      if (this.waiting.length > 0) this.announce({ phase: "loading", fraction });
    };
    try {
      this.send({ type: "add-late-archive", archive: await this.lateArchive(showWait) });
      await Promise.race([this.addTables(), new Promise((go) => setTimeout(go, TABLES_AT_HAND))]);
      this.askAgain(this.waiting);
    } catch (error) {
      for (const [id, { isVital }] of this.waiting) if (!isVital) this.take(id)?.reject(error);
      if (this.waiting.length > 0) this.announce({ phase: "failed", cause: causeOf(error) });
      this.goOnIfNoneWaits();
    }
  }

  /** Master only searches until they come, so their failing to is no failure. */
  private async addTables(): Promise<void> {
    const archive = await this.launcher.tables(this.attempt).catch(() => undefined);
    if (archive) this.send({ type: "add-tables", archive });
  }

  private goOnIfNoneWaits(): void {
    const isHeldUp = !this.worker || this.waiting.length > 0;
    if (!isHeldUp && this.status.phase !== "ready") this.announce({ phase: "ready" });
  }

  private restart(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.listenForSilence();
    if (++this.deaths < MOST_DEATHS) void this.start();
    else this.announce({ phase: "failed", cause: "crashed" });
  }

  private receive(message: FromEngine): void {
    this.listenForSilence();
    if (message.type === "died") {
      this.restart();
    } else if (message.type === "working") {
      this.questions.get(message.id)?.onProgress?.(message.fraction);
    } else if (message.type === "reply") {
      this.deaths = 0;
      this.take(message.id)?.resolve(message.reply);
    } else if (message.type === "needs-late-archive") {
      const question = this.questions.get(message.id);
      if (question) question.awaitsLateArchive = true;
      void this.addLateArchive();
    } else if (message.type === "exception") {
      this.take(message.id)?.reject(new Error(message.message));
    }
  }

  /** A worker that the browser kills says nothing, while a live one reports every slice. */
  private listenForSilence(): void {
    clearTimeout(this.silence);
    if (!this.worker) return;
    const patience = (settings.patience / 3) * (this.deaths + 1);
    const owesAnswer = () => this.questions.size > this.waiting.length;
    this.silence = setTimeout(() => owesAnswer() && this.restart(), patience);
  }

  private take(id: number): Question | undefined {
    const question = this.questions.get(id);
    this.questions.delete(id);
    return question;
  }

  private send(message: ToEngine): void {
    this.worker?.postMessage(message);
  }

  private showProgress(exactly: number): void {
    const fraction = Math.floor(exactly * 100) / 100;
    if (this.status.phase === "loading" && fraction > this.status.fraction) {
      this.announce({ phase: "loading", fraction });
    }
  }

  private announce(status: EngineStatus): void {
    this.status = status;
    for (const listener of this.listeners) listener(status);
  }
}

/** The whole engine, for a page that needs more of it than a game's first move does. */
export function startEngine(): Engine {
  return new WorkerEngine(true);
}

/** Ready as soon as it can play. The rest comes later. */
export function startEngineForGame(): Engine {
  return new WorkerEngine(false);
}
