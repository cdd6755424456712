/** The picture and words of each thing that a task can ask for, from the page's template. */

import { find } from "../../ui/dom";

export class Things {
  private readonly all: DocumentFragment;

  constructor(root: HTMLElement) {
    this.all = find<HTMLTemplateElement>(root, "[data-things]").content;
  }

  draw(award: string): HTMLElement {
    return this.find(award).cloneNode(true) as HTMLElement;
  }

  /** The lesson that teaches it. A game has none. */
  ideaOf(award: string): string | undefined {
    return this.find(award).dataset.idea;
  }

  title(award: string): string {
    return find(this.find(award), "b").textContent ?? "";
  }

  address(award: string): string {
    return this.find(award).dataset.address ?? "";
  }

  private find(award: string): HTMLElement {
    return find(this.all, `[data-award="${award}"]`);
  }
}
