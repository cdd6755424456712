/** Asks who is playing. */

import type { Profile, Profiles } from "../../storage/profiles";
import { exists, GUEST, isShared, isUndecided, slotOfTab } from "../../storage/slots";
import { mountDialog } from "../../ui/dialog";
import { action, find, make, onAction } from "../../ui/dom";
import type { Portraits } from "../../ui/portraits";
import { t } from "../../words/translate";
import { ProfileForm } from "./profile-form";

const FEW_TILES = 12;

function isGuestPlaying(): boolean {
  return slotOfTab() === GUEST && !isUndecided();
}

export class Picker {
  readonly dialog: HTMLDialogElement;

  /** `onChange` hears that another player was chosen, or that one looks different. */
  constructor(
    root: HTMLElement,
    private readonly profiles: Profiles,
    private readonly portraits: Portraits,
    private readonly onChange: () => void,
  ) {
    this.dialog = mountDialog(root, "[data-picker]");
    const form = new ProfileForm(root, profiles, portraits, (slot) => this.choose(slot));
    onAction(this.dialog, "change-player", () => form.open(profiles.playing));
    onAction(this.dialog, "add-player", () => {
      if (profiles.freePictures().length > 0) form.open();
      else this.say(t("Every picture is taken. Play as a guest, or ask a grown-up to make room."));
    });
  }

  open(news = ""): void {
    const { dialog, profiles } = this;
    const { playing } = profiles;
    const tiles = [...profiles.players, undefined].map((player) => this.tile(player));
    find(dialog, ".player-tiles").replaceChildren(...tiles);
    dialog.toggleAttribute("data-few", tiles.length <= FEW_TILES);
    action(dialog, "change-player").hidden = !playing;
    this.say(news || this.advice(playing));
    if (!dialog.open) dialog.showModal();
    this.safestChoice(tiles).focus();
  }

  /** Enter alone must not end a guest's game, nor hand it to another child. */
  private safestChoice(tiles: HTMLElement[]): HTMLElement {
    if (isGuestPlaying()) return find(this.dialog, "[data-close]");
    const slot = isUndecided() ? this.profiles.lastSlot : slotOfTab();
    return tiles.find(({ dataset }) => dataset.slot === slot) ?? find(this.dialog, ".player-tile");
  }

  private advice(playing: Profile | undefined): string {
    if (!playing) return t("A guest’s games are not kept.");
    if (isShared() || this.profiles.vacantSlot) return "";
    return t(
      "The games played here so far belong to %(name)s. Add a player for each other child.",
      {
        name: this.portraits.name(playing),
      },
    );
  }

  private tile(player: Profile | undefined): HTMLElement {
    const slot = player?.slot ?? GUEST;
    const { portraits } = this;
    const label = !player && isGuestPlaying() ? t("New guest") : undefined;
    const name = make("bdi", "", label ?? portraits.name(player));
    const tile = make("button", "player-tile", portraits.draw(player), name);
    tile.dataset.slot = slot;
    tile.setAttribute("aria-label", label ?? portraits.fullName(player));
    if (player && slot === slotOfTab()) tile.setAttribute("aria-current", "true");
    tile.addEventListener("click", () => this.choose(slot));
    return tile;
  }

  private choose(slot: string): void {
    if (slot !== GUEST && !exists(slot)) {
      this.open(t("That player was erased."));
    } else if (this.profiles.choose(slot)) {
      this.dialog.close();
      this.onChange();
    } else {
      this.say(t("This browser cannot change players right now. You can still play."));
    }
  }

  private say(words: string): void {
    find(this.dialog, "[data-news]").textContent = words;
  }
}
