/** Turns a teacher's choices into a link. The page's own fragment keeps them, for Back and reload. */

import { find, findAll, onAction } from "../../ui/dom";
import type { Place } from "../../ui/place";
import { t } from "../../words/translate";
import { mountSharePanel, type SharedLink } from "./share-panel";
import { TaskDraft } from "./task-draft";
import { type Thing, thingsIn } from "./things";

const OPTIONS = ["opponent", "rules", "helper", "hints", "speak", "view"];

/** Awards stay readable. A full stop does not, since a link in a message would lose a last one. */
function fragmentOf(options: Record<string, string>): string {
  const given = new URLSearchParams(Object.entries(options).filter(([, value]) => value));
  const escaped = String(given).replaceAll("+", "%20").replaceAll(".", "%2E");
  return escaped.replace(/(^|&)(do|extra)=[^&]*/g, decodeURIComponent);
}

/** Sets each field that the options have a possible value for. */
function fill(form: HTMLFormElement, options: URLSearchParams): void {
  form.reset();
  for (const field of form.elements) {
    const value = options.get(field.getAttribute("name") ?? "");
    if (value === null) continue;
    if (field instanceof HTMLSelectElement) {
      if ([...field.options].some((option) => option.value === value)) field.value = value;
    } else if (field instanceof HTMLInputElement) {
      if (field.type === "radio") field.checked ||= field.value === value;
      else field.value = [...value].slice(0, field.maxLength).join("");
    }
  }
}

export class LinkMaker {
  private readonly form: HTMLFormElement;
  private readonly things: Thing[];
  private readonly task: TaskDraft;
  private readonly share: (shared?: SharedLink) => void;
  /** The lesson or puzzle set that was last tapped, for a link of its own. */
  private picked: Thing | undefined;

  constructor(
    private readonly root: HTMLElement,
    private readonly place: Place,
    private readonly site: URL,
  ) {
    this.form = find(root, "form");
    this.things = thingsIn(root);
    this.task = new TaskDraft(find(root, "[data-task]"), find(root, "[data-tally]"));
    this.share = mountSharePanel(root, site);
  }

  start(): void {
    const { root } = this;
    for (const thing of this.things) thing.button.addEventListener("click", () => this.tap(thing));
    root.addEventListener("input", () => this.update());
    this.task.changed.watch(() => this.update());
    this.form.addEventListener("submit", (event) => event.preventDefault());
    onAction(root, "see-task", () => {
      const heading = find(root, ".results h2");
      heading.scrollIntoView();
      heading.focus();
    });
    this.place.watch(() => this.restore());
    root.hidden = false;
    this.restore();
  }

  /** A hidden fieldset is disabled too, so these are only the choices that show. */
  private get choices(): Record<string, string> {
    return Object.fromEntries(
      [...new FormData(this.form)].map(([name, each]) => [name, `${each}`]),
    );
  }

  /** The one that was picked, or else the first of the shelf that shows. */
  private get lesson(): Thing | undefined {
    const { game, shelf } = this.choices;
    const shown = this.things.filter((thing) => thing.game === game && thing.shelf === shelf);
    return shown.find((thing) => thing === this.picked) ?? shown[0];
  }

  private tap(thing: Thing): void {
    if (this.choices.make === "task") {
      this.task.toggle(thing);
    } else {
      this.picked = thing;
      this.update();
    }
  }

  private restore(): void {
    const options = new URLSearchParams(this.place.fragment());
    const named = (option: string) =>
      (options.get(option) ?? "")
        .split(",")
        .flatMap((award) => this.things.filter((thing) => thing.award === award));
    fill(this.form, options);
    this.task.restore(named("do"), named("extra")[0]);
    [this.picked] = named("lesson");
    this.show();
  }

  private update(): void {
    this.show();
    const lesson = this.picked?.award ?? "";
    this.place.replace(null, fragmentOf({ ...this.choices, lesson, ...this.task.options }));
  }

  private show(): void {
    const { make = "", game } = this.choices;
    for (const part of findAll(this.root, "[data-modes], [data-only-for]")) {
      const { modes, onlyFor } = part.dataset;
      part.hidden = modes ? !modes.split(" ").includes(make) : onlyFor !== game;
      if (part instanceof HTMLFieldSetElement) part.disabled = part.hidden;
    }
    const { lesson, choices } = this;
    for (const part of findAll(this.root, "[data-shelf]")) {
      part.hidden = part.dataset.shelf !== (choices.shelf ?? choices["task-shelf"]);
    }
    for (const thing of this.things) {
      const isChosen = make === "task" ? this.task.has(thing) : thing === lesson;
      thing.button.setAttribute("aria-pressed", String(isChosen));
    }
    if (make === "task") this.shareTask();
    else if (lesson) this.shareLesson(lesson);
    else this.shareGame();
  }

  private shareGame(): void {
    const { choices } = this;
    const { game } = choices;
    const options = OPTIONS.map((name) => [name, choices[`${name}-${game}`] ?? choices[name]]);
    const title = find(this.form, `[data-only-for="${game}"]`).dataset.title ?? "";
    this.shareAddress(`${game}/index.html#${fragmentOf(Object.fromEntries(options))}`, title);
  }

  private shareLesson({ address, title, gameTitle }: Thing): void {
    const { speak } = this.choices;
    this.shareAddress(`${address}${speak ? `&speak=${speak}` : ""}`, `${gameTitle} · ${title}`);
  }

  private shareTask(): void {
    const title = this.choices.title?.trim() ?? "";
    const fragment = fragmentOf({ ...this.task.options, title });
    find<HTMLAnchorElement>(this.root, "[data-add-to-class]").hash = fragment;
    if (this.task.isEmpty) this.share();
    else this.shareAddress(`task.html#${fragment}`, title || t("A task"));
  }

  private shareAddress(address: string, title: string): void {
    this.share({ link: new URL(address, this.site).href, title });
  }
}
