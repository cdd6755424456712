/** Says what the last change did, with a button that takes it back. */

import { action, find, make } from "../../ui/dom";

export interface News {
  said?: string[];
  faults?: string[];
  undo?: (() => void) | undefined;
}

export class Report {
  private readonly element: HTMLElement;
  private undo: News["undo"];

  constructor(root: HTMLElement) {
    this.element = find(root, "[data-report]");
    action(this.element, "undo").addEventListener("click", () => {
      const { undo } = this;
      this.undo = undefined;
      undo?.();
    });
  }

  show({ said = [], faults = [], undo }: News): void {
    const status = find(this.element, "[role=status]");
    const button = action(this.element, "undo");
    status.replaceChildren(
      ...faults.map((words) => make("p", "warning", words)),
      ...said.map((words) => make("p", "", words)),
    );
    if (!undo && document.activeElement === button) status.focus();
    this.undo = undo;
    button.hidden = !undo;
    if (status.hasChildNodes()) this.element.scrollIntoView({ block: "nearest" });
  }

  /** Nothing was changed, so the change before can still be undone. */
  refuse(words: string): void {
    const status = find(this.element, "[role=status]");
    status.querySelector("[data-refusal]")?.remove();
    const refusal = make("p", "warning", words);
    refusal.toggleAttribute("data-refusal");
    status.prepend(refusal);
    refusal.scrollIntoView({ block: "nearest" });
  }
}
