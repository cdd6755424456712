/** What one tab keeps through a reload: the screen that it showed, and a press that still waits. */

import type { LadderScreen, MatchView } from "../../messages";
import { tab } from "../../storage/areas";
import { parsed } from "../../storage/player-storage";
import { isUndecided, slotOfPage, VISIT } from "../../storage/slots";
import { type Options, writeLink } from "../../ui/link";
import type { Place } from "../../ui/place";
import type { Pending } from "./presses";
import { snapshotOf } from "./view-cache";

export type Screen = MatchView | LadderScreen;

interface Remembered {
  /** Back can return to an address as it was before the player changed. */
  player: string;
  screen: Screen;
  fragment: string;
  /** The fragment that the page was opened with, which a frame's host page opens again. */
  entry: string;
}

/** The first release kept only the match's id. That is too little to draw, but enough to open. */
function namedOnly(id: string): Screen {
  return { kind: "match", ref: { kind: "match", id, revision: 0, unstored: null } } as MatchView;
}

export class TabMemory {
  private readonly player = `${slotOfPage} ${tab.get(VISIT)}`;
  private entry = "";

  constructor(
    private readonly place: Place,
    private readonly gameName: string,
  ) {
    // Reloading the page around a frame opens the frame afresh, with no history of its own.
    const kept = place.embedded && !place.state() && tab.get(this.key("shown", place.fragment()));
    const remembered = parsed<Remembered>(kept || null);
    if (remembered) place.replace(remembered, remembered.fragment);
  }

  /** What was showing at this address, which is now the one to remember things by. */
  recall(): Screen | undefined {
    const state = this.place.state() as (Remembered & { match?: string }) | null;
    const own = state?.player === this.player ? state : undefined;
    this.entry = own?.entry ?? this.place.fragment();
    return state?.match ? namedOnly(state.match) : own?.screen;
  }

  remember(shown: Screen, fragment = this.place.fragment()): void {
    // The address is for whoever turns out to be playing.
    if (isUndecided()) return;
    const screen = shown.kind === "match" ? snapshotOf(shown) : shown;
    const remembered: Remembered = { player: this.player, screen, fragment, entry: this.entry };
    this.place.replace(remembered, fragment);
    if (this.place.embedded) tab.set(this.key("shown", this.entry), JSON.stringify(remembered));
  }

  pending(link: Options): Pending | undefined {
    return parsed(tab.get(this.key("pending", writeLink(link))));
  }

  setPending(link: Options, pending: Pending | undefined): void {
    tab.set(this.key("pending", writeLink(link)), pending ? JSON.stringify(pending) : null);
  }

  private key(kind: string, fragment: string): string {
    return `${slotOfPage}/${kind}/${this.gameName}#${fragment}`;
  }
}
