/** The numbers of a finished game, beside its final board. */

import type { MatchView, Recap, SideRecap } from "../../messages";
import { action, find, makeTable } from "../../ui/dom";
import { other, type Seating } from "../../words/names";
import { t, tn } from "../../words/translate";

export function showRecap(root: HTMLElement, view: MatchView | undefined, seating: Seating): void {
  const [table, panel] = [find(root, "[data-table]"), find(root, "[data-recap]")];
  const ending = view?.ending;
  panel.hidden = !ending;
  if (!view || !ending) {
    delete table.dataset.over;
    return;
  }
  const order = [seating.near, other(seating.near)];
  table.dataset.over = ending.won ? "won" : "";
  const offersNext = ending.next_opponent !== null;
  action(panel, "next-opponent").hidden = !offersNext;
  action(panel, "again").classList.toggle("primary", !offersNext);

  const inOrder = <T>(pair: T[]) => order.map((side) => pair[side - 1] as T);
  const heads = ["", ...order.map((side) => seating.people[side].name)];
  const recap = { ...ending.recap, sides: inOrder(ending.recap.sides) };
  const rows =
    seating.noun === "seed" ? sowingRows(recap, inOrder(view.scene.scores)) : millRows(recap);
  find(panel, "table").replaceChildren(...makeTable(heads, rows));
}

function row(label: string, { sides }: Recap, field: keyof SideRecap): (string | number)[] {
  return [label, ...sides.map((side) => side[field] ?? 0)];
}

function turns(count: number): string {
  return tn("%(n)s turn", "%(n)s turns", count);
}

function millRows(recap: Recap): (string | number)[][] {
  const played = [row(t("Placed"), recap, "placements"), row(t("Moves"), recap, "moves")];
  if (recap.sides.some((side) => "blocks" in side))
    return [...played, row(t("Mills blocked"), recap, "blocks")];
  return [
    ...played,
    row(t("Mills"), recap, "mills"),
    [t("Longest wait for a mill"), ...recap.sides.map((side) => turns(side.longest_without_mill))],
    [t("Longest with no mill at all"), turns(recap.longest_without_mill)],
  ];
}

function sowingRows(recap: Recap, scores: number[]): (string | number)[][] {
  return [
    [t("Final score"), ...scores],
    row(t("Moves"), recap, "moves"),
    row(t("Moves that took seeds"), recap, "captures"),
    row(t("Most seeds taken at once"), recap, "largest_capture"),
  ];
}
