/** Runs the open match: it takes the player's turns to the engine, and has the answers shown. */

import { thinkingPause } from "../../board/pace";
import type { MatchView } from "../../messages";
import { saves } from "../../storage/player-storage";
import type { TableHost } from "../../table/host";
import { t } from "../../words/translate";
import type { Presenter } from "./presenter";

export interface MatchListener {
  /** The last turn has just been played, here. */
  onEnd(view: MatchView): void;
  /** The match has been thrown away. */
  onGone(): void;
}

export class MatchController {
  view: MatchView | undefined;
  /** May hold a move back, and then sees to the table itself. */
  approve = async (_view: MatchView, _move: string) => true;
  approveUndo = async (_view: MatchView) => true;

  constructor(
    private readonly host: TableHost,
    private readonly presenter: Presenter,
    private readonly listener: MatchListener,
  ) {
    saves.watch((key) => key === `match:${this.view?.ref.id}` && this.catchUp());
  }

  /** `isApproved` skips the question that `approve` may put. */
  play(move: string, isApproved = false): void {
    this.change(async (view) => {
      if (!isApproved && !(await this.approve(view, move))) return "held";
      return this.host.client.ask("play", { match: view.ref, move });
    });
  }

  stop(): void {
    this.play("stop", true);
  }

  undo(): void {
    const { table, client } = this.host;
    if (table.takeBackMill()) return;
    if (this.view && (this.view.can_undo || table.state === "busy")) {
      this.change(async (view) =>
        (await this.approveUndo(view)) ? client.ask("undo", { match: view.ref }) : view,
      );
    } else if (!table.startOver()) {
      table.status.say(t("There is nothing to undo yet."));
    }
  }

  hint(): void {
    const { table, tasks, client } = this.host;
    const isReady = table.state === "ready";
    table.putDown();
    if (this.view?.ending) return;
    if (isReady ? !this.view?.can_hint : this.view?.hints_left === 0) {
      table.status.say(t("No hints are left in this game. You can do it!"));
    } else if (!isReady || !this.view) {
      table.status.say(t("A hint will be ready in a moment."));
      tasks.append(({ aborted }) => {
        if (!aborted && table.state === "ready") this.hint();
      });
    } else {
      // The board stays open: a move made meanwhile cancels the hint, and it costs nothing.
      const request = { match: this.view.ref, move: table.begun };
      table.setState("busy");
      tasks.interrupt(async (signal) => {
        const hinted = await client.ask("hint", request, { signal });
        // Hints may have failed to load, and the match be none the worse.
        if (!hinted) return this.show(await client.ask("look", request, { signal }), signal);
        if (!hinted.hint) return this.show(hinted.view, signal);
        this.adopt(hinted.view);
        this.presenter.showTools(hinted.view);
        table.point(hinted.hint);
        table.setState("ready");
      });
    }
  }

  /** Shows the match as it is saved now, which another tab or a restored file may have changed. */
  catchUp(): void {
    this.host.tasks.append(async (signal) => {
      if (!this.view) return;
      const view = await this.host.client.ask("look", { match: this.view.ref }, { signal });
      if (JSON.stringify(view) !== JSON.stringify(this.view)) await this.show(view, signal);
    });
  }

  adopt(view: MatchView | undefined): void {
    this.view = view;
    this.host.viewChanged.send(view);
  }

  /** Shows a view, and then the computer's turn if one is due. */
  async show(view: MatchView | undefined, signal: AbortSignal): Promise<void> {
    if (!view) return this.listener.onGone();
    const { table, client } = this.host;
    const before = this.view;
    const isNewTurn =
      view.ref.id === before?.ref.id &&
      view.moves.length > 0 &&
      view.moves.slice(0, -1).join() === before.moves.join();
    this.adopt(view);
    table.setState("busy");
    await this.presenter.present(view, signal, isNewTurn);
    signal.throwIfAborted();
    if (view.ending && isNewTurn) this.listener.onEnd(view);
    if (!view.computer_to_move) return;
    const paused = table.pause(thinkingPause(), signal);
    const answered = await client.ask("answer", { match: view.ref }, { signal, isVital: true });
    await paused;
    await this.show(answered, signal);
  }

  /** Never cancelled: what the player did is saved, even if the next tap cuts its showing short. */
  private change(ask: (view: MatchView) => Promise<MatchView | undefined | "held">): void {
    const { table, tasks } = this.host;
    table.hold();
    table.setState("busy");
    tasks.interrupt(async (signal) => {
      const view = this.view ? await ask(this.view) : "held";
      if (view !== "held") await this.show(view, signal);
    });
  }
}
