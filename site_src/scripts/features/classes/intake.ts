/** The box for names and codes, and the CSV file: out, and in again. */

import type { AddingReport } from "../../messages";
import { find, onAction } from "../../ui/dom";
import { readBytes, saveFile } from "../../ui/files";
import { t } from "../../words/translate";
import { countRows, csvOf, rowsOf } from "./csv";
import type { Session } from "./session";
import {
  additionWords,
  classTitle,
  faultWords,
  refusalWords,
  sheetHeadings,
  tooLongWords,
} from "./words";

export class Intake {
  private readonly box: HTMLTextAreaElement;
  /** What is on its way to the engine. A second press must not add it again. */
  private waiting: string | undefined;

  constructor(
    root: HTMLElement,
    private readonly session: Session,
  ) {
    this.box = find<HTMLTextAreaElement>(root, "textarea");
    // A browser can take many seconds just to lay out a huge paste.
    this.box.addEventListener("paste", (event) => {
      if (this.refusesLength(event.clipboardData?.getData("text") ?? "")) event.preventDefault();
    });
    onAction(root, "add-pupils", () => this.addTyped());
    onAction(root, "export-csv", () => session.run(() => this.export()));

    const picker = find<HTMLInputElement>(root, "input[type=file]");
    onAction(root, "import-csv", () => picker.click());
    picker.addEventListener("change", () => {
      const file = picker.files?.[0];
      picker.value = "";
      if (file && file.size > session.limits.bytes) this.sayTooLong();
      else if (file) session.run(() => this.addFile(file));
    });
  }

  private addTyped(): void {
    const text = this.box.value;
    if (text === this.waiting || this.refusesLength(text)) return;
    if (!text.trim()) {
      this.session.report.refuse(t("Type or paste some names and codes first."));
      this.box.focus();
      return;
    }
    this.waiting = text;
    this.session.run(async () => {
      let left = "";
      const giveBack = () => {
        const typedSince = this.box.value === left ? "" : this.box.value;
        this.box.value = [text, typedSince].filter(Boolean).join("\n");
      };
      const report = await this.add(text, false, giveBack).finally(() => {
        this.waiting = undefined;
      });
      if (!report || this.box.value !== text) return;
      const isAnyRead = report.enrolled + report.known.length + report.tasks > 0;
      // Codes that were not used stay in the box, to be put right.
      left = isAnyRead
        ? report.unused.map(({ name, code }) => lineOf(name, code)).join("\n")
        : text;
      this.box.value = left;
    });
  }

  private async addFile(file: File): Promise<void> {
    const { client, report, limits } = this.session;
    const data = await readBytes(file);
    const text = data && (await client.ask("decode_class_file", { data })).answer;
    if (!text) return report.refuse(refusalWords("not_a_list", limits.rows));
    // The file of a full class has a header too.
    if (countRows(text) > limits.rows + 1) return this.sayTooLong();
    await this.add(text, true);
  }

  private async add(
    text: string,
    is_file: boolean,
    onUndo?: () => void,
  ): Promise<AddingReport | undefined> {
    const { session } = this;
    const { about, fresh, shown } = session;
    const request = { ...about, fresh, task: shown.task, rows: rowsOf(text), is_file };
    const { answer, earlier } = await session.client.ask("add_to_class", request);
    if (typeof answer === "string") {
      session.report.refuse(refusalWords(answer, session.limits.rows));
      return undefined;
    }
    const { class_id, task, report } = answer;
    session.show({ class_id, task: task ?? session.shown.task });
    const undo = session.undoing(earlier, onUndo);
    session.report.show({ said: additionWords(report), faults: faultWords(report), undo });
    return report;
  }

  private async export(): Promise<void> {
    const { client, view, about } = this.session;
    if (!view) return;
    const { answer } = await client.ask("export_class", {
      ...about,
      headings: sheetHeadings(view),
    });
    const today = new Date().toLocaleDateString("sv"); // Sweden writes dates as ISO 8601 does.
    saveFile(`${classTitle(view.shown?.name)} ${today}.csv`, csvOf(answer), "text/csv");
  }

  private refusesLength(text: string): boolean {
    const { rows, bytes } = this.session.limits;
    const isTooLong =
      text.length > bytes || new Blob([text]).size > bytes || countRows(text) > rows;
    if (isTooLong) this.sayTooLong();
    return isTooLong;
  }

  private sayTooLong(): void {
    const { report, limits } = this.session;
    report.refuse(tooLongWords(limits.rows, limits.bytes));
  }
}

function lineOf(name: string, code: string): string {
  return name ? `${name}: ${code}` : code;
}
