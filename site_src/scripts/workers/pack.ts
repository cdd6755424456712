/** Reads the packs that builder/offline.py writes: each has one language's pages and assets. */

import type { PackedFile } from "../runtime/messages";
import type { CacheStore } from "../runtime/supply/cache-store";

type Pack = Map<string, Blob>;

/** The files that an address may mean: some hosts strip ".html", and people leave off a slash. */
export function spellingsOf(path: string): [exact: string, page: string, folder: string] {
  return [path, `${path}.html`, `${path}/index.html`];
}

export class Packs {
  private readonly byFolder: Map<string, PackedFile>;
  private readonly opened = new Map<PackedFile, Promise<Pack | undefined>>();

  constructor(
    private readonly store: CacheStore,
    packs: Record<string, PackedFile>,
    locate: (file: PackedFile) => PackedFile,
  ) {
    this.byFolder = new Map(Object.entries(packs).map(([folder, file]) => [folder, locate(file)]));
  }

  get files(): PackedFile[] {
    return [...this.byFolder.values()];
  }

  of(language = "en"): PackedFile | undefined {
    return this.byFolder.get(language === "en" ? "" : `${language.toLowerCase()}/`);
  }

  /** "oware/index.html" for "es/oware/index.html", and for itself. */
  pageAt(path: string): string {
    return path.slice(this.folderOf(path).length);
  }

  /** The packs of the languages that the store has, from any release. */
  async inUse(): Promise<PackedFile[]> {
    const withoutDigest = (url: string) => url.replace(/-\w+\.bin$/, "");
    const stored = (await this.store.urls()).map(withoutDigest);
    return this.files.filter((file) => stored.includes(withoutDigest(file.url)));
  }

  /** One look in the store, where `find` takes one for each language. */
  async isAnyStored(): Promise<boolean> {
    return this.opened.size > 0 || (await this.inUse()).length > 0;
  }

  /** An asset's address names no language, so any stored pack may have it. */
  async find(path: string): Promise<Blob | undefined> {
    const likeliest = this.byFolder.get(this.folderOf(path)) as PackedFile;
    for (const file of new Set([likeliest, ...this.files])) {
      const found = (await this.open(file))?.get(path);
      if (found) return found;
    }
    return undefined;
  }

  /** The address of this page in a language that is stored. Its ".html" may be left off. */
  async inAnyLanguage(path: string): Promise<string | undefined> {
    for (const [folder, file] of this.byFolder) {
      const there = folder + this.pageAt(path);
      const pack = await this.open(file);
      const found = spellingsOf(there).find((spelling) => pack?.has(spelling));
      if (found) return found;
    }
    return undefined;
  }

  private folderOf(path: string): string {
    const first = path.slice(0, path.indexOf("/") + 1);
    return this.byFolder.has(first) ? first : "";
  }

  private async open(file: PackedFile): Promise<Pack | undefined> {
    const read = async () => {
      const stored = await this.store.get(file.url);
      return stored && readPack(new Uint8Array(stored));
    };
    const opening = this.opened.get(file) ?? read().catch(() => undefined);
    this.opened.set(file, opening);
    const pack = await opening;
    if (!pack) this.opened.delete(file);
    return pack;
  }
}

function readPack(bytes: Uint8Array<ArrayBuffer>): Pack {
  const indexEnd = bytes.indexOf("\n".charCodeAt(0));
  const index: [path: string, type: string, spans: [number, number][]][] = JSON.parse(
    new TextDecoder().decode(bytes.subarray(0, indexEnd)),
  );
  const pool = bytes.subarray(indexEnd + 1);
  return new Map(
    index.map(([path, type, spans]) => {
      const parts = spans.map(([start, end]) => pool.subarray(start, end));
      return [path, new Blob(parts, { type })];
    }),
  );
}
