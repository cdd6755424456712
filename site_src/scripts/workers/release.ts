/** The release that this service worker keeps, and where it keeps it. */

import type { PackedFile } from "../runtime/messages";
import { CacheStore } from "../runtime/supply/cache-store";
import { Supplier } from "../runtime/supply/supplier";
import { Packs, spellingsOf } from "./pack";

declare const self: ServiceWorkerGlobalScope;
/** The build fills this in. */
declare const RELEASE: {
  runtime: PackedFile[];
  /** The parts of the runtime that no first move waits for. */
  late: PackedFile[];
  /** Under each language's folder: "" for English, "es/" for Spanish. */
  packs: Record<string, PackedFile>;
  /** The pages' addresses within any such folder. */
  pages: string[];
  patience: number;
};

const locate = (file: PackedFile) => ({ ...file, url: root + file.url });

export const root = self.registration.scope;
export const { patience } = RELEASE;
export const store = new CacheStore(root);
export const supplier = new Supplier(store);
export const runtimeFiles = RELEASE.runtime.map(locate);
export const lateFiles = RELEASE.late.map(locate);
export const packs = new Packs(store, RELEASE.packs, locate);

/** "oware/index.html" for this site's "oware/?a#b", and "" for an address outside the site. */
export function pathOf(url: string): string {
  const address = url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  return address.startsWith(root) ? address.slice(root.length) : "";
}

export function isPage(url: string): boolean {
  return spellingsOf(pathOf(url)).some((path) => RELEASE.pages.includes(packs.pageAt(path)));
}
