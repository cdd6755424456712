/** Asks who plays, who starts and by which rules. The game on the table is kept. */

import { FRIEND } from "../../table/cast";
import { Choices, mountDialog } from "../../ui/dialog";
import { find, onAction } from "../../ui/dom";
import type { GameScreen } from "./screen";

/** Gives the function that opens it. */
export function mountNewGame(screen: GameScreen): () => void {
  const dialog = mountDialog(screen.root, "[data-new-game]");
  const opponent = new Choices(dialog, "opponent");
  const side = new Choices(dialog, "side");
  const rules = new Choices(dialog, "rules");
  // Friends settle it between them: whoever starts is Player 1.
  const hideSideForFriends = () => {
    side.element.hidden = opponent.value === FRIEND;
  };
  opponent.watch(hideSideForFriends);
  onAction(dialog, "start", () => {
    dialog.close();
    const isSecond = opponent.value !== FRIEND && side.value === "2";
    screen.choose({
      opponent: opponent.value,
      side: isSecond ? 2 : 1,
      rules: rules.value,
      practice: false,
    });
  });

  return () => {
    const { choices, view } = screen;
    opponent.value = choices.opponent;
    side.value = String(choices.side);
    rules.value = choices.rules;
    hideSideForFriends();
    find(dialog, "[data-kept]").hidden = !view || Boolean(view.ending ?? view.ref.unstored);
    dialog.showModal();
  };
}
