/** Asks who will play on from a position, and starts that game. The one before is kept. */

import { mountDialog } from "../../ui/dialog";
import { find, findAll } from "../../ui/dom";
import { type Line, optionsOf } from "../sharing/asking";
import type { Screen } from "./extras";

export type PlayOn = (line: Line) => void;

export function mountPlayOn(screen: Screen): PlayOn {
  const dialog = mountDialog(screen.parts.root, "[data-play-on]");
  let asked: Line | undefined;
  for (const button of findAll<HTMLButtonElement>(dialog, "button[value]")) {
    button.addEventListener("click", () => {
      dialog.close();
      if (asked) screen.start({ opponent: button.value, ...optionsOf(asked) });
    });
  }
  return (line) => {
    asked = line;
    find(dialog, "[data-kept]").hidden = !screen.match.underWay;
    dialog.showModal();
  };
}
