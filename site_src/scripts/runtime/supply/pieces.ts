/**
 * Downloads a packed file a piece at a time, and stores the pieces if it is slow or fails.
 * So a download that is cut goes on from where it stopped, whatever the host knows of ranges.
 */

import { download } from "../download";
import { causeOf } from "../failure";
import type { Attempt, CheckedFile, PackedFile } from "../messages";
import { JobLimiter } from "./job-limiter";
import type { Store } from "./store";
import { unpack, unwrap } from "./unpack";

/** Of one file. More would hide more of the host's delay, and lose more at a cut. */
const AT_ONCE = 3;
/** Of all files. A browser opens six connections to a host, and the next page needs some too. */
const CONNECTIONS = 4;
const TRIES_WHEN_CUT = 3;
/** Milliseconds. A download that is over by then would only be slowed by storing its pieces. */
const WORTH_RESUMING = 1000;

/** The single file's data: address has no ending to replace, and is its own one piece. */
export function piecesOf(file: CheckedFile | PackedFile): CheckedFile[] {
  if (!("pieces" in file)) return [];
  const each = Math.ceil(file.packed / file.pieces.length);
  return file.pieces.map((crc32, index) => ({
    url: file.url.replace(/\.\w+$/, `-${index + 1}.bin`),
    size: Math.min(each, file.packed - index * each),
    crc32,
  }));
}

export class Pieces {
  /** What the store has not taken. */
  private readonly inHand = new Map<string, ArrayBuffer>();
  private readonly connections = new JobLimiter(CONNECTIONS);

  constructor(private readonly store: Store | undefined) {}

  async assemble(
    file: PackedFile,
    attempt: Attempt,
    onProgress: (bytes: number) => void,
  ): Promise<ArrayBuffer> {
    const pieces = piecesOf(file);
    const stored = await this.storedOf(file);
    const received = new Map<CheckedFile, number>();
    const arriving: Promise<ArrayBuffer>[] = [];
    let failure: unknown;
    let isSlow = false;
    const timer = setTimeout(() => {
      isSlow = true;
      void this.putAway(pieces);
    }, WORTH_RESUMING);
    const inTurn = async (piece: CheckedFile, before: Promise<unknown> | undefined) => {
      await before;
      const count = (bytes: number) => {
        received.set(piece, Math.min(bytes, piece.size));
        onProgress([...received.values()].reduce((sum, each) => sum + each));
      };
      // Small files go first, and can be made ready while the interpreter arrives.
      return this.connections.run(file.packed, async () => {
        if (failure) throw failure;
        const isStored = stored.includes(piece.url);
        const contents = await this.obtain(piece, isStored, attempt, count).catch((error) => {
          failure ??= error;
          throw failure;
        });
        // Neither the line nor the decoder waits for the disk.
        if (isSlow) void this.putAway([piece]);
        return contents;
      });
    };
    for (const piece of pieces) arriving.push(inTurn(piece, arriving.at(-AT_ONCE)));
    const allSettled = Promise.allSettled(arriving);

    try {
      // The decoder takes one file at a time, so a small one is let in ahead of a large one.
      await Promise.all(arriving.slice(0, AT_ONCE));
      return await unpack(arriving, file.size);
    } catch (error) {
      failure ??= error;
      await allSettled; // Try again must not ask for a piece that is still on its way.
      await this.putAway(pieces);
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  async discard(file: CheckedFile | PackedFile): Promise<void> {
    for (const { url } of piecesOf(file)) this.inHand.delete(url);
    for (const url of await this.storedOf(file)) await this.store?.remove(url);
  }

  private async storedOf(file: CheckedFile | PackedFile): Promise<string[]> {
    return (await this.store?.among(piecesOf(file).map(({ url }) => url))) ?? [];
  }

  private async putAway(pieces: CheckedFile[]): Promise<void> {
    const storing = pieces.map(async ({ url }) => {
      const contents = this.inHand.get(url);
      if (contents && (await this.store?.put(url, contents))) this.inHand.delete(url);
    });
    await Promise.all(storing);
  }

  private async obtain(
    piece: CheckedFile,
    isStored: boolean,
    attempt: Attempt,
    onProgress: (bytes: number) => void,
  ): Promise<ArrayBuffer> {
    const kept = isStored ? await this.store?.get(piece.url) : this.inHand.get(piece.url);
    if (kept?.byteLength === piece.size) {
      onProgress(piece.size);
      return kept;
    }
    const tryUpTo = (tries: number, fresh: boolean): Promise<ArrayBuffer> =>
      download(piece, { ...attempt, fresh }, onProgress, unwrap).catch((error) => {
        if (tries === 1 || causeOf(error) !== "cut_short") throw error;
        return tryUpTo(tries - 1, true);
      });
    const contents = await tryUpTo(TRIES_WHEN_CUT, attempt.fresh);
    this.inHand.set(piece.url, contents);
    return contents;
  }
}
