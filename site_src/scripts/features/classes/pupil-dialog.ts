/** One pupil: their merged code, and renaming, merging or removing them. */

import type { GridRow } from "../../messages";
import { find, onAction } from "../../ui/dom";
import { t } from "../../words/translate";
import type { Answered } from "./client";
import { FormDialog } from "./form-dialog";
import { byName } from "./grid";
import type { Session } from "./session";
import { type ClassRefusal, listOf, refusalWords } from "./words";

interface Hooks {
  showSlip(pupil: GridRow): void;
  focusOn(name: string): void;
}

type Request = { class_id: string | null; pupil: string };

export class PupilDialog {
  private readonly form: FormDialog;
  private readonly others: HTMLSelectElement;
  private pupil: GridRow | undefined;

  constructor(
    root: HTMLElement,
    private readonly session: Session,
    private readonly hooks: Hooks,
  ) {
    const { client } = session;
    this.form = new FormDialog(root, "pupil", (name) =>
      this.change(
        (request) => client.ask("rename_pupil", { ...request, name }),
        t("%(old)s is now %(name)s.", { old: this.name, name }),
        name.trim(),
      ),
    );
    const { dialog } = this.form;
    this.others = find<HTMLSelectElement>(dialog, "select");
    onAction(dialog, "merge-pupil", () => {
      const into = this.others.value;
      if (!into) return this.form.refuse(t("Choose the other pupil first."));
      this.change(
        (request) => client.ask("merge_pupils", { ...request, into }),
        t("%(old)s was merged into %(name)s.", { old: this.name, name: into }),
        into,
      );
    });
    onAction(dialog, "forget-spellings", () =>
      this.change(
        (request) => client.ask("forget_spellings", request),
        t("%(name)s has no other spellings now.", { name: this.name }),
        this.name,
      ),
    );
    onAction(dialog, "remove-pupil", () =>
      this.change(
        (request) => client.ask("remove_pupil", request),
        t("%(name)s was removed.", { name: this.name }),
      ),
    );
    onAction(dialog, "pupil-slip", () => {
      this.form.close();
      if (this.pupil) hooks.showSlip(this.pupil);
    });
  }

  open(name: string): void {
    const rows = byName(this.session.view?.grid.rows ?? []);
    this.pupil = rows.find((row) => row.name === name);
    const { dialog } = this.form;
    const code = find(dialog, "[data-code]");
    code.textContent = this.pupil?.code ?? t("Not handed in");
    code.classList.toggle("code", Boolean(this.pupil?.code));
    find(dialog, "h2").textContent = name;
    const others = rows.filter((row) => row !== this.pupil);
    const options = others.map((row) => new Option(row.name, row.name));
    this.others.replaceChildren(new Option(t("Choose a pupil"), ""), ...options);
    find(dialog, "[data-merging]").hidden = others.length === 0;
    const spellings = this.pupil?.spellings ?? [];
    find(dialog, "[data-spellings]").hidden = spellings.length === 0;
    find(dialog, "[data-spellings] b").textContent = listOf(spellings);
    this.form.open(name);
  }

  private get name(): string {
    return this.pupil?.name ?? "";
  }

  private change(
    ask: (request: Request) => Promise<Answered<ClassRefusal | null>>,
    said: string,
    nameAfter = "",
  ): void {
    const { session, form } = this;
    const request = { ...session.about, pupil: this.name };
    const work = async () => {
      if (!form.dialog.open) return; // a second press
      const { answer, earlier } = await ask(request);
      if (answer === "name_taken") {
        return form.refuse(t("Another pupil has that name. If they are one child, merge them."));
      }
      if (answer) return form.refuse(refusalWords(answer, session.limits.rows));
      form.close();
      session.report.show({ said: [said], undo: session.undoing(earlier) });
    };
    session.run(work, () => form.dialog.open || this.hooks.focusOn(nameAfter));
  }
}
