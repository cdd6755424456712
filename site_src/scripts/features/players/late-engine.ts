/** An engine for any player's saves. Its first use starts it, as most visits need none. */

import { EngineClient } from "../../engine/client";
import { type Engine, startEngine } from "../../runtime/engine";
import { failureWords } from "../../runtime/failure-words";
import { t } from "../../words/translate";

export class LateEngine {
  private engine: Engine | undefined;

  constructor(private readonly say: (words: string) => void) {}

  clientFor(slot: string): EngineClient {
    return new EngineClient(this.start(), { noun: "piece", say: this.say }, slot);
  }

  /** Also tries again, if the last start failed. */
  private start(): Engine {
    if (this.engine) {
      this.engine.retry();
      return this.engine;
    }
    this.engine = startEngine();
    this.engine.watch((status) => {
      if (status.phase === "failed") this.say(failureWords(status.cause));
      else if (status.phase === "loading") this.say(t("One moment…"));
    });
    return this.engine;
  }
}
