/** The class on show, and the one queue through which it is changed and drawn again. */

import type { ClassName, ClassView, Write } from "../../messages";
import type { Engine } from "../../runtime/engine";
import { CLASSES, tab } from "../../storage/areas";
import { parsed } from "../../storage/player-storage";
import { uniqueName } from "../../storage/unique-name";
import { TaskQueue } from "../../ui/task-queue";
import { t } from "../../words/translate";
import { ClassClient } from "./client";
import { Report } from "./report";
import { classTitle } from "./words";

export interface Shown {
  class_id: string | null;
  /** A task's fragment, "" for the whole term, or null for the newest task. */
  task: string | null;
  hidesNames: boolean;
}

const SHOWN = `${CLASSES}shown`;
const FIRST_SIGHT: Shown = { class_id: null, task: null, hidesNames: false };

export class Session {
  readonly client: ClassClient;
  readonly report: Report;
  readonly limits: { rows: number; bytes: number };
  /** Kept with the tab, so that a reload puts no names on a projector. */
  shown: Shown = { ...FIRST_SIGHT, ...parsed<Shown>(tab.get(SHOWN)) };
  view: ClassView | undefined;
  private readonly queue = new TaskQueue((error) => reportError(error));
  private isRefreshDue = false;

  constructor(
    root: HTMLElement,
    engine: Engine,
    private readonly draw: (view: ClassView) => void,
  ) {
    this.client = new ClassClient(engine);
    this.report = new Report(root);
    this.limits = { rows: Number(root.dataset.mostRows), bytes: Number(root.dataset.largest) };
  }

  get about(): { class_id: string | null } {
    return { class_id: this.shown.class_id };
  }

  /** For a class that has to be made. Ids sort by age. */
  get fresh(): ClassName {
    return { id: uniqueName(), name: classTitle("") };
  }

  show(change: Partial<Shown>): void {
    this.shown = { ...this.shown, ...change };
    tab.set(SHOWN, JSON.stringify(this.shown));
  }

  /** The class is drawn again once the work is done, and then `after` is called. */
  run(work: () => Promise<void> | void, after?: () => void): void {
    this.queue.append(async () => {
      await work();
      const { answer } = await this.client.ask("look_at_class", this.shown);
      this.view = answer;
      this.show({ class_id: answer.shown?.id ?? null });
      this.draw(answer);
      after?.();
    });
  }

  /** Once, however many keys another tab has written. */
  refresh(): void {
    if (this.isRefreshDue) return;
    this.isRefreshDue = true;
    this.run(() => {
      this.isRefreshDue = false;
    });
  }

  /** What Undo does about a change, if it changed anything. */
  undoing(earlier: Write[], also?: () => void): (() => void) | undefined {
    if (earlier.length === 0) return undefined;
    return () =>
      this.run(async () => {
        await this.client.ask("undo_class_change", { earlier });
        this.report.show({ said: [t("That change was undone.")] });
        also?.();
      });
  }
}
