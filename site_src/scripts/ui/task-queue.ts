/**
 * Runs a screen's tasks strictly one after another, so that no burst of taps can interleave them.
 * A new task may interrupt: the earlier ones are told by their signal, and wind up at once.
 */
export class TaskQueue {
  private queue = Promise.resolve();
  private controller = new AbortController();

  constructor(private readonly onError: (error: unknown) => void) {}

  interrupt(task: (signal: AbortSignal) => Promise<void> | void): void {
    this.controller.abort();
    this.controller = new AbortController();
    this.append(task);
  }

  append(task: (signal: AbortSignal) => Promise<void> | void): void {
    const { signal } = this.controller;
    // The browser's own `reportError` refuses to be called as a method.
    const { onError } = this;
    this.queue = this.queue
      .then(() => task(signal))
      .catch((error) => {
        if (!signal.aborted || error !== signal.reason) onError(error);
      });
  }
}
