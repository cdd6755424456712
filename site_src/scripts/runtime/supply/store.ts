/** Where checked files are kept between visits. */

/** Storage may be absent, denied or full. The games play without it, so nothing here rejects. */
export interface Store {
  get(url: string): Promise<ArrayBuffer | undefined>;
  /** Those of `urls` that are worth a `get`, at the cost of one. */
  among(urls: string[]): Promise<string[]>;
  /** A file of the same name that another copy of the site on this host has. */
  borrow(url: string): Promise<ArrayBuffer | undefined>;
  /** Says whether it was stored. */
  put(url: string, contents: ArrayBuffer): Promise<boolean>;
  remove(url: string): Promise<unknown>;
}

/** It is made from the file's contents, and so is the same in every copy of the site. */
export function nameOf(url: string): string {
  return url.slice(url.lastIndexOf("/") + 1);
}
