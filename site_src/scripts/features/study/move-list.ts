/** Every move of a study as a button, with its variations and comments. It is one tab stop. */

import type { Mistake, StudyView } from "../../messages";
import { make } from "../../ui/dom";
import { t } from "../../words/translate";
import { commentAt } from "./navigation";
import { GRADE_SIGNS, gradeWords, moveWords } from "./words";

export class MoveList {
  /** By node. */
  private buttons: HTMLElement[] = [];
  private current: HTMLElement | undefined;

  constructor(
    private readonly element: HTMLElement,
    onPick: (node: number) => void,
  ) {
    element.addEventListener("click", ({ target }) => {
      const node = this.buttons.indexOf((target as Element).closest("button") as HTMLElement);
      if (node >= 0) onPick(node);
    });
    new ResizeObserver(() => this.reveal()).observe(element);
  }

  draw(view: StudyView): void {
    const hadFocus = this.element.contains(document.activeElement);
    const whole = document.createDocumentFragment();
    const groups: ParentNode[] = [whole];
    this.buttons = [];
    this.add(whole, 0, view);
    for (const { kind, node } of view.listing) {
      const group = groups.at(-1) ?? whole;
      if (kind === "move") this.add(group, node, view);
      else if (kind === "close") groups.pop();
      else groups.push(group.appendChild(named(make("div", "variation"), "group", t("Variation"))));
    }
    this.element.replaceChildren(whole);
    this.select(view.node, hadFocus);
  }

  clear(): void {
    this.buttons = [];
    this.element.replaceChildren();
  }

  /** Signs each mistake as a printed game does. `nodes` are the game's own. */
  mark(mistakes: Mistake[], nodes: number[]): void {
    for (const sign of this.element.querySelectorAll("[data-grade]")) sign.remove();
    for (const { number, grade } of mistakes) {
      const sign = named(make("b", "", GRADE_SIGNS[grade]), "img", gradeWords(grade));
      sign.dataset.grade = grade;
      this.buttons[nodes[number] ?? -1]?.append(sign);
    }
  }

  select(node: number, takesFocus = this.element.contains(document.activeElement)): void {
    this.current?.removeAttribute("aria-current");
    this.current?.setAttribute("tabindex", "-1");
    this.current = this.buttons[node];
    this.current?.setAttribute("aria-current", "step");
    this.current?.setAttribute("tabindex", "0");
    if (takesFocus) this.current?.focus({ preventScroll: true });
    this.reveal();
  }

  private add(group: ParentNode, node: number, view: StudyView): void {
    const { number = 0, side, home } = view.nodes[node] ?? {};
    const [move, comment] = [view.study.tree.nodes[node]?.move, commentAt(node, view)];
    const words = move
      ? [make("small", "", String(number)), " ", moveWords(move)]
      : [t("The start")];
    const button = Object.assign(make("button", "", ...words), { type: "button", tabIndex: -1 });
    if (move) button.dataset.mover = String(side);
    button.toggleAttribute("data-tried", home !== node);
    button.toggleAttribute("data-commented", Boolean(comment));
    this.buttons[node] = button;
    group.append(button, ...(comment ? [make("p", "", comment)] : []));
  }

  /** Not scrollIntoView, which would move the page around a frame too. */
  private reveal(): void {
    const { element, current } = this;
    if (!current) return;
    const left = current.offsetLeft - (element.clientWidth - current.offsetWidth) / 2;
    const top = current.offsetTop - (element.clientHeight - current.offsetHeight) / 2;
    const isAway = (to: number, at: number, room: number) => Math.abs(to - at) > room / 2 - 50;
    if (isAway(left, element.scrollLeft, element.clientWidth)) element.scrollLeft = left;
    if (isAway(top, element.scrollTop, element.clientHeight)) element.scrollTop = top;
  }
}

function named(element: HTMLElement, role: string, name: string): HTMLElement {
  element.setAttribute("role", role);
  element.setAttribute("aria-label", name);
  return element;
}
