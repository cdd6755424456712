/** The Erase button. It asks in the page, since a sandboxed frame swallows `confirm()`. */

import type { Profile } from "../../storage/profiles";
import { action, find, onAction } from "../../ui/dom";
import { ignoreStrayTaps } from "../../ui/double-tap";
import { t } from "../../words/translate";
import { PlayerSelect } from "./player-select";
import type { Players } from "./players";

export function mountEraser(root: HTMLElement, players: Players): void {
  const question = find(root, "[data-confirm]");
  const status = find(root, "[role=status]");
  const playerSelect = new PlayerSelect(root, players);
  /** Whom the question named: the list may change while it is being asked. */
  let named: Profile | undefined;
  const name = () => ({ name: players.portraits.fullName(named) });

  const show = (isAsking: boolean, news = "") => {
    question.hidden = !isAsking;
    action(root, "ask").hidden = isAsking;
    playerSelect.select.disabled = isAsking;
    action(root, isAsking ? "keep" : "ask").focus();
    status.textContent = news;
  };

  onAction(root, "ask", () => {
    named = playerSelect.one;
    find(question, "b").textContent = named
      ? t("Erase %(name)s, with all their games and progress? This cannot be undone.", name())
      : t("Erase everything, for every player? This cannot be undone.");
    show(true);
  });
  onAction(root, "keep", () => show(false, t("Nothing was erased.")));
  onAction(root, "erase", () => {
    if (named) {
      players.profiles.erase(named.slot);
      show(false, t("%(name)s was erased. The other players are as they were.", name()));
    } else {
      players.profiles.eraseEveryone();
      show(false, t("Erased. This browser now holds no players, games or progress."));
    }
    players.refresh();
  });
  ignoreStrayTaps(root);
  root.hidden = false;
}
