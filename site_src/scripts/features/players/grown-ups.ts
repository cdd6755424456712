/** The page for grown-ups, or its summary. */

import { action, find, findAll } from "../../ui/dom";
import { mountEraser } from "./eraser";
import { Players } from "./players";
import { mountSummary } from "./summary";
import { mountUnlocker } from "./unlocker";

export function mountGrownUps(root: HTMLElement): void {
  // A frame has no Back button of its own.
  for (const back of findAll(root, "[data-back]")) {
    back.hidden = window.parent === window;
    back.addEventListener("click", () => history.back());
  }
  if (root.querySelector("[data-summary]")) {
    void mountSummary(root);
    return;
  }
  const players = new Players(root);
  action(root, "players").hidden = false;
  mountUnlocker(find(root, "[data-unlocker]"), players);
  mountEraser(find(root, "[data-eraser]"), players);
}
