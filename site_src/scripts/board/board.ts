/** What every board does: it shows a scene, carries marks on its points, and acts events out. */

import type { GameEvent, Scene, Side } from "../messages";
import { find, findAll } from "../ui/dom";
import { Signal } from "../ui/signal";
import type { Signs } from "../ui/signs";
import { moveFocusWithArrows } from "./arrows";
import type { Pace } from "./pace";

/** `once` is not drawn: it keeps a double tap from putting down what it has just picked up. */
export type Mark =
  "mark" | "held" | "once" | "last" | "hint" | "count" | "captures" | "guess" | "stuck";

export interface Performance {
  pace: Pace;
  /** Number each seed as it falls. */
  counted: boolean;
  /** Hears how many seeds are still to be sown, and whether another handful follows. */
  onHand(seeds: number, goesOn: boolean): void;
  /** Where a player's pieces in hand, or those they have taken, lie on the screen. */
  tray(side: Side, name: "hand" | "taken"): DOMRect;
}

export abstract class Board {
  readonly buttons: Map<string, HTMLElement>;
  /** A mark was put on or taken off. */
  readonly marking = new Signal();
  /** Arrows or a star were drawn, or cleared. */
  readonly pointing = new Signal<Signs>();

  constructor(readonly element: HTMLElement) {
    const buttons = findAll(element, "[data-point]");
    this.buttons = new Map(buttons.map((button) => [button.dataset.point ?? "", button]));
    moveFocusWithArrows(buttons);
  }

  /** Whether the game on it is one in which nothing is ever taken. */
  get firstMillWins(): boolean {
    return false;
  }

  /** Becomes the board that this rule set is played on, in a game that has several. */
  lay(_rules: string): void {}

  /** On the point that had it last. */
  focus(options?: FocusOptions): void {
    find(this.element, '[data-point][tabindex="0"]').focus(options);
  }

  button(point: string): HTMLElement {
    const button = this.buttons.get(point);
    if (!button) throw new Error(`The board has no point ${point}`);
    return button;
  }

  /** Puts one kind of mark on these points, and takes it off all others. */
  mark(mark: Mark, points: Iterable<string | null | undefined>, value = ""): void {
    for (const button of this.buttons.values()) delete button.dataset[mark];
    for (const point of points) if (point) this.button(point).dataset[mark] = value;
    this.marking.send();
  }

  draw(scene: Scene, ownerName: (side: Side) => string): void {
    this.drawCells(scene, ownerName);
    const arrival = scene.events.findLast(({ kind }) => ARRIVALS.includes(kind));
    this.mark("last", [arrival && "point" in arrival ? arrival.point : null], "to");
    for (const event of scene.events) {
      if ("origin" in event) this.button(event.origin).dataset.last = "from";
      else if (event.kind === "lifted") this.button(event.point).dataset.last = "from";
      else if (event.kind === "captured") this.button(event.point).dataset.last = "taken";
    }
  }

  /** Leaves the board nearly as the next scene has it. The caller then draws that scene. */
  abstract perform(events: GameEvent[], performance: Performance): Promise<void>;

  protected abstract drawCells(scene: Scene, ownerName: (side: Side) => string): void;
}

const ARRIVALS = ["placed", "slid", "flew", "sowed"];
