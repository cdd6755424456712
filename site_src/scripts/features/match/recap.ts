/** The figures of a finished game, each between its two sides' numbers. */

import type { Recap, SideRecap } from "../../messages";
import { findAll } from "../../ui/dom";
import { other, type Seating } from "../../words/names";
import { tn } from "../../words/translate";

export function showRecap(table: HTMLElement, recap: Recap, { near, people }: Seating): void {
  const order = [near, other(near)];
  const write = (cells: HTMLElement[], texts: string[]) => {
    for (const [index, cell] of cells.entries()) cell.textContent = texts[index] ?? "";
  };
  const names = order.map((side) => people[side].name);
  write(findAll(table, "thead span"), names);
  for (const row of findAll(table, "[data-figure]")) {
    const figure = row.dataset.figure as keyof SideRecap;
    const counts = order.map((side) => recap.sides[side - 1]?.[figure] ?? 0);
    row.hidden = "rare" in row.dataset && !counts.some(Boolean);
    write(findAll(row, "td"), counts.map(figure === "longest_without_mill" ? turns : String));
  }
  write(findAll(table, "[data-both] b"), [turns(recap.longest_without_mill)]);
}

function turns(count: number): string {
  return tn("%(n)s turn", "%(n)s turns", count);
}
