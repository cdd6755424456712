/** Makes a game's main button Continue, where the child has a match or a lesson under way. */

import type { Forecast } from "../../messages";
import { PlayerStorage } from "../../storage/player-storage";
import { slotOfTab } from "../../storage/slots";
import { findAll } from "../../ui/dom";

export function showWhatIsUnderWay(root: HTMLElement): void {
  const notes = new PlayerStorage("notes", slotOfTab());
  for (const card of findAll(root, ".card")) {
    const { game } = card.dataset;
    const match = notes.getJson<Forecast>(`forecast:${game}`)?.resumes?.[""];
    const lesson = notes.get(`lesson:${game}`);
    // The single file has no lessons, and so no link to them.
    const toLesson = card.querySelector<HTMLAnchorElement>('.primary[data-when="lesson"]');
    const underWay = match ? "game" : toLesson && lesson !== null ? "lesson" : "nothing";
    if (toLesson) toLesson.hash = lesson ?? "";
    for (const link of findAll(card, "[data-when]")) {
      link.hidden = !link.dataset.when?.includes(underWay);
    }
  }
}
