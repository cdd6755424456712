/** The names of points and pits, for a player who cannot see them. */

import type { Side } from "../messages";
import { other, type Seating } from "./names";
import { t, tn } from "./translate";

export function allOf(items: string[]): string {
  return new Intl.ListFormat(document.documentElement.lang).format(items);
}

export function oneOf(items: string[]): string {
  return new Intl.ListFormat(document.documentElement.lang, { type: "disjunction" }).format(items);
}

/** South's pits have capital letters, and North's have small ones. */
export function ownerOfPit(pit: string): Side {
  return pit === pit.toUpperCase() ? 1 : 2;
}

/** "C" and "c" sound alike, so a pit is always named with its owner. */
export function pitName(pit: string, { people }: Seating): string {
  const owner = ownerOfPit(pit);
  const who = people[owner].subject;
  if (!who) return t("your pit %(pit)s", { pit });
  if (!people[other(owner)].subject) return t("their pit %(pit)s", { pit });
  return t("%(who)s’s pit %(pit)s", { who, pit });
}

function pieceName(owner: Side, { people, noun }: Seating): string {
  const who = people[owner].subject;
  const cow = noun === "cow";
  if (!who) return cow ? t("your cow") : t("your piece");
  if (!people[other(owner)].subject) return cow ? t("their cow") : t("their piece");
  return cow ? t("%(who)s’s cow", { who }) : t("%(who)s’s piece", { who });
}

export function placeName(point: string, seating: Seating): string {
  return seating.noun === "seed" ? pitName(point, seating) : point;
}

/** Where it is and what it holds: "d6, your cow", or "their pit c, 4 seeds". */
export function placeWords(point: string, cells: Record<string, number>, seating: Seating): string {
  const held = cells[point] ?? 0;
  const place = placeName(point, seating);
  if (seating.noun === "seed") return `${place}, ${tn("%(n)s seed", "%(n)s seeds", held)}`;
  return `${place}, ${held ? pieceName(held as Side, seating) : t("empty")}`;
}

/** What the rings, dots and arrows on a point mean, from its `data-` attributes. */
export function markWords({ mark, held, hint, star }: DOMStringMap, seating: Seating): string[] {
  const words = [
    held !== undefined && seating.noun !== "seed" && t("picked up"),
    (mark === "pick" || mark === "pick_to_fly") && t("can move"),
    mark === "slide" && t("can go here"),
    mark === "take" && t("can be taken"),
    hint !== undefined && t("in the hint"),
    star !== undefined && t("the star"),
  ];
  return words.filter((word) => word !== false);
}
