import { make } from "../../ui/dom";
import { t } from "../../words/translate";

/** Says whose saves a file or a code would join. `player` is empty where nobody is named. */
export function recipientLine(player: Node[]): HTMLElement {
  const words =
    player.length > 0
      ? t("It will be added to:")
      : t("It will be added to the progress in this browser.");
  return make("p", "player-line", words, ...player);
}
