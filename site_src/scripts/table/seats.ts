/** The two players beside the board, with their pieces in hand and pieces taken. */

import { makePiece } from "../board/mill-board";
import type { Scene, Side } from "../messages";
import { find, findAll } from "../ui/dom";
import { other, type Seating, SIDES } from "../words/names";

export class Seats {
  private near: Side = 1;

  /** `pieces` names the game whose pieces to show. Seeds lie in the board's own stores. */
  constructor(
    private readonly root: HTMLElement,
    private readonly pieces: string | null,
  ) {}

  setSeating({ near, people }: Seating): void {
    this.near = near;
    for (const side of SIDES) {
      const { name, title, emblem, tint } = people[side];
      find(this.seat(side), "[data-name]").textContent = title ?? name;
      const plain = find<HTMLTemplateElement>(this.root, `[data-plain-face="${side}"]`);
      // An Oware store carries its owner's picture too. Beside a picture stands the side's piece.
      const store = findAll(this.root, `[data-store="${side}"]`);
      for (const place of [this.seat(side), ...store]) {
        const piece = emblem && this.pieces ? [makePiece(this.pieces, side)] : [];
        const picture = (emblem ?? plain.content).cloneNode(true);
        find(place, "[data-emblem]").replaceChildren(picture, ...piece);
        place.toggleAttribute("data-pictured", Boolean(emblem));
      }
      this.root.style.setProperty(`--tint-${side}`, tint ?? null);
    }
    const frame = this.seat(1).closest(".table");
    frame?.toggleAttribute("data-has-pictures", frame.querySelector("[data-pictured]") !== null);
  }

  draw(scene: Scene): void {
    for (const side of SIDES) {
      this.seat(side).toggleAttribute("data-to-move", side === scene.turn);
      this.fill(this.tray(side, "taken"), other(side), scene.scores[side - 1] ?? 0);
      if (!this.pieces) continue;
      const inHand = scene.hands[side - 1] ?? 0;
      this.fill(this.tray(side, "hand"), side, inHand);
      this.tray(side, "hand").hidden = inHand === 0;
    }
  }

  tray(side: Side, name: "hand" | "taken"): HTMLElement {
    return find(this.seat(side), `[data-tray="${name}"]`);
  }

  private seat(side: Side): HTMLElement {
    return find(this.root, `[data-seat="${side === this.near ? "near" : "far"}"]`);
  }

  private fill(tray: HTMLElement, owner: Side, count: number): void {
    find(tray, "b").textContent = String(count);
    const game = this.pieces;
    const pieces = game ? Array.from({ length: count }, () => makePiece(game, owner)) : [];
    find(tray, ".tray-pieces").replaceChildren(...pieces);
  }
}
