/** Stores the offline copy: the runtime, and a pack for each language that has been visited. */

import { savesData } from "../runtime/download";
import { Failure } from "../runtime/failure";
import type { Attempt, PackedFile } from "../runtime/messages";
import { CacheStore } from "../runtime/supply/cache-store";
import { PROGRESS_INTERVAL, Supplier } from "../runtime/supply/supplier";
import { discardEarlierAddresses, discardOldFiles } from "./cleanup";
import { lateFiles, packs, patience, root, runtimeFiles, store, supplier } from "./release";
import { callTheRoll } from "./roll-call";

const jobs = new Map<PackedFile, Promise<undefined>>();

async function lacking(files: PackedFile[]): Promise<PackedFile[]> {
  const stored = await store.urls();
  return files.filter(({ url }) => !stored.includes(url));
}

async function storeAll(files: PackedFile[], attempt: Attempt, by = supplier): Promise<void> {
  const storing = (await lacking(files)).map(async (file) => {
    const { contents, isStored } = by.obtain(file, attempt);
    await contents;
    if (!(await isStored)) throw new Failure("missing"); // Storage is full.
  });
  for (const result of await Promise.allSettled(storing)) {
    if (result.status === "rejected") throw result.reason;
  }
}

/** A head start, while the page is busy with its first paint. The page meets any failure itself. */
export function beginRuntime(): void {
  if (!savesData()) storeAll(runtimeFiles, { patience, fresh: false }).catch(() => {});
}

/** The wait is here, and not in the page, so that the pack arrives even if the page is closed. */
async function letGamesStart(): Promise<void> {
  const latest = Date.now() + patience;
  while (Date.now() < latest && (await callTheRoll()).some((page) => page?.starting)) {
    await new Promise((next) => setTimeout(next, PROGRESS_INTERVAL));
  }
}

/** The pack comes last: a child is waiting for the runtime, and a pack means a whole release. */
async function storeLanguage(pack: PackedFile, attempt: Attempt): Promise<undefined> {
  await storeAll(runtimeFiles, attempt);
  if (!(await store.find(pack.url))) await letGamesStart();
  // Nobody presses Try again for these, so they are never taken from the browser's cache.
  await storeAll(lateFiles, { ...attempt, fresh: true });
  await storeAll([pack], { ...attempt, fresh: true });
  await discardOldFiles();
  await discardEarlierAddresses();
}

/** With `sparesData` it fetches nothing, and fails unless the copy is whole already. */
export async function keepOffline(
  language: string | undefined,
  attempt: Attempt,
  sparesData = false,
): Promise<undefined> {
  const pack = packs.of(language);
  if (!pack) throw new Failure("missing"); // The language is newer than this release.
  if (sparesData && (await lacking([...runtimeFiles, ...lateFiles, pack])).length > 0) {
    throw new Failure("missing");
  }
  const job = jobs.get(pack) ?? storeLanguage(pack, attempt).finally(() => jobs.delete(pack));
  jobs.set(pack, job);
  return job;
}

/**
 * A later release brings each language that the one before it had. It gathers them in a store of
 * its own, which the running release does not tidy, so that a slow line may take several visits.
 */
export async function storeRelease(): Promise<void> {
  if ((await store.urls()).length === 0) return; // There is no offline copy to keep whole.
  const attempt = { patience, fresh: true };
  const files = [...runtimeFiles, ...lateFiles, ...(await packs.inUse())];
  const incoming = new CacheStore(`${root}runtime/`);
  await storeAll(files, attempt, new Supplier(incoming));
  await storeAll(files, attempt); // This borrows them.
  await incoming.discard();
}
