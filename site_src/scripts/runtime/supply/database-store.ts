/** Keeps files in IndexedDB, over plain HTTP, where there is no cache storage. */

import { nameOf, type Store } from "./store";

const FILES = "files";

type Kept = { name: string; contents: ArrayBuffer };

/** No service worker tidies up here, so each release's file takes the place of the one before. */
function placeOf(url: string): string {
  return nameOf(url).replace(/-\w+/, "");
}

export class DatabaseStore implements Store {
  private database: Promise<IDBDatabase> | undefined;

  async get(url: string): Promise<ArrayBuffer | undefined> {
    const kept = await this.use<Kept | undefined>("readonly", (files) => files.get(placeOf(url)));
    return kept?.name === nameOf(url) ? kept.contents : undefined;
  }

  async among(urls: string[]): Promise<string[]> {
    const places = await this.use("readonly", (files) => files.getAllKeys());
    return urls.filter((url) => places?.includes(placeOf(url)));
  }

  /** Every copy on the host shares this one store. */
  async borrow(): Promise<undefined> {}

  async put(url: string, contents: ArrayBuffer): Promise<boolean> {
    const kept: Kept = { name: nameOf(url), contents };
    return (await this.use("readwrite", (files) => files.put(kept, placeOf(url)))) !== undefined;
  }

  remove(url: string): Promise<unknown> {
    return this.use("readwrite", (files) => files.delete(placeOf(url)));
  }

  private open(): Promise<IDBDatabase> {
    return new Promise((resolve, reject) => {
      const opening = indexedDB.open("seeds-and-stones");
      opening.onupgradeneeded = () => opening.result.createObjectStore(FILES);
      opening.onsuccess = () => resolve(opening.result);
      opening.onerror = reject;
    });
  }

  private async use<T>(
    mode: IDBTransactionMode,
    action: (files: IDBObjectStore) => IDBRequest<T>,
  ): Promise<T | undefined> {
    try {
      this.database ??= this.open();
      const transaction = (await this.database).transaction(FILES, mode);
      const request = action(transaction.objectStore(FILES));
      return await new Promise((resolve, reject) => {
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = reject;
      });
    } catch {
      return undefined;
    }
  }
}
