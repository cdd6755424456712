/** Starts the two scripts that the content policy makes the browser fetch for itself. */

import { download, watchForStall } from "./download";
import { Failure } from "./failure";
import type { Attempt, CheckedFile, FromEngine } from "./messages";
import { settings } from "./settings";

let forbidsWorkers = false;
addEventListener("securitypolicyviolation", ({ effectiveDirective, disposition }) => {
  forbidsWorkers ||= effectiveDirective === "worker-src" && disposition === "enforce";
});

export function unlessStalled<Result>(work: Promise<Result>, patience: number): Promise<Result> {
  let stopWatching = () => {};
  const stall = new Promise<never>((_, reject) => {
    stopWatching = watchForStall(patience, () => reject(new Failure("stalled")));
  });
  return Promise.race([work, stall]).finally(stopWatching);
}

/** Resolves at the worker's next message, unless that, or its silence, says that it failed. */
export function nextSignOfLife(worker: Worker, patience: number): Promise<void> {
  const sign = new Promise<void>((resolve, reject) => {
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Failure("crashed"));
    };
    worker.onmessage = ({ data }: MessageEvent<FromEngine>) =>
      data.type === "died" ? reject(new Failure("crashed")) : resolve();
  });
  return unlessStalled(sign, patience).catch((error) => {
    worker.terminate();
    throw error;
  });
}

export async function spawn(url: string, patience: number): Promise<Worker> {
  // A page opened from a disk may start only a classic worker.
  const type = settings.root === null ? "classic" : "module";
  // The name is for workers/pose-as-ipad.ts, which runs before any message can arrive.
  const worker = new Worker(url, { type, name: String(navigator.maxTouchPoints) });
  await nextSignOfLife(worker, patience);
  return worker;
}

/** The browser never says what was wrong with a script. A download does, and mends its cache. */
export async function startScript<Started>(
  file: CheckedFile,
  attempt: Attempt,
  start: (patience: number) => Promise<Started>,
): Promise<Started> {
  const startAfterChecking = async () => {
    const began = performance.now();
    await download(file, { ...attempt, fresh: true }, () => {});
    // If nothing is cached it comes again, as slowly, and this time unseen.
    return start(attempt.patience + 2 * (performance.now() - began));
  };
  return start(attempt.patience)
    .catch(startAfterChecking)
    .catch((error) => {
      throw forbidsWorkers ? new Failure("forbidden") : error;
    });
}
