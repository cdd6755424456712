/** Borrows the table to show another board. The match, or the ladder, comes back untouched. */

import { Interlude } from "../../table/mode";
import { find } from "../../ui/dom";
import { TaskQueue } from "../../ui/task-queue";
import type { Screen } from "../match/extras";

export class Loan {
  /** The borrower's own work, which is wound up before the table goes back. */
  readonly tasks = new TaskQueue(reportError);
  private readonly interlude: Interlude;
  private isWaiting = false;

  constructor(
    private readonly screen: Screen,
    name: string,
    panels: HTMLElement[],
  ) {
    this.interlude = new Interlude(screen.parts, name, panels);
  }

  get active(): boolean {
    return this.interlude.active;
  }

  /** It waits its turn, so that a move under way is finished first. */
  begin(takeOver: () => void): void {
    if (this.isWaiting || this.active) return;
    this.isWaiting = true;
    const { match, parts } = this.screen;
    match.tasks.append(async (signal) => {
      this.isWaiting = false;
      const ended = this.interlude.begin(signal);
      const frame = find(parts.root, "[data-table]");
      const ladder = parts.root.querySelector<HTMLElement>("[data-ladder]:not([hidden])");
      const { rules } = match.presenter;
      const showLadder = (showing: boolean) => {
        if (ladder) [ladder.hidden, frame.hidden] = [!showing, showing];
      };
      showLadder(false);
      frame.dataset.over = "";
      takeOver();
      await ended;
      await new Promise<void>((settled) => this.tasks.interrupt(() => settled()));
      signal.throwIfAborted();
      showLadder(true);
      match.presenter.showRules(rules);
      await match.showAgain(signal);
    });
  }

  end(): void {
    this.interlude.end();
  }
}
