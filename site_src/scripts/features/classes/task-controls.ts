/** Choosing the task that the grid shows, and adding or removing one. */

import type { ClassView } from "../../messages";
import { action, find, onAction } from "../../ui/dom";
import type { Place } from "../../ui/place";
import { taskFaultWords } from "../../words/tasks";
import { t } from "../../words/translate";
import { classOptions } from "./class-controls";
import { FormDialog } from "./form-dialog";
import type { Session } from "./session";
import { playedAlreadyWords, taskTitle } from "./words";

export class TaskControls {
  private readonly select: HTMLSelectElement;
  private readonly form: FormDialog;
  private readonly classes: HTMLSelectElement;

  constructor(
    private readonly root: HTMLElement,
    private readonly session: Session,
    private readonly place: Place,
  ) {
    this.select = find<HTMLSelectElement>(root, "[data-tasks] select");
    this.select.addEventListener("change", () => {
      const task = this.select.value;
      session.run(() => session.show({ task }));
    });
    this.form = new FormDialog(root, "task", (link) => {
      const class_id = this.classes.value || null;
      session.run(() => (this.form.dialog.open ? this.add(link, class_id) : undefined));
    });
    this.classes = find<HTMLSelectElement>(this.form.dialog, "select");
    onAction(root, "add-task", () => this.ask(""));
    onAction(root, "remove-task", () => this.remove());
  }

  draw(view: ClassView): void {
    const option = (words: string, task: string) =>
      new Option(words, task, false, task === view.task);
    const tasks = view.tasks.map(({ fragment }) => option(taskTitle(view, fragment), fragment));
    this.select.replaceChildren(...tasks, option(t("The whole term"), ""));
    find(this.root, "[data-tasks]").hidden = tasks.length === 0;
    find(this.root, "[data-task-tools]").hidden = view.task === "";
    const link = action(this.root, "open-task") as HTMLAnchorElement;
    link.hash = view.task;
    find(this.root, "caption").textContent = this.select.selectedOptions[0]?.text ?? "";
  }

  /** Takes the task that the link maker has sent. With several classes, it asks which. */
  takeFromAddress(): void {
    const { session, place } = this;
    const fragment = place.fragment();
    if (!fragment.includes("=")) return;
    session.run(async () => {
      if ((session.view?.classes.length ?? 0) > 1) this.ask(`task.html#${fragment}`);
      else await this.add(fragment, session.shown.class_id);
      if (place.fragment() === fragment) place.replace(null, "");
    });
  }

  private ask(link: string): void {
    const { view } = this.session;
    this.classes.replaceChildren(...(view ? classOptions(view) : []));
    find(this.form.dialog, "[data-which-class]").hidden = this.classes.length < 2;
    this.form.open(link);
  }

  private async add(link: string, class_id: string | null): Promise<void> {
    const { session, form } = this;
    const request = { class_id, fresh: session.fresh, link };
    const { answer, earlier } = await session.client.ask("add_class_task", request);
    if ("cause" in answer)
      return (form.dialog.open ? form : session.report).refuse(taskFaultWords(answer));
    form.close();
    session.show({ class_id: answer.class_id, task: answer.task });
    const said = answer.is_new ? t("The task was added.") : t("This class has that task already.");
    const faults = answer.played_already > 0 ? [playedAlreadyWords(answer.played_already)] : [];
    session.report.show({ said: [said], faults, undo: session.undoing(earlier) });
  }

  private remove(): void {
    const { session } = this;
    const { view, about } = session;
    if (!view) return;
    const said = t("%(name)s was removed.", { name: taskTitle(view, view.task) });
    const work = async () => {
      const request = { ...about, task: view.task };
      const { answer, earlier } = await session.client.ask("remove_class_task", request);
      if (!answer) session.report.show({ said: [said], undo: session.undoing(earlier) });
    };
    session.run(work, () => action(this.root, "add-task").focus());
  }
}
