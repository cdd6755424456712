/** What a page says to its two workers, and what they answer. */

import type { FailureCause } from "./failure";

/** Milliseconds to wait for work that needs no network, even on the slowest device. */
export const DEVICE_PATIENCE = 60_000;

/** A file whose exact contents are known, so that nothing else can pass for it. */
export interface CheckedFile {
  url: string;
  size: number;
  crc32: number;
}

/** A file that is kept at its `url`, but travels as xz in pieces of equal size. */
export interface PackedFile extends CheckedFile {
  packed: number;
  /** Each one's CRC-32. */
  pieces: number[];
}

export interface Attempt {
  /** How many milliseconds of silence count as a stall. */
  patience: number;
  /** Pass by the browser's cache, which may be holding a block page. */
  fresh: boolean;
}

/** What a worker makes Python from. */
export interface RuntimeFiles {
  interpreter: WebAssembly.Module;
  library: ArrayBuffer;
  engine: ArrayBuffer;
  late?: ArrayBuffer;
}

export type ToEngine =
  | { type: "boot"; parts: RuntimeFiles }
  | { type: "add-late-archive"; archive: ArrayBuffer }
  | { type: "add-tables"; archive: ArrayBuffer }
  | { type: "ask"; id: number; request: object }
  | { type: "cancel"; id: number };

export type FromEngine =
  | { type: "started" }
  | { type: "ready" }
  | { type: "working"; id: number; fraction: number }
  | { type: "reply"; id: number; reply: unknown }
  | { type: "needs-late-archive"; id: number }
  | { type: "exception"; id: number; message: string }
  | { type: "died" };

// A tab left open talks to the next release's service worker, so only ever add to what follows.

export type Order = { type: "obtain"; file: CheckedFile | PackedFile; attempt: Attempt };

export type ToServiceWorker =
  | Order
  | { type: "keep-offline"; attempt: Attempt; language?: string; sparesData?: boolean }
  | { type: "claim" }
  | { type: "take-over" };

/** A long job answers `received` every so often, and the page then asks again. */
export type Report = (
  | { type: "received"; bytes: number }
  | { type: "done"; contents?: ArrayBuffer }
  | { type: "failed"; cause: FailureCause }
) & {
  /** The service worker of an earlier release may not know a `PackedFile`. */
  unpacks?: true;
};

/** A page's answer when the service worker calls the roll. */
export interface Presence {
  playing: boolean;
  /** Its engine is on its way, or has only just arrived. */
  starting?: boolean;
  files: string[];
}

/** Send a message and wait for its answer. Gives undefined if none comes in time. */
export function call<Answer>(
  target: { postMessage(message: unknown, transfer: Transferable[]): void },
  message: ToServiceWorker | { type: "roll-call" },
  patience: number,
): Promise<Answer | undefined> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    const settle = (answer?: Answer) => {
      clearTimeout(timer);
      port1.close();
      resolve(answer);
    };
    const timer = setTimeout(settle, patience);
    port1.onmessage = (event) => settle(event.data);
    target.postMessage(message, [port2]);
  });
}
