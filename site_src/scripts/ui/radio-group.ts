/** One group of radio buttons. */

import { findAll } from "./dom";

export class RadioGroup {
  private readonly element: HTMLElement;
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
