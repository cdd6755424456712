/** Any tap on the board skips ahead. A relay can be long, so it has a button that says so. */

import type { GameEvent } from "../messages";
import { action } from "../ui/dom";
import type { Pace } from "./pace";

/** Gives a function to call once the turn has been acted out. */
export function offerSkip(root: HTMLElement, events: GameEvent[], pace: Pace): () => void {
  if (!events.some(({ kind }) => kind === "relayed")) return () => {};
  const button = action(root, "skip");
  button.hidden = false;
  button.onclick = () => pace.skip();
  return () => {
    button.hidden = true;
  };
}
