/** The mistakes of the child's own games that Look back left unsolved, as puzzles. */

import type { EngineClient } from "../../engine/client";
import type { Challenge } from "../../messages";
import { RetryTutor } from "../../table/retry";
import type { Table } from "../../table/table";
import { findAll } from "../../ui/dom";
import { t } from "../../words/translate";
import { MENU } from "./syllabus";
import type { Tutor } from "./tutor";

/** The latest of them. One in particular is at `mistake=ID`. */
const LATEST = "mistakes";
const BY_ID = "mistake=";

export interface OwnPuzzlesOptions {
  gameName: string;
  client: EngineClient;
  /** Whose queue, arrows and seats these share. */
  tutor: Tutor;
  onOpen(title: string, number: string): void;
  onSolved(solved: boolean): void;
  /** The address asked for one, and none is waiting. */
  onNone(): void;
}

export class OwnPuzzles {
  readonly tutor: RetryTutor;
  /** Where Next leads from the one that is open. */
  next = MENU;
  private challenge: Challenge | undefined;

  constructor(
    private readonly table: Table,
    private readonly options: OwnPuzzlesOptions,
  ) {
    const { client, tutor, onSolved } = options;
    this.tutor = new RetryTutor(table, {
      client,
      pointers: tutor.pointers,
      tasks: tutor.tasks,
      onPhase: (phase) => onSolved(phase === "explained"),
    });
  }

  static areAt(address: string): boolean {
    return address === LATEST || address.startsWith(BY_ID);
  }

  /** Shows the menu's way in, if any is waiting. */
  async refresh(): Promise<Challenge[]> {
    const { client, gameName } = this.options;
    const waiting = (await client.ask("own_puzzles", { game_name: gameName })) ?? [];
    for (const door of findAll(this.table.root, "[data-own-puzzles]")) door.hidden = !waiting[0];
    return waiting;
  }

  open(address: string): void {
    const { table, options } = this;
    const title = t("From your games");
    [this.challenge, this.next] = [undefined, MENU];
    options.tutor.leave();
    options.onOpen(title, "");
    options.tutor.tasks.append(async (signal) => {
      table.status.say("", t("One moment. The game is getting ready."));
      const waiting = await this.refresh();
      signal.throwIfAborted();
      // One that has been solved since its address was made gives way to the latest.
      const index = Math.max(0, waiting.map(addressOf).indexOf(address));
      const following = waiting[index + 1];
      [this.challenge, this.next] = [waiting[index], following ? addressOf(following) : MENU];
      if (!this.challenge) return options.onNone();
      options.onOpen(
        title,
        t("%(number)s of %(total)s", { number: index + 1, total: waiting.length }),
      );
      this.pose(this.challenge);
    });
  }

  again(): void {
    const { challenge } = this;
    if (challenge)
      this.options.tutor.tasks.interrupt(({ aborted }) => {
        if (!aborted) this.pose(challenge);
      });
  }

  hint(): void {
    const { table } = this;
    if (table.state === "over") table.status.say(t("You did it! Tap Next to go on."));
    else if (this.challenge) this.tutor.showAnswer();
  }

  private pose(challenge: Challenge): void {
    const { table } = this;
    table.board.lay(challenge.retry.rules);
    table.counting = false;
    table.status.pin("");
    this.options.tutor.seat(challenge.scene.turn);
    this.tutor.ask(challenge);
  }
}

function addressOf({ retry }: Challenge): string {
  return BY_ID + retry.id;
}
