/** The page's handle on the Python engine, which runs in a worker and is restarted if it dies. */

import { causeOf, type FailureCause } from "./failure";
import { Launcher } from "./launch";
import type { FromEngine, ToEngine } from "./messages";
import { keepOffline, noteEngine } from "./offline";
import { settings } from "./settings";

export type { FailureCause };

export type EngineStatus =
  | { phase: "loading"; fraction: number }
  | { phase: "ready" }
  | { phase: "failed"; cause: FailureCause };

/** Hears how much of some slow work is done, from 0 to 1. */
export type OnProgress = (fraction: number) => void;

export interface Engine {
  /**
   * Waits until the engine is up. Rejects only on abort, on a Python exception, or with a
   * `Failure` if the request needs the late archive and that cannot be fetched.
   */
  ask<Reply>(request: object, signal?: AbortSignal, onProgress?: OnProgress): Promise<Reply>;
  /** The listener is called at once, and then on each change. */
  watch(listener: (status: EngineStatus) => void): void;
  retry(): void;
}

interface Question {
  request: object;
  /** It travels with the question, so a restarted worker gets it again. */
  lateArchive: ArrayBuffer | undefined;
  onProgress: OnProgress | undefined;
  resolve(reply: unknown): void;
  reject(error: unknown): void;
}

/** Deaths with no answer in between, after which restarting is plainly no cure. */
const MOST_DEATHS = 3;

const NEEDS_LATE_ARCHIVE = Symbol();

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

  constructor() {
    this.watch(noteEngine);
    void this.start();
  }

  async ask<Reply>(request: object, signal?: AbortSignal, onProgress?: OnProgress): Promise<Reply> {
    const reply = await this.put<Reply | typeof NEEDS_LATE_ARCHIVE>(
      request,
      undefined,
      signal,
      onProgress,
    );
    if (reply !== NEEDS_LATE_ARCHIVE) return reply;
    return this.put(request, await this.lateArchive(signal), signal, onProgress);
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
    void this.start();
  }

  private put<Reply>(
    request: object,
    lateArchive: ArrayBuffer | undefined,
    signal: AbortSignal | undefined,
    onProgress: OnProgress | undefined,
  ): Promise<Reply> {
    const id = ++this.lastId;
    const cancel = () => {
      this.take(id)?.reject(signal?.reason);
      this.send({ type: "cancel", id });
    };
    return new Promise<Reply>((resolve, reject) => {
      signal?.throwIfAborted();
      signal?.addEventListener("abort", cancel);
      this.send({ type: "ask", id, request, lateArchive });
      this.questions.set(id, { request, lateArchive, onProgress, resolve, reject });
      if (this.questions.size === 1) this.listenForSilence();
    }).finally(() => signal?.removeEventListener("abort", cancel));
  }

  /** An abort ends the wait, and the download goes on for whoever asks next. */
  private lateArchive(signal: AbortSignal | undefined): Promise<ArrayBuffer> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      signal?.addEventListener("abort", () => reject(signal.reason));
      this.launcher
        .lateArchive({ ...this.attempt, fresh: this.lateFailed })
        .then(resolve, (error) => {
          this.lateFailed = true;
          reject(error);
        });
    });
  }

  private async start(): Promise<void> {
    this.announce({ phase: "loading", fraction: 0 });
    try {
      this.worker = await this.launcher.launch(this.attempt);
    } catch (error) {
      this.announce({ phase: "failed", cause: causeOf(error) });
      return;
    }
    this.worker.onmessage = (event) => this.receive(event.data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.restart();
    };
    for (const [id, { request, lateArchive }] of this.questions) {
      this.send({ type: "ask", id, request, lateArchive });
    }
    this.listenForSilence();
    this.announce({ phase: "ready" });
    if (this.attempt.fresh) void keepOffline();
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
      this.take(message.id)?.resolve(NEEDS_LATE_ARCHIVE);
    } else if (message.type === "exception") {
      this.take(message.id)?.reject(new Error(message.message));
    }
  }

  /** A worker that the browser kills says nothing, while a live one reports every slice. */
  private listenForSilence(): void {
    clearTimeout(this.silence);
    if (!this.worker) return;
    const patience = (settings.patience / 3) * (this.deaths + 1);
    this.silence = setTimeout(() => this.questions.size > 0 && this.restart(), patience);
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

export function startEngine(): Engine {
  return new WorkerEngine();
}
