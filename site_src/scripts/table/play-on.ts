/** Asks who will play on from a position, and starts that game. The one before is kept. */

import type { Line } from "../messages";
import { mountDialog } from "../ui/dialog";
import { find, findAll } from "../ui/dom";
import type { TableHost } from "./host";

export type PlayOn = (line: Line) => void;

export function mountPlayOn(host: TableHost): PlayOn {
  const dialog = mountDialog(host.root, "[data-play-on]");
  let asked: Line | undefined;
  for (const button of findAll<HTMLButtonElement>(dialog, "button[value]")) {
    button.addEventListener("click", () => {
      dialog.close();
      if (asked) host.fork(asked, button.value);
    });
  }
  return (line) => {
    const { view } = host;
    asked = line;
    find(dialog, "[data-kept]").hidden = !view || Boolean(view.ending ?? view.ref.unstored);
    dialog.showModal();
  };
}
