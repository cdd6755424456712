/** Downloads a file and proves that it is the right one, or names what went wrong. */

import { Failure } from "./failure";
import type { Attempt, CheckedFile } from "./messages";

const REFUSALS = [401, 403, 407, 451, 511];
/** Bytes to read beyond a file's size, which leaves room for a wrapper. */
const SLACK = 1024;

// crypto.subtle is not there on plain HTTP.
const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

export function isIntact(contents: ArrayBuffer, file: CheckedFile): boolean {
  const bytes = new Uint8Array(contents);
  let crc = -1;
  for (let i = 0; i < bytes.length; i++) {
    crc = (crc >>> 8) ^ (CRC_TABLE[(crc ^ (bytes[i] as number)) & 0xff] as number);
  }
  return bytes.length === file.size && ~crc >>> 0 === file.crc32;
}

/** The browser's Save-Data setting. */
export function savesData(): boolean {
  return (navigator as { connection?: { saveData?: boolean } }).connection?.saveData === true;
}

// One clock for all downloads: a file that waits its turn behind another has not stalled.
let lastArrival = 0;

export function noteArrival(): void {
  lastArrival = performance.now();
}

/** Call `onStall` once nothing has arrived for `patience`. Returns a function that stops watching. */
export function watchForStall(patience: number, onStall: () => void): () => void {
  const check = () => {
    const left = lastArrival + patience - performance.now();
    if (left > 0) timer = setTimeout(check, left);
    else onStall();
  };
  let timer = setTimeout(check, patience);
  return () => clearTimeout(timer);
}

/** Whatever a host adds at the end, such as a comment after a script, is dropped. */
export async function download(
  file: CheckedFile,
  attempt: Attempt,
  onProgress: (bytes: number) => void,
  unwrap = async (body: ArrayBuffer) => body,
): Promise<ArrayBuffer> {
  const stop = new AbortController();
  const stopWatching = watchForStall(attempt.patience, () => stop.abort());
  try {
    const response = await request(file.url, attempt, stop.signal);
    const body = await read(response, file.size + SLACK, onProgress);
    return checked((await unwrap(body)).slice(0, file.size), file);
  } catch (error) {
    if (stop.signal.aborted) throw new Failure("stalled");
    throw error instanceof Failure ? error : new Failure("cut_short");
  } finally {
    stop.abort();
    stopWatching();
  }
}

async function request(url: string, attempt: Attempt, signal: AbortSignal): Promise<Response> {
  // A file's name changes with its contents, so a cached copy is good at any age.
  const cache = attempt.fresh ? "reload" : "force-cache";
  const response = await fetch(url, { cache, signal }).catch(async () => {
    // Being sent on to a filter's own site looks just like having no network, unless we ask.
    const probe = fetch(url, { method: "HEAD", cache: "no-store", redirect: "manual", signal });
    const answer = await probe.catch(() => undefined);
    throw new Failure(answer?.type === "opaqueredirect" ? "blocked" : "offline");
  });
  if (!response.ok) throw new Failure(REFUSALS.includes(response.status) ? "blocked" : "missing");
  return response;
}

async function read(
  response: Response,
  limit: number,
  onProgress: (bytes: number) => void,
): Promise<ArrayBuffer> {
  const body = new Uint8Array(limit);
  const reader = response.body?.getReader();
  let size = 0;
  while (size < limit) {
    const chunk = (await reader?.read())?.value?.subarray(0, limit - size);
    if (!chunk) break;
    noteArrival();
    body.set(chunk, size);
    size += chunk.length;
    onProgress(size);
  }
  return body.buffer.slice(0, size);
}

function checked(contents: ArrayBuffer, file: CheckedFile): ArrayBuffer {
  if (isIntact(contents, file)) return contents;
  const isWebPage = new TextDecoder().decode(contents.slice(0, 256)).trimStart()[0] === "<";
  throw new Failure(contents.byteLength < file.size && !isWebPage ? "cut_short" : "blocked");
}
