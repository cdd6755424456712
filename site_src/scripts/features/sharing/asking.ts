/** What the parts of this folder have in common: their questions to the engine, and their games. */

import type { Desk } from "../../engine/client";
import type { Setup, TravelAnswer, TravelRequest } from "../../messages";
import type { Parts } from "../match/parts";

/** A game without its players. */
export interface Line {
  rules: string;
  start: string | null;
  moves: string[];
}

export function optionsOf({
  rules,
  start,
  moves,
}: Line): Pick<Setup, "rules" | "position" | "moves"> {
  return { rules, position: start ?? "", moves: moves.join() };
}

export async function ask(
  { desk, notices }: Parts,
  request: TravelRequest,
  signal?: AbortSignal,
): Promise<TravelAnswer> {
  const reply = await (desk as Desk<object, TravelAnswer>).ask(request, signal);
  notices.tell(reply.notices);
  return reply;
}
