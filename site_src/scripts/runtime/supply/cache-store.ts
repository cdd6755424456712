/** The files that one copy of the site keeps in the browser's cache storage. */

import { nameOf, type Store } from "./store";

export const CACHE_PREFIX = "seeds-and-stones ";

export function responseOf(url: string, contents: ArrayBuffer): Response {
  const type = url.endsWith(".js") ? "text/javascript" : "application/octet-stream";
  return new Response(contents, { headers: { "Content-Type": type } });
}

export class CacheStore implements Store {
  private readonly name: string;

  /** The cache is named for a folder, so that no copy on a host can delete another's files. */
  constructor(folder: string) {
    this.name = CACHE_PREFIX + new URL(folder).pathname;
  }

  find(url: string): Promise<Response | undefined> {
    return this.use((cache) => cache.match(url));
  }

  get(url: string): Promise<ArrayBuffer | undefined> {
    return this.use(async (cache) => (await cache.match(url))?.arrayBuffer());
  }

  async among(urls: string[]): Promise<string[]> {
    return (await this.urls()).filter((url) => urls.includes(url));
  }

  borrow(url: string): Promise<ArrayBuffer | undefined> {
    return this.use(async () => {
      for (const name of await caches.keys()) {
        if (name === this.name || !name.startsWith(CACHE_PREFIX)) continue;
        const sibling = await caches.open(name);
        const same = (await sibling.keys()).find((kept) => nameOf(kept.url) === nameOf(url));
        if (same) return (await sibling.match(same))?.arrayBuffer();
      }
      return undefined;
    });
  }

  async put(url: string, contents: ArrayBuffer): Promise<boolean> {
    const put = (cache: Cache) => cache.put(url, responseOf(url, contents)).then(() => true);
    return (await this.use(put)) ?? false;
  }

  remove(url: string): Promise<unknown> {
    return this.use((cache) => cache.delete(url));
  }

  async urls(): Promise<string[]> {
    return (await this.use((cache) => cache.keys()))?.map((request) => request.url) ?? [];
  }

  async discard(): Promise<void> {
    await this.use(() => caches.delete(this.name));
  }

  private async use<T>(action: (cache: Cache) => Promise<T>): Promise<T | undefined> {
    try {
      return await action(await caches.open(this.name));
    } catch {
      return undefined;
    }
  }
}
