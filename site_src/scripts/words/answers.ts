/** What the board's keys answer. */

import type { Scene, Side, Stage, Taps } from "../messages";
import { other, type Seating, sentences } from "./names";
import { allOf, oneOf, ownerOfPit, placeWords } from "./places";
import { t, tn } from "./translate";

function nameOf(side: Side, { people }: Seating): string {
  return people[side].subject ?? people[side].name;
}

/** One player's pieces, or the seeds in their row. `points` are all that the board has. */
export function sideWords(side: Side, points: string[], scene: Scene, seating: Seating) {
  const name = nameOf(side, seating);
  if (seating.noun === "seed") {
    const pits = points
      .filter((pit) => ownerOfPit(pit) === side)
      .map((pit) => t("%(pit)s has %(number)s", { pit, number: scene.cells[pit] ?? 0 }));
    return t("%(name)s: %(pits)s.", { name, pits: pits.join(", ") });
  }
  const own = points.filter((point) => scene.cells[point] === side);
  const values = { name, points: own.length ? allOf(own) : t("none on the board") };
  const inHand = scene.hands[side - 1] ?? 0;
  return sentences(
    side === 1
      ? t("%(name)s (light): %(points)s.", values)
      : t("%(name)s (dark): %(points)s.", values),
    inHand > 0 && tn("%(n)s is left to place.", "%(n)s are left to place.", inHand),
  );
}

export function boardWords(points: string[], scene: Scene, seating: Seating): string {
  const [first = 0, ...rest] = points.map((point) => scene.cells[point] ?? 0);
  if (rest.every((held) => held === first)) {
    if (!first) return t("The board is empty.");
    return tn("Each pit has %(n)s seed.", "Each pit has %(n)s seeds.", first);
  }
  const players = [seating.near, other(seating.near)];
  return sentences(...players.map((side) => sideWords(side, points, scene, seating)));
}

export function scoreWords({ scores }: Scene, seating: Seating): string {
  return sentences(
    ...[seating.near, other(seating.near)].map((side) => {
      const [who, number] = [seating.people[side].subject, scores[side - 1] ?? 0];
      return who
        ? t("%(who)s has taken %(number)s.", { who, number })
        : t("You have taken %(number)s.", { number });
    }),
  );
}

/** The legal ways to go on from this stage. */
export function choiceWords({ prompt, targets }: Stage, { stages }: Taps): string {
  const points = oneOf(targets);
  const slides = (from: string) =>
    t("%(from)s can go to %(points)s.", { from, points: oneOf(stages[from]?.targets ?? []) });
  switch (prompt) {
    case "place":
      return t("You can place on %(points)s.", { points });
    case "pick":
      return sentences(...targets.map(slides));
    case "pick_to_fly":
      return t("You can fly %(points)s to any empty spot.", { points });
    case "slide":
    case "fly":
      return t("It can go to %(points)s.", { points });
    case "take":
      return t("You can take %(points)s.", { points });
    case "sow":
    case "feed":
      return t("You can sow pit %(points)s.", { points });
  }
}

/** One line of a mill board, with what stands on it. */
export function lineWords(line: string[], { cells }: Scene, seating: Seating): string {
  const spots = line.map((point) => placeWords(point, cells, seating)).join("; ");
  const [start = "", next = ""] = line;
  if (line.length < 3) return t("A short line, too short for a mill: %(spots)s.", { spots });
  if (start[1] === next[1]) return t("Across: %(spots)s.", { spots });
  if (start[0] === next[0]) return t("Up and down: %(spots)s.", { spots });
  return t("Diagonal: %(spots)s.", { spots });
}
