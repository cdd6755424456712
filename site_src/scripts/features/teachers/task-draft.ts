/** The task that a teacher is putting together: a list that can be added to, marked and thinned. */

import { action, find, findAll } from "../../ui/dom";
import { Signal } from "../../ui/signal";
import { t } from "../../words/translate";
import type { Thing } from "./things";

export class TaskDraft {
  readonly changed = new Signal();
  private things: Thing[] = [];
  private extra: Thing | undefined;
  private readonly most: number;

  constructor(
    private readonly root: HTMLElement,
    private readonly tally: HTMLElement,
  ) {
    this.most = Number(root.dataset.most);
  }

  get isEmpty(): boolean {
    return this.things.length === 0;
  }

  /** As a task's link has them. py_engine/progress/tasks.py reads it. */
  get options(): { do: string; extra: string } {
    const awards = this.things.filter((thing) => thing !== this.extra).map(({ award }) => award);
    return { do: awards.join(","), extra: this.extra?.award ?? "" };
  }

  has(thing: Thing): boolean {
    return this.things.includes(thing);
  }

  restore(things: Thing[], extra: Thing | undefined): void {
    this.things = [...new Set([...things, ...(extra ? [extra] : [])])].slice(0, this.most);
    this.extra = extra;
    this.draw();
  }

  toggle(thing: Thing): void {
    if (this.has(thing)) this.things = this.things.filter((each) => each !== thing);
    else if (this.things.length < this.most) this.things.push(thing);
    else {
      this.tally.textContent = t("The task is full. Take one thing out first.");
      return;
    }
    this.draw();
    this.changed.send();
  }

  private draw(): void {
    const { root, things, most } = this;
    // A task cannot be an extra alone.
    if (things.length < 2 || (this.extra && !this.has(this.extra))) this.extra = undefined;
    find(root, "ol").replaceChildren(...things.map((thing) => this.row(thing)));
    find(root, "[data-nothing-yet]").hidden = !this.isEmpty;
    find(root, "[data-about-extra]").hidden = things.length < 2;
    const asksForAGame = things.some(({ award }) => award.startsWith("played:"));
    find(root, "[data-about-played]").hidden = !asksForAGame;
    this.tally.textContent = t("Chosen: %(number)s of %(most)s", { number: things.length, most });
  }

  private row(thing: Thing): Node {
    const row = find<HTMLTemplateElement>(this.root, "template").content.cloneNode(true) as Element;
    const place = this.things.indexOf(thing);
    const name = thing.title;
    find(row, ".picture").append(find(thing.button, "svg").cloneNode(true));
    find(row, "b").textContent = name;
    find(row, "small").textContent = `${thing.gameTitle} · ${thing.kind}`;

    const extra = action(row, "extra");
    extra.hidden = this.things.length < 2;
    extra.setAttribute("aria-label", t("Extra: %(name)s", { name }));
    extra.setAttribute("aria-pressed", String(thing === this.extra));
    extra.addEventListener("click", () => {
      this.extra = thing === this.extra ? undefined : thing;
      this.draw();
      this.changed.send();
      this.focus("extra", place);
    });

    const remove = action(row, "remove");
    remove.setAttribute("aria-label", t("Take out %(name)s", { name }));
    remove.addEventListener("click", () => {
      this.toggle(thing);
      this.focus("remove", place);
    });
    return row;
  }

  /** Drawing replaces the button that was pressed. */
  private focus(name: string, place: number): void {
    const buttons = findAll(this.root, `[data-action="${name}"]`);
    (buttons[place] ?? buttons.at(-1) ?? find(this.root, "input")).focus();
  }
}
