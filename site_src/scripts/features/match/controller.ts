/** Runs one match: it takes the player's actions to the engine, and has the answers shown. */

import { thinkingPause } from "../../board/pace";
import type { Answer, ChangeMatch, MatchView, PlayRequest } from "../../messages";
import { saves } from "../../storage/player-storage";
import { TaskQueue } from "../../ui/task-queue";
import { t } from "../../words/translate";
import type { Parts } from "./parts";
import { Presenter } from "./presenter";
import type { Plan } from "./view-cache";

export interface MatchListener {
  onView(view: MatchView): void;
  /** The last turn has just been played, here. */
  onEnd(view: MatchView): void;
  /** The plan gave no match: its link was bad, or there was none to resume. */
  onNothing(plan: Plan): void;
  onGone(): void;
}

export class MatchController {
  view: MatchView | undefined;
  readonly presenter: Presenter;
  readonly tasks = new TaskQueue((error) => this.apologise(error));
  /** May hold a move back, and then offers the board again itself. */
  approve = async (_view: MatchView, _move: string, _signal: AbortSignal) => true;
  /** Set until the engine has opened it. */
  private plan: Plan | undefined;

  constructor(
    private readonly parts: Parts,
    private readonly listener: MatchListener,
  ) {
    this.presenter = new Presenter(parts);
    saves.watch((key) => key === `match:${this.view?.id}` && this.catchUp());
  }

  get underWay(): boolean {
    if (this.view) return this.view.moves.length > 0 && !this.view.ending;
    const sketch = this.plan?.op === "open" ? this.parts.sketches.view(this.plan.match) : undefined;
    return Boolean(this.plan?.firstMove || (sketch?.moves.length && !sketch.ending));
  }

  /** The match that a new game would throw away. */
  get unfinished(): string | null {
    return this.view
      ? this.view.ending
        ? null
        : this.view.id
      : this.underWay
        ? (this.plan?.match ?? null)
        : null;
  }

  launch(plan: Plan, justMoved = false): void {
    const { sketches, pageData } = this.parts;
    if (this.plan) sketches.setPending(this.plan.link, undefined);
    if (plan.firstMove || plan.op === "start") sketches.setPending(plan.link, plan);
    this.plan = plan;
    this.tasks.interrupt(async (signal) => {
      signal.throwIfAborted();
      this.view = undefined;
      const { op, match, setup, link, firstMove } = plan;
      const identity = { ...newIdentity(), link };
      const drawn = this.presenter.foresee(plan, signal, justMoved);
      const request = { op, page: pageData.page, match, setup, identity, first_move: firstMove };
      const { view } = await this.ask(request, signal);
      sketches.setPending(link, undefined);
      if (match !== view?.id && (view || op === "open")) sketches.forget(match);
      this.plan = undefined;
      if (view) this.adopt(view);
      await drawn;
      if (view) await this.follow(view, signal, false);
      else this.listener.onNothing(plan);
    });
  }

  /** Puts the match away without ending it. */
  leave(): void {
    if (this.plan) this.parts.sketches.setPending(this.plan.link, undefined);
    this.plan = undefined;
    this.tasks.interrupt(() => {
      this.view = undefined;
    });
  }

  move(move: string): void {
    if (this.plan) this.launch({ ...this.plan, firstMove: move }, true);
    else this.change("play", move);
  }

  stop(): void {
    this.change("play", "stop");
  }

  undo(): void {
    const { table } = this.parts;
    if (table.takeBackMill()) return;
    if (this.plan?.firstMove) this.launch({ ...this.plan, firstMove: null });
    else if (this.view && (this.view.can_undo || table.state === "busy")) this.change("undo");
    else if (!table.startOver()) table.status.say(t("There is nothing to undo yet."));
  }

  hint(): void {
    const { table } = this.parts;
    if (table.state !== "ready") {
      table.status.say(t("A hint will be ready in a moment."));
    } else if (!this.view?.can_hint) {
      table.status.say(t("No hints are left in this game. You can do it!"));
    } else {
      // The board stays open: a move made meanwhile cancels the hint, and it costs nothing.
      table.setState("busy");
      this.tasks.interrupt(async (signal) => {
        const { view, hint } = await this.askAbout("hint", table.begun, signal);
        if (!view || !hint) return this.follow(view, signal);
        this.adopt(view);
        this.presenter.showTools(view);
        table.point(hint);
        table.setState("ready");
      });
    }
  }

  /** Shows the match as it is saved now, which another tab or a restored file may have changed. */
  catchUp(): void {
    this.tasks.append(async (signal) => {
      if (!this.view) return;
      const { view } = await this.ask({ op: "look", match: this.view.id }, signal);
      if (JSON.stringify(view) !== JSON.stringify(this.view)) await this.follow(view, signal);
    });
  }

  /** Puts the match back on a table that was borrowed, and lets the computer go on. */
  async showAgain(signal: AbortSignal): Promise<void> {
    if (this.view) await this.follow(this.view, signal, false);
  }

  private change(op: "play" | "undo", move = ""): void {
    const { table } = this.parts;
    table.hold();
    table.setState("busy");
    // Never cancelled: what the player did is saved, even if the next tap cuts its showing short.
    this.tasks.interrupt(async (signal) => {
      if (!this.view || (op === "play" && !(await this.approve(this.view, move, signal)))) return;
      await this.follow((await this.askAbout(op, move)).view, signal);
    });
  }

  /** Shows a view, and then the computer's turn if one is due. */
  private async follow(
    view: MatchView | undefined,
    signal: AbortSignal,
    mayAnimate = true,
  ): Promise<void> {
    if (!view) return this.listener.onGone();
    const before = this.view;
    const isNewTurn =
      mayAnimate &&
      view.id === before?.id &&
      view.moves.slice(0, -1).join() === before.moves.join() &&
      view.moves.length > 0;
    this.adopt(view);
    this.parts.table.setState("busy");
    await this.presenter.present(view, signal, isNewTurn);
    signal.throwIfAborted();
    if (view.ending && isNewTurn) this.listener.onEnd(view);
    if (!view.computer_to_move) return;
    const paused = this.parts.table.pause(thinkingPause(), signal);
    const answer = await this.askAbout("answer", "", signal);
    await paused;
    await this.follow(answer.view, signal);
  }

  private adopt(view: MatchView): void {
    this.view = view;
    this.parts.sketches.keep(view);
    this.listener.onView(view);
  }

  private askAbout(op: ChangeMatch["op"], move: string, signal?: AbortSignal): Promise<Answer> {
    const { id = "", revision = 0 } = this.view ?? {};
    return this.ask({ op, match: id, revision, move }, signal);
  }

  private async ask(request: PlayRequest, signal?: AbortSignal): Promise<Answer> {
    const { desk, notices, sketches } = this.parts;
    const reply = await desk.ask(request, signal);
    // It is no news that another tab made the computer's move first.
    notices.tell(
      reply.notices?.filter(({ code }) => request.op !== "answer" || code !== "moved_on"),
    );
    if (reply.progress) sketches.progress = reply.progress;
    return reply;
  }

  private apologise(error: unknown): void {
    this.parts.notices.say(t("Something went wrong. Your game is saved: please reload the page."));
    reportError(error);
  }
}

function newIdentity(): { id: string; seed: number } {
  const [seed = 0, ...rest] = crypto.getRandomValues(new Uint32Array(3));
  return { id: rest.map((part) => part.toString(36).padStart(7, "0")).join(""), seed };
}
