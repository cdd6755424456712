/** What a mode keeps through a reload: for one player, in one tab, at one address. */

import { tab } from "../storage/areas";
import { parsed } from "../storage/player-storage";
import { slotOfPage, VISIT } from "../storage/slots";
import { findAll } from "../ui/dom";
import type { TableHost } from "./host";

export class ModeMemory<Kept> {
  /** A visit tells one guest from the next. */
  private readonly player = `${slotOfPage}/${tab.get(VISIT)}`;
  /** Where it was last kept, since the address may have changed by the time that the mode ends. */
  private key: string | undefined;

  constructor(
    private readonly host: TableHost,
    private readonly name: string,
  ) {
    // Whoever leaves for the list of games comes back to play.
    for (const link of findAll(host.root, "[data-home]"))
      link.addEventListener("click", () => this.forget());
  }

  recall(): Kept | undefined {
    return parsed(tab.get(this.keyHere()));
  }

  keep(kept: Kept): void {
    tab.set(this.keyHere(), JSON.stringify(kept));
  }

  forget(): void {
    if (this.key) tab.set(this.key, null);
  }

  private keyHere(): string {
    const { gameName, place } = this.host;
    this.key = `${this.player}/${this.name}/${gameName}#${place.fragment()}`;
    return this.key;
  }
}
