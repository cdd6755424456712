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

/** One group of radio buttons. */
export class Choices {
  readonly element: HTMLElement;
  private readonly inputs: HTMLInputElement[];

  constructor(root: HTMLElement, name: string) {
    this.element = root.querySelector(`[data-choices="${name}"]`) ?? document.createElement("div");
    this.inputs = findAll<HTMLInputElement>(this.element, "input");
  }

  /** "" where this game does not ask the question. */
  get value(): string {
    return this.inputs.find((input) => input.checked)?.value ?? "";
  }

  set value(value: string) {
    const chosen = this.inputs.find((input) => input.value === value) ?? this.inputs[0];
    if (chosen) chosen.checked = true;
  }

  watch(listener: (value: string) => void): void {
    this.element.addEventListener("change", () => listener(this.value));
  }
}
