/** A strip across the top for news about links and saves. It stays until it is dismissed. */

import { type Noun, sentences } from "../words/names";
import { find, findAll } from "./dom";

export class Notices {
  private readonly strip: HTMLElement;
  private readonly showing = new Set<string>();

  constructor(
    root: HTMLElement,
    readonly noun: Noun,
  ) {
    this.strip = find(root, "[data-notices]");
    find(this.strip, "[data-close]").addEventListener("click", () => this.clear());
    root.addEventListener("focusin", ({ target }) => {
      this.strip.toggleAttribute("data-aside", (target as Element).matches(".bar :focus-visible"));
    });
  }

  clear(): void {
    this.showing.clear();
    this.strip.hidden = true;
    for (const remedy of findAll(this.strip, "[data-action]")) remedy.hidden = true;
  }

  say(words: string): void {
    this.showing.add(words);
    this.strip.hidden = false;
    find(this.strip, "p").textContent = sentences(...this.showing);
  }

  sayFull(words: string): void {
    this.say(words);
    for (const remedy of findAll(this.strip, "[data-action]")) remedy.hidden = false;
  }
}
