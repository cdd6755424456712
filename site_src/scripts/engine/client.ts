/** The one way to ask the engine. It brings a player's saves, stores the writes, and tells the news. */

import type { Effects, Operations } from "../messages";
import type { Asking, Engine } from "../runtime/engine";
import { Failure } from "../runtime/failure";
import { askToKeepSaves } from "../storage/persistence";
import { notes, PlayerStorage, type Stored, saves } from "../storage/player-storage";
import { slotOfPage, slots } from "../storage/slots";
import { Signal } from "../ui/signal";
import type { Noun } from "../words/names";
import { noRoomWords, noticeWords } from "../words/problems";
import { t } from "../words/translate";

export type Request<Name extends keyof Operations> = Operations[Name]["request"];
export type Reply<Name extends keyof Operations> = Operations[Name]["reply"];

/** Where the engine's notices are shown. */
export interface NoticeBoard {
  noun: Noun;
  say(words: string): void;
  /** Says it with a way to make room, on a screen that has one. */
  sayFull?(words: string): void;
}

export interface AskOptions extends Asking {
  /** For an open dialog, which would hide the usual place for notices. */
  say?(words: string): void;
}

/** An answer whose writes wait for the player's yes. */
export interface Proposal<Answer> {
  answer: Answer;
  /** Stores all of it, or says why not and stores none. */
  accept(): Promise<Answer | undefined>;
}

interface Response<Answer> extends Effects {
  answer: Answer | null;
  /** Whether another tab has changed what it would write, so that it rests on old facts. */
  isStale(): boolean;
}

const REFUSED: Effects & { answer: null } = {
  answer: null,
  writes: [],
  forecasts: {},
  notices: [],
};

export class EngineClient {
  readonly saves: PlayerStorage;
  /** Tells of the keys that an answer has just changed. */
  readonly wrote = new Signal<string[]>();
  private readonly notes: PlayerStorage;
  private lastStored: Stored = "saved";

  constructor(
    private readonly engine: Engine,
    private readonly board: NoticeBoard,
    slot = slotOfPage,
  ) {
    this.saves = slot === slotOfPage ? saves : new PlayerStorage("saves", slot);
    this.notes = slot === slotOfPage ? notes : new PlayerStorage("notes", slot);
  }

  get hasUnsaved(): boolean {
    return this.lastStored !== "saved";
  }

  /** Gives undefined if the engine refused, and has then said why. */
  async ask<Name extends keyof Operations>(
    name: Name,
    request: Request<Name>,
    options: AskOptions = {},
  ): Promise<Reply<Name> | undefined> {
    const response = await this.send(name, request, options);
    if (response.isStale()) return this.ask(name, request, options);
    if (response.writes.length > 0) this.report(this.saves.write(response.writes));
    return this.conclude(response, options);
  }

  /** For what must be stored whole or not at all, such as a file or a code. */
  async propose<Name extends keyof Operations>(
    name: Name,
    request: Request<Name>,
    options: AskOptions = {},
  ): Promise<Proposal<Reply<Name>> | undefined> {
    const response = await this.send(name, request, options);
    if (response.answer === null) return void this.conclude(response, options);
    const accept = async (): Promise<Reply<Name> | undefined> => {
      if (response.isStale()) return (await this.propose(name, request, options))?.accept();
      const stored = this.saves.writeWhole(response.writes);
      if (stored === "full") return void (options.say ?? this.say)(noRoomWords());
      this.report(stored);
      return this.conclude(response, options);
    };
    return { answer: response.answer, accept };
  }

  private readonly say = (words: string) => this.board.say(words);

  private async send<Name extends keyof Operations>(
    op: Name,
    request: Request<Name>,
    { signal, onProgress, isVital, say = this.say }: AskOptions,
  ): Promise<Response<Reply<Name>>> {
    const before = this.saves.all();
    const message = { ...request, op, saves: before, now: Date.now(), players: slots().length };
    const reply = await this.engine
      .ask<Response<Reply<Name>>>(message, { signal, onProgress, isVital })
      .catch((error) => {
        if (!(error instanceof Failure)) throw error;
        say(t("We could not load that part. Check the Wi-Fi, then try again. Your game is safe."));
        return REFUSED;
      });
    signal?.throwIfAborted();
    const isStale = () =>
      reply.writes.some(({ key }) => this.saves.get(key) !== (before[key] ?? null));
    return { ...reply, isStale };
  }

  private conclude<Answer>(response: Response<Answer>, { say = this.say }: AskOptions) {
    if (response.writes.length > 0) {
      askToKeepSaves();
      this.wrote.send(response.writes.map(({ key }) => key));
    }
    for (const [gameName, forecast] of Object.entries(response.forecasts)) {
      this.notes.setJson(`forecast:${gameName}`, forecast);
    }
    for (const notice of response.notices) say(noticeWords(notice, this.board.noun));
    return response.answer ?? undefined;
  }

  /** Once for each spell of trouble, since every later move would say the same. */
  private report(stored: Stored): void {
    if (stored === this.lastStored) return;
    this.lastStored = stored;
    const { board } = this;
    if (stored === "saved") return;
    if (stored === "full" && board.sayFull) {
      board.sayFull(
        t("This browser is full, so it cannot save. Throw an old game away to make room."),
      );
    } else {
      board.say(t("This browser cannot save right now. You can still play."));
    }
  }
}
