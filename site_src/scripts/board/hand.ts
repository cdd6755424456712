/** A drawn hand that points at one point of a board. */

import { makeSvg } from "../ui/dom";
import type { Board } from "./board";
import { pointOf } from "./input";
import { spotOf } from "./pointers";

/** For a point that is 100 wide. The fingertip is at the origin, and points up. */
const GLOVE =
  "M-8 8a8 8 0 0 1 16 0V28a7 7 0 0 1 14 2 7 7 0 0 1 13 4 6.5 6.5 0 0 1 12 5V54q0 11-7 18H-2" +
  "L-24 48a7 7 0 0 1 10-10l6 7zM8 28v12M22 30v11M35 34v9";
const CUFF = "M-4 72h46v10H-4z";
const [SMALLEST, LARGEST] = [0.55, 0.95];

export class Hand {
  private readonly layer = makeSvg("svg", { class: "hand", "aria-hidden": "true" });
  private readonly frame = this.layer.appendChild(makeSvg("g", {}));
  private point: string | undefined;
  private pressed: EventTarget | null = null;

  constructor(private readonly board: Board) {
    board.element.append(this.layer);
    new ResizeObserver(() => this.place()).observe(board.element);
    board.element.addEventListener("pointerdown", ({ target }) => {
      this.pressed = target;
    });
    board.element.addEventListener("click", (event) => this.passOn(event), { capture: true });
  }

  /** With `patient`, it comes only if the child has not moved after a while. */
  pointAt(point: string, patient = false): void {
    this.point = point;
    this.layer.dataset.hand = point;
    const drawing = makeSvg("g", { class: patient ? "patient" : "" });
    drawing.append(
      makeSvg("path", { class: "glove", d: GLOVE }),
      makeSvg("path", { class: "cuff", d: CUFF }),
    );
    this.frame.replaceChildren(drawing);
    this.place();
  }

  hide(): void {
    this.point = undefined;
    delete this.layer.dataset.hand;
    this.frame.replaceChildren();
  }

  /** It reaches from the board's middle, and from above at the foot, so as to stay on the board. */
  private place(): void {
    const { board, point } = this;
    if (!point || !board.buttons.has(point)) return;
    const { x, y, scale } = spotOf(board, point);
    const size = Math.min(Math.max(scale, SMALLEST), LARGEST);
    const across = x > board.element.offsetWidth * 0.55 ? -size : size;
    const down = y + 82 * size > board.element.offsetHeight ? -size : size;
    const pose = `translate(${x} ${y}) scale(${across} ${down}) rotate(-20) translate(0 6)`;
    this.frame.setAttribute("transform", pose);
  }

  /** Small children tap the hand itself. A point that lies under it keeps its own taps. */
  private passOn(event: MouseEvent): void {
    const drawing = this.frame.firstElementChild;
    if (!this.point || !drawing || pointOf(event.target)) return;
    const { left, right, top, bottom } = drawing.getBoundingClientRect();
    const { clientX: x, clientY: y } = event;
    const isOnHand = x > left && x < right && y > top && y < bottom;
    // The click that ends a drag was pressed elsewhere, and is no tap.
    if (!isOnHand || this.pressed !== event.target) return;
    if (getComputedStyle(drawing).visibility === "hidden") return;
    event.stopPropagation();
    this.board.button(this.point).click();
  }
}
