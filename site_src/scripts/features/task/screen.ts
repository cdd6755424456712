/** A task as pictures to tick off. They are drawn from the address, and the engine ticks them. */

import { EngineClient } from "../../engine/client";
import type { GoodTask } from "../../messages";
import type { Engine } from "../../runtime/engine";
import { notes, saves } from "../../storage/player-storage";
import { showEngineStatus } from "../../table/engine-status";
import { action, find, findAll, make } from "../../ui/dom";
import { ignoreStrayTaps } from "../../ui/double-tap";
import { LONGEST_LINK } from "../../ui/link";
import { Notices } from "../../ui/notices";
import type { Place } from "../../ui/place";
import { withTask } from "../../ui/task-link";
import { taskFaultWords } from "../../words/tasks";
import { t } from "../../words/translate";

/** The player's last task, and what the engine said was done of it. */
const NOTE = "task";

interface Note {
  fragment: string;
  done: string[];
}

export class TaskScreen {
  readonly client: EngineClient;
  readonly notices: Notices;
  private readonly list: HTMLElement;
  private readonly usualTitle: string;
  private fragment = "";

  constructor(
    readonly root: HTMLElement,
    engine: Engine,
    private readonly place: Place,
  ) {
    this.notices = new Notices(root, "piece");
    this.client = new EngineClient(engine, this.notices);
    this.list = find(root, "[data-things]");
    this.usualTitle = find(root, "h1").textContent ?? "";
    showEngineStatus(root, engine, `${place.address}#${place.fragment()}`);
    ignoreStrayTaps(root);
    saves.watch((key) => !key.startsWith("match:") && this.refresh());
    addEventListener("pageshow", ({ persisted }) => persisted && this.refresh());
    place.watch(() => this.followAddress());
    this.followAddress();
  }

  get address(): string {
    return `${this.place.address}#${this.fragment}`;
  }

  async refresh(): Promise<void> {
    const { fragment } = this;
    if (!fragment) return;
    const answer = await this.client.ask("look_at_task", { fragment });
    if (!answer || fragment !== this.fragment) return;
    if (answer.kind === "faulty") return this.showNoTask(taskFaultWords(answer.fault));
    notes.setJson(NOTE, { fragment, done: answer.done } satisfies Note);
    this.layOut(answer.task.title, answer.task.items, answer.task.extra);
    this.showStanding(answer);
  }

  private followAddress(): void {
    const note = notes.getJson<Note>(NOTE);
    this.fragment = (this.place.fragment() || String(note?.fragment ?? "")).slice(0, LONGEST_LINK);
    if (!this.fragment) {
      this.showNoTask(t("There is no task here yet. Ask your teacher for the link."));
      return;
    }
    const options = new URLSearchParams(this.fragment);
    this.layOut(
      options.get("title") ?? "",
      options.get("do")?.split(",") ?? [],
      options.get("extra"),
    );
    this.tick(note?.fragment === this.fragment && Array.isArray(note.done) ? note.done : []);
    // A player with saves may have just done a thing, and only the engine knows what is next.
    this.leadOn(saves.isEmpty ? this.things[0] : undefined, t("Start"));
    this.say("");
    void this.refresh();
  }

  private get things(): HTMLAnchorElement[] {
    return findAll(this.list, "[data-award]");
  }

  /** Things that are in place already stay, and so keep the focus. */
  private layOut(title: string, items: string[], extra: string | null): void {
    const { root, list, fragment } = this;
    const limits = JSON.parse(root.dataset.limits ?? "");
    find(root, "h1").textContent = title.slice(0, limits.title) || this.usualTitle;
    const awards = [...items, ...(extra ? [extra] : [])].slice(0, limits.things);
    const laid = JSON.stringify([fragment, awards]);
    if (list.dataset.laid === laid) return;
    list.dataset.laid = laid;
    const catalogue = find<HTMLTemplateElement>(root, "[data-catalogue]").content;
    const marks = find<HTMLTemplateElement>(root, "[data-marks]").content;
    const tiles = awards.flatMap((award) => {
      const model = catalogue.querySelector(`[data-award="${CSS.escape(award)}"]`);
      if (!model) return [];
      const thing = document.importNode(model, true);
      thing.setAttribute("href", withTask(model.getAttribute("href") ?? "", fragment));
      thing.toggleAttribute("data-extra", award === extra);
      thing.append(marks.cloneNode(true));
      return [make("li", "", thing)];
    });
    list.replaceChildren(...tiles);
  }

  private showStanding({ done, next, finished }: GoodTask): void {
    const upcoming = this.things.find(({ dataset }) => dataset.award === next);
    this.tick(done);
    this.leadOn(finished ? undefined : upcoming, done.length > 0 ? t("Continue") : t("Start"));
    this.say(finished ? t("All done! Show your code to your teacher.") : "");
    action(this.root, "code").classList.toggle("primary", finished);
    this.root.dataset.state = finished ? "finished" : "ready";
  }

  private showNoTask(why: string): void {
    this.layOut("", [], null);
    this.leadOn(undefined, "");
    this.say(why);
    this.root.dataset.state = "faulty";
  }

  private tick(done: string[]): void {
    for (const thing of this.things) {
      thing.toggleAttribute("data-done", done.includes(thing.dataset.award ?? ""));
    }
  }

  private leadOn(next: HTMLAnchorElement | undefined, words: string): void {
    const button = find<HTMLAnchorElement>(this.root, "[data-continue]");
    button.hidden = !next;
    button.href = next?.href ?? "#";
    find(button, "span").textContent = words;
    action(this.root, "code").classList.remove("primary");
    for (const thing of this.things) {
      thing.setAttribute("aria-current", thing === next ? "step" : "false");
    }
  }

  private say(words: string): void {
    find(this.root, "[data-task-news]").textContent = words;
  }
}
