/** A ladder: a choice of opponents, to climb or to practise against. */

import type { Choices, LadderScreen, LadderView } from "../../messages";
import type { Cast } from "../../table/cast";
import { action, find, findAll, onAction } from "../../ui/dom";
import { sentences } from "../../words/names";
import { t } from "../../words/translate";

interface LadderHost {
  start(changes: Partial<Choices>): void;
  /** Goes back to the game's usual rules. */
  leaveShortGame(): void;
}

/** A third row would not fit on a phone. */
function layInTwoRows(list: HTMLElement): void {
  const across = Math.ceil(list.children.length / 2);
  list.style.setProperty("--across", String(across));
  list.children[across - 1]?.toggleAttribute("data-ends-row");
}

export class Ladder {
  private readonly element: HTMLElement;
  private readonly rungs: HTMLElement[];
  private view: LadderView | undefined;
  private picked: number | undefined;
  private wantsPractice = false;
  private isShortGame = false;

  constructor(
    root: HTMLElement,
    private readonly cast: Cast,
    host: LadderHost,
  ) {
    this.element = find(root, "[data-ladder]");
    const template = find<HTMLTemplateElement>(root, "[data-rungs]");
    const opponents = template.dataset.rungs?.split(" ") ?? [];
    this.rungs = opponents.map((opponent, index) => this.addRung(template, opponent, index));
    layInTwoRows(find(this.element, ".rungs"));
    for (const button of findAll(this.element, "[data-computer]")) {
      button.addEventListener("click", () => host.start({ opponent: button.dataset.computer }));
    }
    onAction(this.element, "practice", () => {
      this.wantsPractice = !this.practice;
      if (this.isShortGame) host.leaveShortGame();
      this.draw();
    });
    onAction(this.element, "climb", () =>
      host.start({ opponent: this.opponent(this.selected), practice: this.practice }),
    );
  }

  get showing(): boolean {
    return !this.element.hidden;
  }

  set showing(showing: boolean) {
    this.element.hidden = !showing;
    this.picked = undefined;
  }

  update({ ladder, ref }: LadderScreen): void {
    this.view = ladder;
    this.isShortGame = ladder.short_games.includes(ref.rules);
    this.draw();
  }

  private addRung(template: HTMLTemplateElement, opponent: string, index: number): HTMLElement {
    const item = document.importNode(template.content, true);
    const [rung, picture] = [find(item, ".rung"), find(item, ".rung-picture")];
    const { name, emblem = "" } = this.cast.character(opponent);
    rung.dataset.rung = opponent;
    rung.append(name);
    rung.addEventListener("click", () => this.pick(index));
    picture.dataset.number = String(index + 1);
    picture.prepend(emblem);
    find(this.element, ".rungs").append(item);
    return rung;
  }

  private get practice(): boolean {
    return this.wantsPractice || this.isShortGame;
  }

  /** Never a locked one, so that Play always plays. */
  private get selected(): number {
    if (this.picked !== undefined && !this.isLocked(this.picked)) return this.picked;
    const furthest = this.rungs.findIndex(({ dataset }) => dataset.rung === this.view?.furthest);
    return Math.max(furthest, 0);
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

  /** A locked face points at the open one, and an open one at Play. */
  private get pointed(): HTMLElement | undefined {
    if (this.picked === undefined) return undefined;
    return this.isLocked(this.picked) ? this.rungs[this.selected] : action(this.element, "climb");
  }

  private pick(index: number): void {
    this.picked = index;
    this.pointed?.removeAttribute("data-pointed");
    this.pointed?.getAnimations(); // Lets the last hop end, so that this one starts afresh.
    this.draw();
  }

  private draw(): void {
    const { element, selected, practice } = this;
    for (const button of [...this.rungs, action(element, "climb")]) {
      button.toggleAttribute("data-pointed", button === this.pointed);
    }
    for (const [index, rung] of this.rungs.entries()) {
      const [locked, star] = [this.isLocked(index), Boolean(this.view?.rungs[index]?.star)];
      const { name } = this.character(index);
      rung.toggleAttribute("data-locked", locked);
      rung.toggleAttribute("data-star", star);
      rung.setAttribute("aria-pressed", String(index === selected));
      rung.setAttribute(
        "aria-label",
        sentences(name, locked && t("(locked)"), star && t("(star won)")),
      );
    }
    const card = find(element, ".challenger");
    const { name, emblem, role = "", line = "" } = this.character(selected);
    find(card, "[data-emblem]").replaceChildren(emblem ?? "");
    find(card, "[data-name]").textContent = name;
    find(card, "[data-role]").textContent = role;
    find(card, "[data-line]").textContent = this.isLocked(this.picked ?? selected)
      ? t("Beat %(name)s first, or tap Practice.", { name })
      : t("“%(line)s”", { line });
    action(element, "practice").setAttribute("aria-pressed", String(practice));
    find(element, "[data-ladder-title]").textContent = practice
      ? t("Practice: no stars")
      : t("Climb the ladder!");
  }
}
