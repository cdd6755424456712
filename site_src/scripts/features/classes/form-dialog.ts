/** A dialog with one field, which stays open and says why if its answer is refused. */

import { onConfirm } from "../../ui/confirming";
import { mountDialog } from "../../ui/dialog";
import { find } from "../../ui/dom";

export class FormDialog {
  readonly dialog: HTMLDialogElement;
  readonly field: HTMLInputElement;

  constructor(root: HTMLElement, name: string, onAnswer: (text: string) => void) {
    this.dialog = mountDialog(root, `[data-dialog="${name}"]`);
    this.field = find<HTMLInputElement>(this.dialog, "input");
    onConfirm(this.dialog, () => onAnswer(this.field.value));
  }

  open(text = ""): void {
    this.field.value = text;
    this.refuse("");
    if (!this.dialog.open) this.dialog.showModal();
  }

  refuse(words: string): void {
    find(this.dialog, "[role=alert]").textContent = words;
    this.field.setAttribute("aria-invalid", String(words !== ""));
  }

  close(): void {
    this.dialog.close();
  }
}
