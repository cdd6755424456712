/** Asks who plays; and one level down, who starts and by which rules. The game on the table is kept. */

import { mountDialog } from "../../ui/dialog";
import { action, find, findAll, onAction } from "../../ui/dom";
import { RadioGroup } from "../../ui/radio-group";
import { pictureOf } from "./pictures";
import { forecastOf } from "./preview";
import type { GameScreen } from "./screen";

/** Gives the function that opens it. */
export function mountNewGame(screen: GameScreen): () => void {
  const { root, pageData } = screen;
  const dialog = mountDialog(root, "[data-new-game]");
  const options = mountDialog(root, "[data-game-options]");
  const opponents = findAll<HTMLButtonElement>(dialog, "button[value]");
  const side = new RadioGroup(options, "side");
  const rules = new RadioGroup(options, "rules");

  function start(opponent: string): void {
    dialog.close();
    screen.choose({
      opponent,
      side: side.value === "2" ? 2 : 1,
      rules: rules.value,
      practice: false,
    });
  }

  function showOptions(): void {
    const chosen = findAll(options, ":checked").flatMap((radio) => radio.closest("label") ?? []);
    const pictures = chosen.map((label) => find(label, "svg").cloneNode(true));
    const words = chosen.map((label) => find(label, "b").textContent);
    find(dialog, "[data-chosen]").replaceChildren(...pictures);
    find(dialog, "[data-chosen-words]").textContent = words.join(" · ");
    // Face to face has a set-up of its own, which starts from these.
    Object.assign(action(dialog, "face-to-face").dataset, { rules: rules.value, side: side.value });
  }

  for (const button of opponents) button.addEventListener("click", () => start(button.value));
  onAction(dialog, "game-options", () => options.showModal());
  options.addEventListener("change", showOptions);

  return () => {
    const { choices, view } = screen;
    const { ladder } = forecastOf(pageData) ?? pageData.forecast;
    find(dialog, "[data-next-face]").replaceChildren(pictureOf(screen, ladder.furthest));
    side.value = String(choices.side);
    rules.value = choices.rules;
    showOptions();
    const main = opponents.find(({ value }) => value === choices.opponent) ?? opponents[0];
    for (const button of opponents) button.classList.toggle("primary", button === main);
    find(dialog, "[data-kept]").hidden = !view?.is_kept;
    dialog.showModal();
    main?.focus();
  };
}
