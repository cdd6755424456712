/** Cheers a win over a ladder's last opponent, and offers its certificate. */

import { mountDialog } from "../../ui/dialog";
import type { GameScreen } from "./screen";

export function mountCelebration({ root, ended }: GameScreen): void {
  const dialog = mountDialog(root, "[data-celebration]");
  ended.watch(({ ending }) => ending?.tops_ladder && dialog.showModal());
}
