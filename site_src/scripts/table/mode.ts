/** The one way to lend the table. A mode's panels stand in for the tools, until it is closed. */

import { find } from "../ui/dom";
import { TaskQueue } from "../ui/task-queue";
import type { TableHost } from "./host";

export interface ModeListener {
  /** Takes the moves that the mode offers. None of them reaches the match. */
  onMove?(move: string): void;
  /** The mode has closed, or the host moved on before it could open. */
  onEnd?(): void;
}

export class TableMode {
  /** The mode's own work, which is wound up before the table goes back. */
  readonly tasks = new TaskQueue(reportError);
  private readonly frame: HTMLElement;
  private state: "closed" | "waiting" | "open" = "closed";
  private onClose = () => {};

  /** The panels come with the extras, and take their places in the table's grid. */
  constructor(
    private readonly host: TableHost,
    private readonly name: string,
    private readonly panels: HTMLElement[],
    private readonly listener: ModeListener = {},
  ) {
    this.frame = find(host.root, "[data-table]");
    this.frame.append(...panels);
    const onKey = ({ key, target }: KeyboardEvent) => {
      if (key !== "Escape" || !this.isOpen || (target as Element).closest("dialog")) return;
      if (!host.table.startOver()) this.close();
    };
    // Before the board hears of it, so that one Escape takes back a half-made move and no more.
    host.root.addEventListener("keydown", onKey, { capture: true });
  }

  get isOpen(): boolean {
    return this.state === "open";
  }

  /**
   * It waits for the turn under way, and closes if the host moves on to something else.
   * Otherwise the table goes back as it was, and the focus to `opener`.
   */
  open(setUp: (signal: AbortSignal) => Promise<void> | void, opener?: HTMLElement): void {
    if (this.state !== "closed") return;
    this.state = "waiting";
    this.host.tasks.append(async (signal) => {
      this.state = "closed";
      if (signal.aborted) return this.listener.onEnd?.();
      const close = () => this.close();
      signal.addEventListener("abort", close);
      await new Promise<void>((onClose) => {
        this.onClose = onClose;
        this.borrow();
        this.tasks.interrupt(setUp);
      });
      signal.removeEventListener("abort", close);
      await new Promise<void>((woundUp) => this.tasks.interrupt(() => woundUp()));
      signal.throwIfAborted();
      await this.host.takeTableBack(signal);
      opener?.focus();
    });
  }

  close(): void {
    if (!this.isOpen) return;
    const { pointers, table } = this.host;
    const hadFocus = this.panels.some((panel) => panel.contains(document.activeElement));
    this.state = "closed";
    for (const panel of this.panels) panel.hidden = true;
    delete this.frame.dataset.mode;
    pointers.show({});
    table.hold();
    table.onLentMove = undefined;
    if (hadFocus) table.board.focus({ preventScroll: true });
    this.listener.onEnd?.();
    this.onClose();
  }

  private borrow(): void {
    const { table } = this.host;
    this.state = "open";
    this.host.lendTable();
    table.hold();
    table.hint.clear();
    table.onLentMove = this.listener.onMove;
    this.frame.dataset.mode = this.name;
    for (const panel of this.panels) panel.hidden = false;
  }

  /** For a mode whose panels need the room that an ending has. It shows no winner's star. */
  useEndingLayout(): void {
    this.frame.dataset.over = "";
  }
}
