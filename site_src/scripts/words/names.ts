/** Who is at the table, and what their pieces are called. */

import type { Side } from "../messages";
import { t } from "./translate";

export type Noun = "cow" | "piece" | "seed";

export interface Person {
  name: string;
  /** On their seat, where the name alone would not do. */
  title?: string;
  /** At the start of a sentence, or null for "you". */
  subject: string | null;
  emblem?: Node;
  tint?: string;
}

export interface Seating {
  noun: Noun;
  /** The side that sits at the bottom of the screen. */
  near: Side;
  people: Record<Side, Person>;
  /** The other side sits across the screen, and sees it upside down. */
  isFaceToFace?: boolean;
}

export function nounOf(game: string): Noun {
  return game === "morabaraba" ? "cow" : game === "morris" ? "piece" : "seed";
}

export function sideName(side: Side): string {
  return side === 1 ? t("Player 1") : t("Player 2");
}

export const SIDES = [1, 2] as const;

export function other(side: Side): Side {
  return side === 1 ? 2 : 1;
}

export function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}
