/** Takes a press to the engine, and shows what it opens: a match, or the ladder. */

import type { LadderScreen } from "../../messages";
import type { TableHost } from "../../table/host";
import { type Link, readLink, writeLink } from "../../ui/link";
import type { MatchController } from "./controller";
import type { PageData } from "./page-data";
import type { Presenter } from "./presenter";
import { freshIdentity, type Pending, type Press } from "./presses";
import { previewOf } from "./preview";
import { type Screen, TabMemory } from "./tab-memory";
import { ViewCache } from "./view-cache";

export interface OpenerParts {
  pageData: PageData;
  presenter: Presenter;
  controller: MatchController;
  /** The last rules chosen. */
  usualRules(): string;
  /** Undefined puts the ladder away, and brings the table. */
  showLadder(screen: LadderScreen | undefined): void;
}

export class Opener {
  /** Set until the engine has answered it. */
  pending: Pending | undefined;
  private readonly memory: TabMemory;
  private readonly views: ViewCache;
  private link: Link = readLink("");
  private isLinkDropped = false;
  private shown: Screen | undefined;

  constructor(
    private readonly host: TableHost,
    private readonly parts: OpenerParts,
  ) {
    this.memory = new TabMemory(host.place, host.gameName);
    this.views = new ViewCache(host.gameName);
    host.viewChanged.watch((view) => {
      if (!view) return;
      this.views.keep(view);
      this.remember(view);
    });
  }

  /** The address is new, or the page has just opened. */
  followLink(link: Link): void {
    [this.link, this.isLinkDropped, this.shown] = [link, false, this.memory.recall()];
    const waiting = this.memory.pending(link.game);
    if (waiting) this.send(waiting);
    else this.reopen();
  }

  press(press: Press): void {
    const from = { game_name: this.host.gameName, link: this.link.game };
    this.send({ ...press, ...from, fresh: freshIdentity(), first_move: null });
  }

  /** A move on an empty board while the engine is on its way. Null takes it back. */
  setFirstMove(move: string | null): void {
    if (this.pending) this.send({ ...this.pending, first_move: move }, move !== null);
  }

  /** Asks for what was showing, or else for what the address has. */
  reopen(): void {
    const shown = this.shown?.ref ?? null;
    this.press({ op: "open_page", shown, usual_rules: this.parts.usualRules() });
  }

  private send(pending: Pending, justMoved = false): void {
    const { client, tasks, table } = this.host;
    const { pageData, presenter, controller, showLadder } = this.parts;
    const isWorthKeeping = pending.first_move || pending.op === "start";
    this.memory.setPending(pending.link, isWorthKeeping ? pending : undefined);
    this.pending = pending;
    table.hold();
    table.setState("loading");
    const preview = previewOf(pending, this.shown, pageData, this.views);
    showLadder(preview?.kind === "ladder" ? preview : undefined);

    tasks.interrupt(async (signal) => {
      signal.throwIfAborted();
      controller.adopt(undefined);
      table.hold();
      table.setState("loading");
      const drawn =
        preview?.kind === "board" &&
        presenter.preview(preview, pending.first_move, signal, justMoved);
      const opened = await client.ask(pending.op, pending, { signal });
      this.memory.setPending(pending.link, undefined);
      this.pending = undefined;
      if (!opened) return pending.op === "open_page" ? undefined : this.reopen();

      const { screen, keeps_link } = opened;
      if (!keeps_link) [this.link, this.isLinkDropped] = [{ ...this.link, game: {} }, true];
      this.remember(screen);
      showLadder(screen.kind === "ladder" ? screen : undefined);
      if (screen.kind === "ladder") return;
      controller.adopt(screen);
      await drawn;
      await controller.show(screen, signal);
    });
  }

  private remember(screen: Screen): void {
    this.shown = screen;
    this.memory.remember(screen, this.isLinkDropped ? writeLink(this.link.display) : undefined);
  }
}
