/** A ladder: a choice of ten opponents, to climb or to practise against. */

import type { LadderView } from "../../messages";
import type { Cast } from "../../table/cast";
import { mountDialog } from "../../ui/dialog";
import { action, find, findAll, onAction, setAvailable } from "../../ui/dom";
import { sentences } from "../../words/names";
import { t } from "../../words/translate";

export class Ladder {
  private readonly element: HTMLElement;
  private readonly rungs: HTMLElement[];
  private readonly celebration: HTMLDialogElement;
  private view: LadderView | undefined;
  private picked: number | undefined;
  private practice = false;

  constructor(
    root: HTMLElement,
    private readonly cast: Cast,
    onPlay: (opponent: string, practice: boolean) => void,
  ) {
    this.element = find(root, "[data-ladder]");
    this.rungs = findAll(root, "[data-rung]");
    this.celebration = mountDialog(root, "[data-celebration]");
    for (const [index, rung] of this.rungs.entries()) {
      find(rung, ".rung-picture").prepend(this.character(index).emblem ?? "");
      find(root, "[data-village]").append(this.character(index).emblem ?? "");
      rung.addEventListener("click", () => {
        this.picked = index;
        this.draw();
      });
    }
    onAction(this.element, "practice", () => {
      this.practice = !this.practice;
      this.draw();
    });
    onAction(this.element, "climb", () => {
      if (!this.isLocked(this.selected)) onPlay(this.opponent(this.selected), this.practice);
    });
  }

  get showing(): boolean {
    return !this.element.hidden;
  }

  set showing(showing: boolean) {
    this.element.hidden = !showing;
    this.picked = undefined;
  }

  update(view: LadderView): void {
    this.view = view;
    this.draw();
  }

  celebrate(): void {
    this.celebration.showModal();
  }

  private get selected(): number {
    const furthest = this.rungs.findIndex(({ dataset }) => dataset.rung === this.view?.furthest);
    return this.picked ?? Math.max(furthest, 0);
  }

  private opponent(index: number): string {
    return this.rungs[index]?.dataset.rung ?? "";
  }

  private character(index: number) {
    return this.cast.character(this.opponent(index));
  }

  private isLocked(index: number): boolean {
    return !this.practice && Boolean(this.view?.rungs[index]?.locked);
  }

  private draw(): void {
    for (const [index, rung] of this.rungs.entries()) {
      const [locked, star] = [this.isLocked(index), Boolean(this.view?.rungs[index]?.star)];
      const { name } = this.character(index);
      rung.toggleAttribute("data-locked", locked);
      rung.toggleAttribute("data-star", star);
      rung.setAttribute("aria-pressed", String(index === this.selected));
      rung.setAttribute(
        "aria-label",
        sentences(name, locked && t("(locked)"), star && t("(star won)")),
      );
    }
    const card = find(this.element, ".challenger");
    const { name, emblem, role = "", line = "" } = this.character(this.selected);
    const locked = this.isLocked(this.selected);
    find(card, "[data-emblem]").replaceChildren(emblem ?? "");
    find(card, "[data-name]").textContent = name;
    find(card, "[data-role]").textContent = role;
    find(card, "[data-line]").textContent = locked
      ? t("Beat %(name)s first, or tap Practice.", { name: this.character(this.selected - 1).name })
      : t("“%(line)s”", { line });
    setAvailable(action(card, "climb"), !locked);
    action(this.element, "practice").setAttribute("aria-pressed", String(this.practice));
    find(this.element, "[data-ladder-title]").textContent = this.practice
      ? t("Practice: no stars")
      : t("Climb the ladder!");
  }
}
