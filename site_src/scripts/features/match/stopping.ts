/** Ending a game early. It asks first. */

import { closeDialogs, Question } from "../../ui/dialog";
import { onAction } from "../../ui/dom";
import type { GameScreen } from "./screen";

export function mountStopping({ root, table, controller }: GameScreen): void {
  const question = new Question(root, "stop");
  const ask = () => {
    closeDialogs(root);
    question.ask(() => controller.stop());
  };
  onAction(root, "stop", ask);

  // Nam-nam's ending drags, so near it the way to stop comes out from behind More.
  const button = root.querySelector<HTMLElement>('[data-action="count-up"]');
  if (!button) return;
  const update = () => {
    button.hidden = !table.taps?.drags;
  };
  table.board.marking.watch(update);
  button.addEventListener("click", ask);
  update();
}
