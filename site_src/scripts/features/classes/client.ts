/** Asks the engine about the teacher's classes, and stores what it writes. */

import type { Reply, Request } from "../../engine/client";
import type { Effects, Operations, Write } from "../../messages";
import type { Engine } from "../../runtime/engine";
import { ClassStorage } from "../../storage/class-storage";
import { askToKeepSaves } from "../../storage/persistence";

export interface Answered<Answer> {
  answer: Answer;
  /** The writes that take it back. */
  earlier: Write[];
}

export class ClassClient {
  readonly storage = new ClassStorage();

  constructor(private readonly engine: Engine) {}

  async ask<Name extends keyof Operations>(
    op: Name,
    request: Request<Name>,
  ): Promise<Answered<Reply<Name>>> {
    const saves = this.storage.all();
    const message = { ...request, op, saves };
    const { answer, writes } = await this.engine.ask<Effects & { answer: Reply<Name> }>(message, {
      isVital: true,
    });
    if (writes.length === 0) return { answer, earlier: [] };
    askToKeepSaves();
    // No write can undo another tab's, but two tabs might each make a first class.
    if (!isSame(saves, this.storage.all())) return this.ask(op, request);
    return { answer, earlier: this.storage.write(writes) };
  }
}

function isSame(before: Record<string, string>, now: Record<string, string>): boolean {
  const keys = Object.keys(before);
  return keys.length === Object.keys(now).length && keys.every((key) => before[key] === now[key]);
}
