/** Lends the table: the borrower's buttons stand in for the tools, until it or Escape ends that. */

import type { Parts } from "../features/match/parts";
import { find } from "../ui/dom";

export class Interlude {
  private readonly frame: HTMLElement;
  private finish: (() => void) | undefined;

  /** The panels come with the extras, and take their places in the table's grid. */
  constructor(
    private readonly parts: Parts,
    private readonly name: string,
    private readonly panels: HTMLElement[],
  ) {
    this.frame = find(parts.root, "[data-table]");
    this.frame.append(...panels);
    parts.root.addEventListener("keydown", ({ key, target }) => {
      if (key === "Escape" && !(target as Element).closest("dialog")) this.end();
    });
  }

  get active(): boolean {
    return this.finish !== undefined;
  }

  /** Settles once `end` is called, or the signal says that the player has moved on. */
  begin(signal: AbortSignal): Promise<void> {
    const { table } = this.parts;
    signal.throwIfAborted();
    table.hold();
    table.hint.clear();
    this.frame.dataset.coach = this.name;
    for (const panel of this.panels) panel.hidden = false;
    return new Promise((resolve) => {
      const end = () => this.end();
      signal.addEventListener("abort", end);
      this.finish = () => {
        signal.removeEventListener("abort", end);
        resolve();
      };
    });
  }

  end(): void {
    if (!this.finish) return;
    const { root, pointers } = this.parts;
    const hadFocus = this.panels.some((panel) => panel.contains(document.activeElement));
    for (const panel of this.panels) panel.hidden = true;
    delete this.frame.dataset.coach;
    pointers.show({});
    if (hadFocus) find(root, '[data-point][tabindex="0"]').focus({ preventScroll: true });
    this.finish();
    this.finish = undefined;
  }
}
