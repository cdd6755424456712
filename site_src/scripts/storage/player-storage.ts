/** A player's keys in storage. What cannot be stored is kept in memory, so play goes on. */

import type { Write } from "../messages";
import { type Area, device, tab } from "./areas";
import { exists, GUEST, slotOfPage } from "./slots";

/** "denied" is a browser that stores nothing here, or a player who has been erased. */
export type Stored = "saved" | "full" | "denied";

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

  get room(): ReturnType<Area["room"]> {
    return this.area.room(this.prefix);
  }

  get isEmpty(): boolean {
    return this.unsaved.size === 0 && this.area.keys(this.prefix).length === 0;
  }

  /** Earlier failures get another try. */
  write(writes: Write[]): Stored {
    for (const { key, text } of writes) {
      this.unsaved.delete(key);
      this.unsaved.set(key, text);
    }
    // A game that is still running must not bring an erased player's keys back.
    if (this.isDenied) return "denied";
    // After a failure, go on: a later write may be smaller, or make room for a second pass.
    for (const [key, text] of [...this.unsaved, ...this.unsaved]) {
      const isDue = this.unsaved.has(key) && !this.awaitsCopy(key);
      if (isDue && this.area.set(this.prefix + key, text)) this.unsaved.delete(key);
    }
    return this.unsaved.size === 0 ? "saved" : "full";
  }

  /** If any of it does not fit, none is stored, and none is tried again. */
  writeWhole(writes: Write[]): Stored {
    if (this.isDenied) return this.write(writes);
    const undoing: Write[] = [];
    for (const { key, text } of writes) {
      undoing.push({ key, text: this.area.get(this.prefix + key) });
      if (this.area.set(this.prefix + key, text)) continue;
      for (const each of undoing.reverse()) this.area.set(this.prefix + each.key, each.text);
      return "full";
    }
    for (const { key } of writes) this.unsaved.delete(key);
    return "saved";
  }

  set(key: string, text: string | null): void {
    this.write([{ key, text }]);
  }

  getJson<T>(key: string): T | undefined {
    return parsed(this.get(key));
  }

  setJson(key: string, value: unknown): void {
    const text = value === undefined ? null : JSON.stringify(value);
    if (text !== this.get(key)) this.set(key, text);
  }

  /** Hears of another tab's changes. */
  watch(listener: (key: string) => void): void {
    this.area.watch(this.prefix, (key) => {
      this.unsaved.delete(key);
      listener(key);
    });
  }

  private get isDenied(): boolean {
    return this.area.isDenied || !exists(this.slot);
  }

  /** Whether this key's text is being moved to another key, which could not be stored yet. */
  private awaitsCopy(key: string): boolean {
    const stored = this.area.get(this.prefix + key);
    return stored !== null && [...this.unsaved].some(([to, text]) => to !== key && text === stored);
  }
}

/** The engine's records: only it reads them. */
export const saves = new PlayerStorage("saves");

/** The page's own records: settings, studies, and what it shows before the engine arrives. */
export const notes = new PlayerStorage("notes");

/** Undefined for what is missing or damaged. */
export function parsed<T>(text: string | null): T | undefined {
  try {
    return JSON.parse(text ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}
