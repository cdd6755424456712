/** Our own dialogs, since a school's frame may forbid confirm(). */

import { find, findAll, onAction } from "./dom";

export function mountDialog(root: HTMLElement, selector: string): HTMLDialogElement {
  const dialog = find<HTMLDialogElement>(root, selector);
  for (const button of findAll(dialog, "[data-close]")) {
    button.addEventListener("click", () => dialog.close());
  }
  new MutationObserver(() => markThoseBeneath(root)).observe(dialog, { attributeFilter: ["open"] });
  return dialog;
}

function markThoseBeneath(root: HTMLElement): void {
  const open = findAll(root.ownerDocument, "dialog[open]");
  for (const dialog of open) dialog.toggleAttribute("data-beneath", dialog !== open.at(-1));
}

/** From the top down, so that the focus goes back to where the first was opened. */
export function closeDialogs(root: HTMLElement): void {
  for (const dialog of findAll<HTMLDialogElement>(root, "dialog[open]").reverse()) dialog.close();
}

/** A dialog that asks for a yes: pages/game/choices.html has its markup. */
export class Question {
  readonly dialog: HTMLDialogElement;
  private onYes = () => {};

  constructor(root: HTMLElement, name: string) {
    this.dialog = mountDialog(root, `[data-question="${name}"]`);
    onAction(this.dialog, "yes", () => {
      this.dialog.close();
      this.onYes();
    });
  }

  ask(onYes: () => void, ...details: (Node | string)[]): void {
    this.onYes = onYes;
    find(this.dialog, "[data-details]").replaceChildren(...details);
    this.dialog.showModal();
  }
}
