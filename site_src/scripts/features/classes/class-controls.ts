/** Choosing, making, renaming and erasing a class. */

import type { ClassView } from "../../messages";
import { Question } from "../../ui/dialog";
import { find, make, onAction } from "../../ui/dom";
import { t } from "../../words/translate";
import { FormDialog } from "./form-dialog";
import type { Session } from "./session";
import { classTitle, refusalWords } from "./words";

export function classOptions({ classes, shown }: ClassView): HTMLOptionElement[] {
  return classes.map(({ id, name }) => new Option(classTitle(name), id, false, id === shown?.id));
}

export class ClassControls {
  private readonly select: HTMLSelectElement;
  private readonly form: FormDialog;
  /** The id of the class that the dialog is naming. */
  private naming = "";

  constructor(
    private readonly root: HTMLElement,
    private readonly session: Session,
  ) {
    this.select = find<HTMLSelectElement>(root, "[data-classes] select");
    this.select.addEventListener("change", () => {
      const class_id = this.select.value;
      session.run(() => this.turnTo(class_id));
    });
    this.form = new FormDialog(root, "class", (name) => session.run(() => this.name(name)));
    onAction(root, "new-class", () => this.askName(t("New class"), session.fresh.id, ""));
    onAction(root, "rename-class", () => {
      const { id, name } = session.view?.shown ?? session.fresh;
      this.askName(t("Name this class"), id, name);
    });

    const question = new Question(root, "erase-class");
    onAction(root, "erase-class", () => {
      const { about, view } = session;
      const name = classTitle(view?.shown?.name);
      const warning = t(
        "%(name)s will be erased, with its pupils and tasks. This cannot be undone.",
        {
          name,
        },
      );
      const erase = async () => {
        await session.client.ask("erase_class", about);
        session.report.show({ said: [t("%(name)s was erased.", { name })] });
      };
      question.ask(
        () => session.run(erase, () => find(root, "h1").focus()),
        make("p", "", warning),
      );
    });
  }

  draw(view: ClassView): void {
    find(this.root, "h1").textContent = classTitle(view.shown?.name);
    this.select.replaceChildren(...classOptions(view));
    find(this.root, "[data-classes]").hidden = view.classes.length < 2;
    for (const name of ["new-class", "erase-class"]) {
      find(this.root, `[data-action="${name}"]`).hidden = !view.shown;
    }
  }

  private askName(title: string, id: string, name: string): void {
    this.naming = id;
    find(this.form.dialog, "h2").textContent = title;
    this.form.open(name);
    this.form.field.select();
  }

  private async name(name: string): Promise<void> {
    const { session, form, naming } = this;
    const { answer } = await session.client.ask("name_class", { id: naming, name });
    if (answer) return form.refuse(refusalWords(answer, session.limits.rows));
    form.close();
    if (naming !== session.shown.class_id) this.turnTo(naming);
  }

  private turnTo(class_id: string): void {
    this.session.show({ class_id, task: null });
    this.session.report.show({});
  }
}
