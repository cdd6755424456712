/** Arrows, outlines and a star on the board. They are measured from it, so they fit any layout. */

import { makeSvg } from "../ui/dom";
import type { Signs } from "../ui/signs";
import { t } from "../words/translate";
import type { Board } from "./board";
import { SowingBoard } from "./sowing-board";

export interface Spot {
  x: number;
  y: number;
  /** Arrows are drawn for a point that is 100 wide. */
  scale: number;
}

const CROSS = "M-8-38H8V-8H38V8H8V38H-8V8H-38V-8H-8z";

export class Pointers {
  private readonly layer = makeSvg("svg", { class: "pointers", "aria-hidden": "true" });
  private signs: Signs = {};

  constructor(private readonly board: Board) {
    board.element.append(this.layer);
    new ResizeObserver(() => this.show(this.signs)).observe(board.element);
  }

  show(signs: Signs): void {
    this.signs = signs;
    this.board.pointing.send(signs);
    const { tap, path = [], star, victim, shapes = [], tone = "" } = signs;
    for (const [point, button] of this.board.buttons) {
      button.toggleAttribute("data-star", point === star);
      button.title = point === star ? t("The star") : "";
    }
    this.layer.replaceChildren();
    this.layer.dataset.tone = tone;
    if (!this.board.element.offsetWidth) return;
    for (const shape of shapes) this.outline(shape);
    if (victim) this.draw("arrow", CROSS, this.spot(victim), "rotate(45)");
    for (const [index, point] of path.slice(1).entries()) this.join(path[index] ?? point, point);
    if (tap) this.pointAt(tap);
  }

  /** Slantwise, as no line runs that way: from a pit's own edge, or from a mill board's middle. */
  private pointAt(point: string): void {
    const spot = this.spot(point);
    const { offsetWidth, offsetHeight } = this.board.element;
    const downwards = spot.y > offsetHeight / 2 && !this.sows;
    const rightwards = spot.x > offsetWidth * 0.55 || this.sows;
    const turn = degrees(Math.atan2(downwards ? 1 : -1, rightwards ? 1 : -1));
    const shape = this.draw("arrow tap", arrow(-88, -24, 13), spot, `rotate(${turn})`);
    // Small children tap the arrow itself.
    shape.addEventListener("click", (event) => {
      event.stopPropagation();
      this.board.button(point).click();
    });
  }

  private join(from: string, to: string): void {
    const { start, length, turn } = this.span(from, to);
    if (this.sows) this.draw("hop", arrow(length / 2 - 16, length / 2 + 18, 5), start, turn);
    else this.draw("arrow", arrow(38, length - 18, 10), start, turn);
  }

  private outline(points: string[]): void {
    const { start, length, turn } = this.span(points[0] ?? "", points.at(-1) ?? "");
    const capsule = `M0 -54h${length}a1 1 0 0 1 0 108H0a1 1 0 0 1 0-108z`;
    for (const kind of ["shape edge", "shape"]) this.draw(kind, capsule, start, turn);
  }

  private span(from: string, to: string): { start: Spot; length: number; turn: string } {
    const [start, end] = [this.spot(from), this.spot(to)];
    const [across, down] = [end.x - start.x, end.y - start.y];
    const length = Math.hypot(across, down) / start.scale;
    return { start, length, turn: `rotate(${degrees(Math.atan2(down, across))})` };
  }

  private get sows(): boolean {
    return this.board instanceof SowingBoard;
  }

  private draw(kind: string, outline: string, { x, y, scale }: Spot, move: string): SVGElement {
    const group = makeSvg("g", { transform: `translate(${x} ${y}) scale(${scale}) ${move}` });
    this.layer.append(group);
    return group.appendChild(makeSvg("path", { class: kind, d: outline }));
  }

  private spot(point: string): Spot {
    return spotOf(this.board, point);
  }
}

/** The middle of a point or of a pit's hollow, from the board's top left corner. */
export function spotOf(board: Board, point: string): Spot {
  const button = board.button(point);
  const face = button.querySelector<HTMLElement>(".hollow") ?? button;
  const [box, frame] = [face.getBoundingClientRect(), board.element.getBoundingClientRect()];
  return {
    x: box.x + box.width / 2 - frame.x,
    y: box.y + box.height / 2 - frame.y,
    scale: face.offsetWidth / 100,
  };
}

/** An arrow along the x axis, from its tail to its tip. */
function arrow(tail: number, tip: number, girth: number): string {
  const [neck, wing] = [tip - 2.6 * girth, 2.2 * girth];
  return `M${tail} ${-girth}H${neck}V${-wing}L${tip} 0 ${neck} ${wing}V${girth}H${tail}z`;
}

function degrees(radians: number): number {
  return (radians * 180) / Math.PI;
}
