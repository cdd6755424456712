/** The site's keys in the browser's two storages. Either may be denied or full; nothing throws. */

const SITE = "seeds-and-stones/";

/** The start of the keys of a teacher's classes. */
export const CLASSES = "classes/";

/** What a game page draws before the engine arrives, and so the first thing to go. */
const DISPOSABLE = /^[^/]+\/notes\/views:/;

/** Characters of keys and texts, in the browsers that allow the most. */
const QUOTA = 5 * 2 ** 20;

export class Area {
  /** A class fills storage with thousands of keys, which are too slow to list for every move. */
  private listed: string[] | undefined;

  constructor(private readonly storage: () => Storage) {
    for (const type of ["storage", "pageshow"]) {
      addEventListener(type, () => {
        this.listed = undefined;
      });
    }
  }

  get isDenied(): boolean {
    try {
      return !this.storage();
    } catch {
      return true;
    }
  }

  /** At most this many characters are free, and each key under the prefix costs `per_key` more. */
  room(prefix: string): { free: number; per_key: number } {
    const entries = this.isDenied ? [] : Object.entries(this.storage());
    const used = entries.reduce((sum, [key, text]) => sum + key.length + text.length, 0);
    return { free: QUOTA - used, per_key: SITE.length + prefix.length };
  }

  keys(prefix = ""): string[] {
    try {
      if (this.listed?.length !== this.storage().length) this.listed = Object.keys(this.storage());
      const start = SITE + prefix;
      return this.listed
        .filter((key) => key.startsWith(start))
        .map((key) => key.slice(SITE.length));
    } catch {
      return [];
    }
  }

  get(key: string): string | null {
    try {
      return this.storage().getItem(SITE + key);
    } catch {
      return null;
    }
  }

  /** Null removes the key. Says whether it worked. */
  set(key: string, text: string | null): boolean {
    if (this.trySet(key, text)) return true;
    for (const spare of this.keys()) if (DISPOSABLE.test(spare)) this.trySet(spare, null);
    return this.trySet(key, text);
  }

  clear(prefix = ""): void {
    for (const key of this.keys(prefix)) this.trySet(key, null);
  }

  /** Hears of another tab's or frame's changes, by the rest of each key. */
  watch(prefix: string, listener: (rest: string) => void): void {
    const start = SITE + prefix;
    addEventListener("storage", ({ key, storageArea }) => {
      if (key?.startsWith(start) && this.is(storageArea)) listener(key.slice(start.length));
    });
  }

  private is(storage: Storage | null): boolean {
    try {
      return storage === this.storage();
    } catch {
      return false;
    }
  }

  private trySet(key: string, text: string | null): boolean {
    if (text === null || this.get(key) === null) this.listed = undefined;
    try {
      if (text === null) this.storage().removeItem(SITE + key);
      else this.storage().setItem(SITE + key, text);
      return true;
    } catch {
      return false;
    }
  }
}

export const device = new Area(() => localStorage);

/** It follows one tab from page to page, and ends with it. */
export const tab = new Area(() => sessionStorage);
