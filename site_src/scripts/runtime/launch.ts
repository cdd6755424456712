/** Gathers the runtime's files, and starts a worker with Python in it. */

import { noteArrival } from "./download";
import { Failure, webAssemblyFailure } from "./failure";
import { type Attempt, DEVICE_PATIENCE, type ToEngine } from "./messages";
import { obtain } from "./obtain";
import { hasServiceWorker } from "./offline";
import { nextSignOfLife, spawn, startScript } from "./scripts";
import { type RuntimeFile, settings } from "./settings";
import { whyUnfit } from "./unfit";

const { files, root } = settings;
const TO_PLAY: RuntimeFile[] = ["worker", "library", "engine", "interpreter"];

function compile(wasm: ArrayBuffer): Promise<WebAssembly.Module> {
  return WebAssembly.compile(wasm).catch((error) => {
    throw webAssemblyFailure(error);
  });
}

export class Launcher {
  /** What has arrived is held, so that neither Try again nor a restart fetches it twice. */
  private readonly held = new Map<RuntimeFile, Promise<ArrayBuffer>>();
  private readonly received = new Map<RuntimeFile, number>();
  private needed = TO_PLAY;
  private onLateProgress: ((fraction: number) => void) | undefined;

  constructor(private readonly onProgress: (fraction: number) => void) {}

  /** Resolves to a worker whose engine is ready. */
  async launch(attempt: Attempt, isWhole: boolean): Promise<Worker> {
    const unfit = whyUnfit();
    if (unfit) throw new Failure(unfit);
    if (root !== null && window.origin === "null") throw new Failure("sandboxed");
    if (isWhole) this.needed = [...TO_PLAY, "late"];

    // The interpreter is asked for last, as the rest can be made ready while it arrives.
    const archives = Promise.all([
      this.obtain("library", attempt),
      this.obtain("engine", attempt),
      isWhole ? this.obtain("late", attempt) : undefined,
    ]);
    const compiling = this.obtain("interpreter", attempt).then(compile);
    const starting = this.startWorker(attempt, compiling);
    try {
      const all = await Promise.all([starting, compiling, archives]);
      const [worker, interpreter, [library, engine, late]] = all;
      const parts = { interpreter, library, engine, late };
      worker.postMessage({ type: "boot", parts } satisfies ToEngine);
      await nextSignOfLife(worker, DEVICE_PATIENCE);
      return worker;
    } catch (error) {
      starting.then((worker) => worker.terminate()).catch(() => {});
      throw error;
    }
  }

  /** All of the engine that a first move does not import. */
  lateArchive(attempt: Attempt, onProgress?: (fraction: number) => void): Promise<ArrayBuffer> {
    this.onLateProgress = onProgress ?? this.onLateProgress;
    return this.obtain("late", attempt);
  }

  /** Master's endgame tables. Nobody presses Try again for them, so no cache may hold them up. */
  tables(attempt: Attempt): Promise<ArrayBuffer> {
    return this.obtain("tables", { ...attempt, fresh: true });
  }

  private async startWorker(attempt: Attempt, interpreter: Promise<unknown>): Promise<Worker> {
    if (root === null) {
      const script = await this.obtain("worker", attempt);
      const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
      return spawn(url, DEVICE_PATIENCE).finally(() => URL.revokeObjectURL(url));
    }
    // Only a service worker can serve the script from its packed form, which is a quarter the
    // size. So one that is slow to come is awaited for as long as there is other work.
    const canUnpack = await Promise.race([hasServiceWorker(), interpreter.then(() => false)]);
    if (canUnpack) await this.obtain("worker", attempt);
    const start = (patience: number) => spawn(files.worker.url, patience);
    const worker = await startScript(files.worker, attempt, start);
    this.count("worker", files.worker.packed);
    return worker;
  }

  private obtain(name: RuntimeFile, attempt: Attempt): Promise<ArrayBuffer> {
    const file = files[name];
    const onProgress = (bytes: number) => {
      this.count(name, bytes);
      if (name === "late") this.onLateProgress?.(bytes / file.packed);
    };
    const contents = this.held.get(name) ?? obtain(file, attempt, onProgress);
    this.held.set(name, contents);
    contents.then(
      () => this.count(name, file.packed),
      () => this.held.delete(name),
    );
    return contents;
  }

  private count(name: RuntimeFile, bytes: number): void {
    if (bytes !== (this.received.get(name) ?? 0)) noteArrival();
    this.received.set(name, bytes);
    const total = (sizeOf: (name: RuntimeFile) => number) =>
      this.needed.reduce((sum, each) => sum + sizeOf(each), 0);
    const arrived = total((each) => this.received.get(each) ?? 0);
    if (this.needed.includes(name)) this.onProgress(arrived / total((each) => files[each].packed));
  }
}
