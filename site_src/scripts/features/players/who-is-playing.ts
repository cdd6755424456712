/** Opens "Who is playing?" in a tab that does not know. */

import type { Profiles } from "../../storage/profiles";
import { isUndecided, stayGuest } from "../../storage/slots";
import { t } from "../../words/translate";
import type { Picker } from "./picker";

export function askWhoIsPlaying(players: {
  picker: Picker;
  profiles: Profiles;
  refresh(): void;
}): void {
  if (!isUndecided()) return;
  const { picker, profiles } = players;
  const ask = () => picker.open(profiles.wasErased ? t("That player was erased.") : "");
  picker.dialog.addEventListener("close", () => {
    if (!isUndecided()) return;
    stayGuest();
    players.refresh();
  });
  // A dialog takes the focus, and would scroll the page that holds a frame.
  if (window.parent === window || document.hasFocus()) ask();
  else askAtFirstInput(picker.dialog, ask);
}

/** The tap or key that opens the question does nothing else. */
function askAtFirstInput(dialog: HTMLDialogElement, ask: () => void): void {
  const intercept = (event: MouseEvent | KeyboardEvent) => {
    if (!isUndecided() || event.ctrlKey || event.metaKey) return;
    if (dialog.open && !isEcho(event)) return;
    event.stopImmediatePropagation();
    // A finger that comes down here may only be scrolling past.
    if (!dialog.open && event.type !== "click" && event.type !== "keydown") return;
    event.preventDefault();
    if (!dialog.open) ask();
  };
  for (const type of ["pointerdown", "mousedown", "click", "keydown"] as const) {
    addEventListener(type, intercept, { capture: true });
  }
}

/** A double tap or a held key would answer the question before the child has seen it. */
function isEcho(event: MouseEvent | KeyboardEvent): boolean {
  if (event instanceof MouseEvent) return event.detail > 1;
  return event.repeat && ["Enter", " ", "Escape"].includes(event.key);
}
