/** A strip across the top for news about links and saves. It stays until it is dismissed. */

import type { Notice } from "../messages";
import { type Noun, sentences } from "../words/names";
import { noticeWords } from "../words/problems";
import { t } from "../words/translate";
import { find } from "./dom";

export class Notices {
  private readonly strip: HTMLElement;
  private readonly showing = new Set<string>();

  constructor(
    root: HTMLElement,
    private readonly noun: Noun,
  ) {
    this.strip = find(root, "[data-notices]");
    find(this.strip, "button").addEventListener("click", () => this.clear());
  }

  clear(): void {
    this.showing.clear();
    this.strip.hidden = true;
  }

  say(words: string): void {
    this.showing.add(words);
    this.strip.hidden = false;
    find(this.strip, "p").textContent = sentences(...this.showing);
  }

  tell(notices: Notice[] = []): void {
    for (const notice of notices) this.say(noticeWords(notice, this.noun));
  }

  sayCannotSave(): void {
    this.say(t("This browser cannot save right now. You can still play."));
  }
}
