/** The sentence that says what happened and what to do now. */

import { make } from "../ui/dom";
import { Signal } from "../ui/signal";
import { sentences } from "../words/names";

/** What was last said. A `reply` answers a tap, and leaves the task as it was. */
export interface Saying {
  kind: "news" | "reply" | "task" | "aside" | "pinned" | "interruption" | "remark";
  words: string;
}

export class Status {
  readonly saying = new Signal<Saying>();
  task = "";
  remark = "";
  private news = "";
  private aside = "";
  private pinned = "";
  private interruption = "";

  constructor(readonly element: HTMLElement) {}

  say(news: string, task?: string): void {
    [this.news, this.task, this.aside] = [news, task ?? this.task, ""];
    this.write({ kind: task === undefined ? "reply" : "news", words: news });
    if (task !== undefined) this.saying.send({ kind: "task", words: task });
  }

  /** Stands in for the sentence for a moment. "" brings the sentence back. */
  sayAside(aside: string): void {
    this.aside = aside;
    this.write({ kind: "aside", words: aside });
  }

  /** Stays whatever else is said, until "" is pinned. */
  pin(words: string): void {
    this.pinned = words;
    this.write({ kind: "pinned", words });
  }

  /** Hides all else that is said, until "" lifts it. */
  interrupt(words: string): void {
    this.interruption = words;
    this.write({ kind: "interruption", words });
  }

  /** What a character says. It is shown elsewhere, and passes through here to be heard. */
  quote(words: string): void {
    this.remark = words;
    this.saying.send({ kind: "remark", words });
  }

  private write(saying: Saying): void {
    this.saying.send(saying);
    const lines = this.aside ? { news: this.aside } : { news: this.news, task: this.task };
    const all = this.interruption ? { task: this.interruption } : { ...lines, pinned: this.pinned };
    const shown = Object.entries(all).filter(([, words]) => words);
    // Writing the same words again would have a screen reader repeat them.
    if (this.element.textContent === sentences(...shown.map(([, words]) => words))) return;
    const spans = shown.flatMap(([kind, words]) => [" ", make("span", kind, words)]);
    this.element.replaceChildren(...spans.slice(1));
  }
}
