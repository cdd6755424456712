/**
 * Makes Play or Learn the main button, Continue, where the child has a match or a lesson under way.
 * No button moves: a child who cannot read knows each by its place.
 */

import type { Forecast } from "../../messages";
import { PlayerStorage } from "../../storage/player-storage";
import { slotOfTab } from "../../storage/slots";
import { find, findAll } from "../../ui/dom";

export function showWhatIsUnderWay(root: HTMLElement): void {
  const notes = new PlayerStorage("notes", slotOfTab());
  for (const card of findAll(root, ".card")) {
    const { game } = card.dataset;
    const match = notes.getJson<Forecast>(`forecast:${game}`)?.resumes?.[""];
    const lesson = notes.get(`lesson:${game}`);
    // The single file has no lessons, and so no link to them.
    const toLesson = card.querySelector<HTMLAnchorElement>('[data-leads-to="lesson"]');
    const underWay = match ? "game" : toLesson && lesson !== null ? "lesson" : undefined;
    if (toLesson) toLesson.hash = (underWay === "lesson" && lesson) || "";
    for (const link of findAll(card, "[data-leads-to]")) {
      const continues = link.dataset.leadsTo === underWay;
      link.classList.toggle("primary", link.dataset.leadsTo === (underWay ?? "game"));
      find(link, "[data-usual]").hidden = continues;
      find(link, "[data-continue]").hidden = !continues;
    }
  }
}
