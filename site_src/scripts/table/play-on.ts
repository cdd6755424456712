/** Asks who will play on from a position, and starts that game. The one before is kept. */

import type { Line } from "../messages";
import { mountDialog } from "../ui/dialog";
import { find, findAll } from "../ui/dom";
import type { TableHost } from "./host";

/** `onAgreed` is called just before the game is started, if it is. */
export type PlayOn = (line: Line, onAgreed?: () => void) => void;

export function mountPlayOn(host: TableHost): PlayOn {
  const dialog = mountDialog(host.root, "[data-play-on]");
  let start = (_opponent: string) => {};
  for (const button of findAll<HTMLButtonElement>(dialog, "button[value]")) {
    button.addEventListener("click", () => {
      dialog.close();
      start(button.value);
    });
  }
  return (line, onAgreed) => {
    const { view } = host;
    start = (opponent) => {
      onAgreed?.();
      host.fork(line, opponent);
    };
    find(dialog, "[data-kept]").hidden = !view?.is_kept;
    dialog.showModal();
  };
}
