/** Asks who plays, who starts and by which rules, and before a game is thrown away. */

import { FRIEND } from "../../table/cast";
import { Choices, mountDialog } from "../../ui/dialog";
import { findAll, onAction } from "../../ui/dom";

export interface Choice {
  opponent: string;
  side: string;
  rules: string;
}

export function mountNewGame(
  root: HTMLElement,
  onStart: (choice: Choice) => void,
): (current: Choice, discards: boolean) => void {
  const dialog = mountDialog(root, "[data-new-game]");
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
    const starts = opponent.value === FRIEND ? "1" : side.value;
    onStart({ opponent: opponent.value, side: starts, rules: rules.value });
  });

  return (current, discards) => {
    opponent.value = current.opponent;
    side.value = current.side;
    rules.value = current.rules;
    hideSideForFriends();
    for (const warning of findAll(dialog, "[data-discards]")) warning.hidden = !discards;
    dialog.showModal();
  };
}
