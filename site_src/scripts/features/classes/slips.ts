/** Slips with the pupils' merged codes. They take the page's place until Back is pressed. */

import type { GridRow } from "../../messages";
import { action, find, make, onAction } from "../../ui/dom";
import { drawSlip } from "../../ui/slip";

export class Slips {
  private readonly section: HTMLElement;
  private opener: Element | null = null;

  constructor(private readonly root: HTMLElement) {
    this.section = find(root, "[data-slips]");
    onAction(this.section, "close-slips", () => {
      this.fill([]);
      if (this.opener instanceof HTMLElement) this.opener.focus();
    });
  }

  show(pupils: GridRow[]): void {
    this.opener = document.activeElement;
    this.fill(pupils);
    action(this.section, "print").focus();
  }

  private fill(pupils: GridRow[]): void {
    const slips = pupils.map(({ name, code }) =>
      drawSlip({ owner: [make("bdi", "", name)], code }),
    );
    find(this.section, "[data-pile]").replaceChildren(...slips);
    this.section.hidden = slips.length === 0;
    this.root.toggleAttribute("data-shows-slips", slips.length > 0);
  }
}
