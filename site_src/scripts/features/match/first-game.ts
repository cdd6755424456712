/** Whether this player has yet to see a game through. A game that was left half way does not count. */

import type { MatchView } from "../../messages";
import { notes } from "../../storage/player-storage";
import type { TableHost } from "../../table/host";
import { playedKey } from "./display-options";

export function watchFirstGame({ gameName, table, view, viewChanged }: TableHost): () => boolean {
  const key = `first-game:${gameName}`;
  const isFirst = () => {
    const progress = notes.get(key);
    return progress ? progress === "begun" : !notes.get(playedKey(gameName));
  };
  const follow = (view: MatchView | undefined) => {
    if (!view?.moves.length || view.ref.unstored || !isFirst()) return;
    notes.set(key, view.ending ? "over" : "begun");
  };
  viewChanged.watch(follow);
  follow(view);
  // On a whiteboard the teacher does the pointing.
  return () => isFirst() && !table.stepped;
}
