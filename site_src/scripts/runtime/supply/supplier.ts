/** Supplies the runtime's files, unpacked. It runs in the service worker, or else in the page. */

import { download, isIntact } from "../download";
import { causeOf } from "../failure";
import type { Attempt, Order, Report } from "../messages";
import { Pieces } from "./pieces";
import { nameOf, type Store } from "./store";

export const PROGRESS_INTERVAL = 200;

/** The contents come first, so that nobody waits for the disk. */
export interface Obtaining {
  contents: Promise<ArrayBuffer>;
  isStored: Promise<boolean>;
}

/** The job's result, or how far it has got if that takes a while. */
export function reportOn(job: Promise<ArrayBuffer | undefined>, bytes = () => 0): Promise<Report> {
  return new Promise((resolve) => {
    const tell = (report: Report) => resolve({ ...report, unpacks: true });
    setTimeout(() => tell({ type: "received", bytes: bytes() }), PROGRESS_INTERVAL);
    job.then(
      (contents) => tell({ type: "done", contents }),
      (error) => tell({ type: "failed", cause: causeOf(error) }),
    );
  });
}

/** Tabs and workers take turns at a file, so that each finds what the one before has stored. */
async function inTurn(name: string, work: () => Promise<boolean>): Promise<boolean> {
  const mayLock = await navigator.locks?.query().catch(() => undefined);
  return mayLock ? navigator.locks.request(name, work) : work();
}

export class Supplier {
  private readonly jobs = new Map<string, Obtaining>();
  private readonly received = new Map<string, number>();
  private readonly pieces: Pieces;
  /** Whoever waits for their turn at a file hears here how it is coming on. */
  private readonly news: BroadcastChannel | undefined;

  /** With no `store`, nothing is kept and nothing is shared. */
  constructor(private readonly store?: Store) {
    this.pieces = new Pieces(store);
    this.news = store && new BroadcastChannel("seeds-and-stones downloads");
    this.news?.addEventListener("message", ({ data }) => this.received.set(data.name, data.bytes));
  }

  /** A file that is on its way, or that a full store has refused. */
  inHand(url: string): Promise<ArrayBuffer> | undefined {
    return this.jobs.get(url)?.contents;
  }

  report({ file, attempt }: Order): Promise<Report> {
    const bytes = () => this.received.get(nameOf(file.url)) ?? 0;
    return reportOn(this.obtain(file, attempt).contents, bytes);
  }

  /** Everyone who asks for a file while it is on its way shares the one download. */
  obtain(file: Order["file"], attempt: Attempt): Obtaining {
    const shared = this.jobs.get(file.url);
    if (shared) return shared;
    const job = this.begin(file, attempt);
    const forget = () => this.jobs.delete(file.url);
    job.contents.then(async () => (await job.isStored) && forget(), forget);
    this.jobs.set(file.url, job);
    return job;
  }

  private begin(file: Order["file"], attempt: Attempt): Obtaining {
    const { store } = this;
    let isStored!: Promise<boolean>;
    const contents = new Promise<ArrayBuffer>((handOver, reject) => {
      const work = async () => {
        const kept = await store?.get(file.url);
        const isKept = kept?.byteLength === file.size;
        const found = isKept ? kept : await this.bring(file, attempt);
        handOver(found);
        if (isKept) return true;
        if (!(await store?.put(file.url, found))) return false;
        await this.pieces.discard(file);
        return true;
      };
      isStored = (store ? inTurn(nameOf(file.url), work) : work()).catch((error) => {
        reject(error);
        return false;
      });
    });
    return { contents, isStored };
  }

  private async bring(file: Order["file"], attempt: Attempt): Promise<ArrayBuffer> {
    const borrowed = await this.store?.borrow(file.url);
    if (borrowed && isIntact(borrowed, file)) return borrowed;
    const name = nameOf(file.url);
    const onProgress = (bytes: number) => {
      this.received.set(name, bytes);
      this.news?.postMessage({ name, bytes });
    };
    if ("pieces" in file) return this.pieces.assemble(file, attempt, onProgress);
    return download(file, attempt, onProgress); // For a tab that an earlier release left open.
  }
}
