/** Players' names on their way into a game file, and out of one. */

import type { Side } from "../messages";
import { type Person, type Seating, SIDES, sideName } from "./names";

const LONGEST_IN_A_SENTENCE = 20;

/**
 * A file's name may be "You", two people or a club, and no verb agrees with them all.
 * So a sentence is about the side, and gives the name beside it: "Player 1 (Ama) wins!"
 */
export function personInFile(name: string | undefined, side: Side): Person {
  const plain = sideName(side);
  if (!name || name === plain) return { name: plain, subject: plain };
  return { name, subject: `${plain} (${shortened(name, LONGEST_IN_A_SENTENCE)})` };
}

export function shortened(name: string, longest: number): string {
  const letters = [...name];
  return letters.length > longest ? `${letters.slice(0, longest - 1).join("")}…` : name;
}

/** Whoever opens the file is not the "You" of this screen. */
export function namesForFile({ people }: Seating): string[] {
  return SIDES.map((side) => {
    const { name, title, subject } = people[side];
    return subject === null ? sideName(side) : (title ?? name);
  });
}
