/** A player's keys in storage. What cannot be stored is kept in memory, so play goes on. */

import type { Write } from "../messages";
import { type Area, device, tab } from "./areas";
import { exists, GUEST, slotOfPage } from "./slots";

export class PlayerStorage {
  private readonly area: Area;
  private readonly prefix: string;
  private readonly unsaved = new Map<string, string | null>();

  constructor(
    name: string,
    private readonly slot = slotOfPage,
  ) {
    this.area = slot === GUEST ? tab : device;
    this.prefix = `${slot}/${name}/`;
  }

  get(key: string): string | null {
    const unsaved = this.unsaved.get(key);
    return unsaved === undefined ? this.area.get(this.prefix + key) : unsaved;
  }

  all(): Record<string, string> {
    const stored = this.area.keys(this.prefix).map((key) => key.slice(this.prefix.length));
    const keys = new Set([...stored, ...this.unsaved.keys()]);
    const entries = [...keys].map((key) => [key, this.get(key)]);
    return Object.fromEntries(entries.filter(([, text]) => text !== null));
  }

  /** Says whether everything is really stored. Earlier failures get another try. */
  write(writes: Write[]): boolean {
    for (const { key, text } of writes) {
      this.unsaved.delete(key);
      this.unsaved.set(key, text);
    }
    // A game that is still running must not bring an erased player's keys back.
    if (!exists(this.slot)) return false;
    for (const [key, text] of this.unsaved) {
      // After a failure, go on: a later write may be smaller, or make room.
      if (!this.awaitsCopy(key) && this.area.set(this.prefix + key, text)) this.unsaved.delete(key);
    }
    return this.unsaved.size === 0;
  }

  set(key: string, text: string | null): void {
    this.write([{ key, text }]);
  }

  /** Hears of another tab's changes. */
  watch(listener: (key: string) => void): void {
    this.area.watch(this.prefix, (key) => {
      this.unsaved.delete(key);
      listener(key);
    });
  }

  /** Whether this key's text is being moved to another key, which could not be stored yet. */
  private awaitsCopy(key: string): boolean {
    const stored = this.area.get(this.prefix + key);
    return stored !== null && [...this.unsaved].some(([to, text]) => to !== key && text === stored);
  }
}

/** The engine's records: only it reads them. */
export const saves = new PlayerStorage("saves");

/** What the page needs before the engine arrives. Losing it loses no game and no progress. */
export const notes = new PlayerStorage("notes");

export function readNote<T>(key: string): T | undefined {
  try {
    return JSON.parse(notes.get(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeNote(key: string, value: unknown): void {
  notes.set(key, value === undefined ? null : JSON.stringify(value));
}
