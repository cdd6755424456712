/** Takes a request to the engine with the player's saves, and stores what it says to write. */

import type { Effects } from "../messages";
import type { Engine, OnProgress } from "../runtime/engine";
import { saves } from "../storage/player-storage";
import { slots } from "../storage/slots";

export class Desk<Request extends object, Answer> {
  private saidCannotSave = false;

  constructor(
    private readonly engine: Engine,
    private readonly sayCannotSave: () => void,
    private readonly storage = saves,
  ) {}

  async ask(
    request: Request,
    signal?: AbortSignal,
    onProgress?: OnProgress,
  ): Promise<Answer & Effects> {
    for (;;) {
      const before = this.storage.all();
      const message = { ...request, saves: before, now: Date.now(), players: slots().length };
      const reply = (await this.engine.ask(message, signal, onProgress)) as Answer & Effects;
      signal?.throwIfAborted();
      const writes = reply.writes ?? [];
      // Another tab got there first, so the engine decided on old facts: ask again.
      if (writes.some(({ key }) => this.storage.get(key) !== (before[key] ?? null))) continue;
      if (!this.storage.write(writes) && !this.saidCannotSave) {
        this.saidCannotSave = true;
        this.sayCannotSave();
      }
      return reply;
    }
  }
}
