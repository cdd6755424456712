/** Deletes what no tab can need any more. */

import { CACHE_PREFIX } from "../runtime/supply/cache-store";
import { piecesOf } from "../runtime/supply/pieces";
import { lateFiles, packs, root, runtimeFiles, store } from "./release";
import { callTheRoll, openWindows } from "./roll-call";

declare const self: ServiceWorkerGlobalScope;

/** Moodle raises this number in a File's address whenever the File's settings are saved. */
const MOODLE_REVISION = /(?<=\/mod_resource\/content\/)\d+(?=\/)/;

/** Files of earlier releases go once no open tab could need them. */
export async function discardOldFiles(): Promise<void> {
  const pages = await callTheRoll();
  const { installing, waiting } = self.registration;
  if (installing || waiting || pages.includes(undefined)) return;
  const current = [...runtimeFiles, ...lateFiles, ...packs.files];
  const wanted = new Set([
    ...pages.flatMap((page) => page?.files ?? []),
    ...[...current, ...current.flatMap(piecesOf)].map((file) => file.url),
  ]);
  const unwanted = (await store.urls()).filter((url) => !wanted.has(url));
  await Promise.all(unwanted.map((url) => store.remove(url)));
}

/** The offline copies that this same site left at its earlier addresses in Moodle. */
export async function discardEarlierAddresses(): Promise<void> {
  const { origin, pathname } = new URL(root);
  const revisionOf = (path: string) => Number(MOODLE_REVISION.exec(path)?.[0]);
  const windows = await openWindows();
  for (const name of await caches.keys()) {
    const revision = revisionOf(name);
    const folder = pathname.replace(MOODLE_REVISION, String(revision));
    const isEarlier = revision < revisionOf(pathname) && name.startsWith(CACHE_PREFIX + folder);
    const isOpen = windows.some(({ url }) => url.startsWith(origin + folder));
    if (isEarlier && !isOpen) await caches.delete(name);
  }
}
