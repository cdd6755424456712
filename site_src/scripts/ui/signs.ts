/** What can be pointed out on a board, to be drawn or put into words. */

import type { Hint } from "../messages";

export interface Signs {
  /** A point to tap. */
  tap?: string | null;
  /** A piece's or a handful's way across the board, point by point. */
  path?: string[];
  star?: string | null;
  /** A piece to cross out. */
  victim?: string | null;
  /** To outline: each is the points of a line, or one pit. */
  shapes?: string[][];
  /** Arrows are advice, unless they show a move that was played or a threat. */
  tone?: "played" | "danger" | undefined;
}

/** A move's arrow, and the lines or pits that its reason is about. */
export function signsOf({ origin, point, why }: Hint): Signs {
  return { ...(origin ? { path: [origin, point] } : { tap: point }), shapes: why?.shapes ?? [] };
}

/** The move without the piece that it takes, as a tap table names it. */
export function stepOf({ origin, point }: Hint): string {
  return origin ? `${origin}-${point}` : point;
}

/** Once a mill is closed: the piece to take, if it is the mill that was meant. */
export function victimSigns({ point, victim }: Hint, begun: string): Signs {
  return { tap: begun.endsWith(point) ? victim : null };
}
