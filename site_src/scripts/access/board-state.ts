/** What a sighted player takes in at a glance: the table as it stands now. */

import type { Scene } from "../messages";
import type { Table } from "../table/table";
import type { Signs } from "../ui/signs";
import type { Seating } from "../words/names";

export class BoardState {
  /** Unlike the table's own, this may be a half-made move. */
  private painted: Scene | undefined;
  signs: Signs = {};

  constructor(readonly table: Table) {
    this.painted = table.stage?.scene ?? table.scene;
    table.painted.watch((scene) => {
      this.painted = scene;
    });
    table.board.pointing.watch((signs) => {
      this.signs = signs;
    });
  }

  /** Nothing while the page waits for the engine to say what stands on the board. */
  get view(): { scene: Scene; seating: Seating; points: string[] } | undefined {
    const { seating, board } = this.table;
    if (!this.painted?.position || !seating) return undefined;
    return { scene: this.painted, seating, points: [...board.buttons.keys()] };
  }

  linesThrough(point: string): string[][] {
    const lines = this.table.board.element.dataset.lines?.split(" ") ?? [];
    return lines.map((line) => line.split("-")).filter((line) => line.includes(point));
  }

  /** The first point that carries this mark. */
  marked(mark: string): string | undefined {
    return [...this.table.board.buttons].find(([, { dataset }]) => mark in dataset)?.[0];
  }
}
