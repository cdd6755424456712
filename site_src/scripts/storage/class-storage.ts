/** The teacher's classes, which belong to no player. What cannot be stored is kept in memory. */

import type { Write } from "../messages";
import { CLASSES, device } from "./areas";
import type { Stored } from "./player-storage";

export class ClassStorage {
  private readonly unsaved = new Map<string, string | null>();

  get state(): Stored {
    if (this.unsaved.size === 0) return "saved";
    return device.isDenied ? "denied" : "full";
  }

  all(): Record<string, string> {
    const stored = device.keys(CLASSES).map((key) => [key.slice(CLASSES.length), device.get(key)]);
    const entries = [...new Map([...(stored as [string, string | null][]), ...this.unsaved])];
    return Object.fromEntries(entries.filter((each): each is [string, string] => each[1] !== null));
  }

  /** Gives the writes that would take these back. Earlier failures get another try. */
  write(writes: Write[]): Write[] {
    const earlier = new Map(writes.map(({ key }) => [key, this.get(key)]));
    for (const { key, text } of writes) this.unsaved.set(key, text);
    // Erasing must work when storage is full, since it is how room is made.
    const isErasing = writes.every(({ text }) => text === null);
    for (const { key } of isErasing ? writes : []) {
      device.set(CLASSES + key, null);
      this.unsaved.delete(key);
    }
    this.storeWhole();
    return [...earlier].map(([key, text]) => ({ key, text }));
  }

  /** Hears of another tab's changes. */
  watch(listener: () => void): void {
    device.watch(CLASSES, listener);
  }

  private get(key: string): string | null {
    const unsaved = this.unsaved.get(key);
    return unsaved === undefined ? device.get(CLASSES + key) : unsaved;
  }

  /** All or none, and removals last, so that a pupil's old code goes only once the new is in. */
  private storeWhole(): void {
    const added: string[] = [];
    for (const [key, text] of this.unsaved) {
      if (text === null) continue;
      const isNew = device.get(CLASSES + key) === null;
      if (!device.set(CLASSES + key, text)) {
        for (const each of added) device.set(CLASSES + each, null);
        return;
      }
      if (isNew) added.push(key);
    }
    for (const [key, text] of this.unsaved) if (text === null) device.set(CLASSES + key, null);
    this.unsaved.clear();
  }
}
