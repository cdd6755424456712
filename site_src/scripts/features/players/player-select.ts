/** A grown-up's choice of one player, or of all. It stays out of sight while there is only one. */

import type { Profile } from "../../storage/profiles";
import { find } from "../../ui/dom";
import { t } from "../../words/translate";
import type { Players } from "./players";

export class PlayerSelect {
  readonly select: HTMLSelectElement;

  constructor(
    root: HTMLElement,
    private readonly players: Players,
  ) {
    const field = find(root, "[data-player-select]");
    this.select = find<HTMLSelectElement>(field, "select");
    players.watch(() => {
      const [all, before] = [players.profiles.players, this.select.value];
      const options = all.map(
        (each) =>
          new Option(players.portraits.fullName(each), each.slot, false, each.slot === before),
      );
      this.select.replaceChildren(new Option(t("All players"), ""), ...options);
      field.hidden = all.length === 1;
    });
  }

  /** Undefined for all of them. */
  get one(): Profile | undefined {
    return this.players.profiles.players.find(({ slot }) => slot === this.select.value);
  }
}
