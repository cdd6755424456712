/** Gets the runtime's files from wherever they are, and starts a worker with Python in it. */

import { download, watchForStall } from "./download";
import { Failure } from "./failure";
import { type Attempt, DEVICE_PATIENCE, type FromEngine, type ToEngine } from "./messages";
import { askServiceWorker, hasServiceWorker } from "./offline";
import { type RuntimeFile, settings } from "./settings";
import { Store } from "./store";
import { isTooOld } from "./too-old";
import { compile, unpack } from "./unpack";

const { files, root } = settings;
const BYTES_TO_START = Object.values(files).reduce((sum, { size }) => sum + size, -files.late.size);
/** Milliseconds to wait for the service worker, before the page downloads for itself. */
const SERVICE_WORKER_PATIENCE = 5000;

function serviceWorkerArrives(): Promise<boolean> {
  const giveUp = new Promise<boolean>((resolve) => {
    setTimeout(resolve, SERVICE_WORKER_PATIENCE, false);
  });
  return Promise.race([hasServiceWorker(), giveUp]);
}

/** Resolves at the worker's next message, unless that, or its silence, says that it failed. */
function nextSignOfLife(worker: Worker, patience: number): Promise<void> {
  let stopWatching = () => {};
  return new Promise<void>((resolve, reject) => {
    stopWatching = watchForStall(patience, () => reject(new Failure("stalled")));
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Failure("crashed"));
    };
    worker.onmessage = ({ data }: MessageEvent<FromEngine>) =>
      data.type === "died" ? reject(new Failure("crashed")) : resolve();
  })
    .catch((error) => {
      worker.terminate();
      throw error;
    })
    .finally(stopWatching);
}

async function spawn(url: string, patience: number): Promise<Worker> {
  // A page opened from a disk may start only a classic worker.
  const worker = new Worker(url, { type: root === null ? "classic" : "module" });
  await nextSignOfLife(worker, patience);
  return worker;
}

export class Launcher {
  /** What has arrived is held, so that neither Try again nor a restart fetches it twice. */
  private readonly held = new Map<RuntimeFile, Promise<ArrayBuffer>>();
  private readonly received = new Map<RuntimeFile, number>();

  constructor(private readonly onProgress: (fraction: number) => void) {}

  /** Resolves to a worker whose engine is ready. */
  async launch(attempt: Attempt): Promise<Worker> {
    if (isTooOld()) throw new Failure("too_old");
    if (root !== null && window.origin === "null") throw new Failure("sandboxed");
    const isCached = await serviceWorkerArrives();

    // The page unpacks and compiles while the worker is still reading its own script.
    const starting = this.startWorker(attempt, isCached);
    try {
      const [worker, interpreter, library, engine] = await Promise.all([
        starting,
        this.obtain("interpreter", attempt, isCached).then(compile),
        this.obtain("library", attempt, isCached).then(unpack),
        this.obtain("engine", attempt, isCached).then(unpack),
      ]);
      const parts = { interpreter, library, engine };
      const { maxTouchPoints } = navigator;
      worker.postMessage({ type: "boot", parts, maxTouchPoints } satisfies ToEngine);
      await nextSignOfLife(worker, DEVICE_PATIENCE);
      return worker;
    } catch (error) {
      starting.then((worker) => worker.terminate()).catch(() => {});
      throw error;
    }
  }

  /** What only the game file reader needs. No move waits for it. */
  async lateArchive(attempt: Attempt): Promise<ArrayBuffer> {
    return unpack(await this.obtain("late", attempt, await serviceWorkerArrives()));
  }

  private async startWorker(attempt: Attempt, isCached: boolean): Promise<Worker> {
    if (root === null) {
      const script = await this.obtain("worker", attempt, false).then(unpack);
      const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
      return spawn(url, DEVICE_PATIENCE).finally(() => URL.revokeObjectURL(url));
    }
    if (isCached) await this.obtain("worker", attempt, true);
    const worker = await spawn(files.worker.url, attempt.patience).catch(async () => {
      // The content policy makes a worker fetch its own script, and it never says what was
      // wrong. A download does, and also mends the browser's cache.
      await download(files.worker, { ...attempt, fresh: true }, this.counter("worker"));
      return spawn(files.worker.url, attempt.patience);
    });
    this.counter("worker")(files.worker.size);
    return worker;
  }

  private obtain(name: RuntimeFile, attempt: Attempt, isCached: boolean): Promise<ArrayBuffer> {
    const file = files[name];
    const count = this.counter(name);
    const fetchIt = async () => {
      if (root === null) return download(file, attempt, count);
      if (!isCached) return new Store(root).obtain(file, attempt, count).contents;
      return (await askServiceWorker({ type: "obtain", file, attempt }, count)) as ArrayBuffer;
    };
    const contents = this.held.get(name) ?? fetchIt();
    this.held.set(name, contents);
    contents.then(
      () => count(file.size),
      () => {
        this.held.delete(name);
        this.received.delete(name);
      },
    );
    return contents;
  }

  private counter(name: RuntimeFile): (bytes: number) => void {
    return (bytes) => {
      if (name === "late") return;
      this.received.set(name, bytes);
      this.onProgress([...this.received.values()].reduce((sum, n) => sum + n) / BYTES_TO_START);
    };
  }
}
