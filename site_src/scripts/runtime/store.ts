/** The checked files that one copy of the site keeps in the browser's cache storage. */

import { download } from "./download";
import type { Attempt, CheckedFile } from "./messages";

/** The contents come first, so that nobody waits for the disk. */
export interface Obtaining {
  contents: Promise<ArrayBuffer>;
  isStored: Promise<boolean>;
}

export function responseOf(url: string, contents: ArrayBuffer): Response {
  const type = url.endsWith(".js") ? "text/javascript" : "application/octet-stream";
  return new Response(contents, { headers: { "Content-Type": type } });
}

export class Store {
  private readonly name: string;

  /** The cache is named for the site's folder, so two copies on one host never meet. */
  constructor(root: string) {
    this.name = `seeds-and-stones ${new URL(root).pathname}`;
  }

  async find(url: string): Promise<Response | undefined> {
    return this.use((cache) => cache.match(url));
  }

  /** The file, from the store or else from the network. Tabs and workers take turns at it. */
  obtain(file: CheckedFile, attempt: Attempt, onProgress: (bytes: number) => void): Obtaining {
    let isStored!: Promise<boolean>;
    const contents = new Promise<ArrayBuffer>((handOver, reject) => {
      isStored = this.inTurn(file.url, async () => {
        const kept = await this.use(async (cache) => (await cache.match(file.url))?.arrayBuffer());
        const isCached = kept?.byteLength === file.size;
        const bytes = isCached ? kept : await download(file, attempt, onProgress);
        handOver(bytes);
        return isCached || this.put(file.url, bytes);
      }).catch((error) => {
        reject(error);
        return false;
      });
    });
    return { contents, isStored };
  }

  async urls(): Promise<string[]> {
    return (await this.use((cache) => cache.keys()))?.map((request) => request.url) ?? [];
  }

  async keepOnly(urls: readonly string[]): Promise<void> {
    await this.use(async (cache) => {
      const unwanted = (await cache.keys()).filter((request) => !urls.includes(request.url));
      await Promise.all(unwanted.map((request) => cache.delete(request)));
    });
  }

  private async put(url: string, contents: ArrayBuffer): Promise<boolean> {
    const done = await this.use((cache) =>
      cache.put(url, responseOf(url, contents)).then(() => true),
    );
    return done ?? false;
  }

  private async inTurn(name: string, work: () => Promise<boolean>): Promise<boolean> {
    const canStore = await this.use(async () => "locks" in navigator);
    return canStore ? navigator.locks.request(name, work) : work();
  }

  /** Storage may be absent (plain HTTP), denied or full. The games play without it. */
  private async use<T>(action: (cache: Cache) => Promise<T>): Promise<T | undefined> {
    try {
      return await action(await caches.open(this.name));
    } catch {
      return undefined;
    }
  }
}
