/** Asks the engine about any player. It is started by the first question, as most visits ask none. */

import { Desk } from "../../engine/client";
import type { ClassroomAnswer, ClassroomRequest } from "../../messages";
import { type Engine, startEngine } from "../../runtime/engine";
import { PlayerStorage } from "../../storage/player-storage";
import { failureWords } from "../../words/problems";
import { t } from "../../words/translate";

export class Clerk {
  private engine: Engine | undefined;

  constructor(private readonly say: (words: string) => void) {}

  async ask(
    slot: string,
    request: ClassroomRequest,
  ): Promise<ClassroomAnswer & { saved: boolean }> {
    let saved = true;
    const onUnsaved = () => {
      saved = false;
    };
    const storage = new PlayerStorage("saves", slot);
    const desk = new Desk<ClassroomRequest, ClassroomAnswer>(this.start(), onUnsaved, storage);
    const answer = await desk.ask(request);
    return { ...answer, saved };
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
