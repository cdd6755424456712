/** Asks for a picture and a nickname, for a new player or to change one's own. */

import { LONGEST_NICKNAME, type Profile, type Profiles } from "../../storage/profiles";
import { exists } from "../../storage/slots";
import { onConfirm } from "../../ui/confirming";
import { mountDialog } from "../../ui/dialog";
import { find, make } from "../../ui/dom";
import type { Portraits } from "../../ui/portraits";
import { t } from "../../words/translate";

export class ProfileForm {
  private readonly dialog: HTMLDialogElement;
  private readonly nickname: HTMLInputElement;
  private changing: Profile | undefined;

  constructor(
    root: HTMLElement,
    private readonly profiles: Profiles,
    private readonly portraits: Portraits,
    private readonly onSaved: (slot: string) => void,
  ) {
    this.dialog = mountDialog(root, "[data-profile]");
    this.nickname = find<HTMLInputElement>(this.dialog, "[name=nickname]");
    this.nickname.maxLength = LONGEST_NICKNAME;
    onConfirm(this.dialog, () => this.save());
  }

  open(changing?: Profile): void {
    this.changing = changing;
    this.nickname.value = changing?.nickname ?? "";
    this.say("");
    this.dialog.showModal();
    this.offerPictures();
  }

  private offerPictures(): void {
    const free = this.profiles.freePictures(this.changing?.slot);
    const chosen = free.find((each) => each === this.changing?.picture) ?? free[0];
    const choices = free.map((picture) => {
      const radio = make("input");
      Object.assign(radio, { type: "radio", name: "picture", value: picture });
      radio.checked = picture === chosen;
      return make("label", "player-tile", radio, ...this.portraits.show({ picture, nickname: "" }));
    });
    find(this.dialog, ".player-tiles").replaceChildren(...choices);
    this.chosen?.focus();
  }

  private get chosen(): HTMLInputElement | null {
    return this.dialog.querySelector(":checked");
  }

  private save(): void {
    const { profiles } = this;
    const looks = { picture: this.chosen?.value ?? "", nickname: this.nickname.value };
    const own = this.changing && exists(this.changing.slot) ? this.changing.slot : undefined;
    if (!profiles.freePictures(own).includes(looks.picture)) {
      this.say(t("Someone has just taken that picture. Pick another one."));
      this.offerPictures();
      return;
    }
    const slot = own ? profiles.change(own, looks) && own : profiles.add(looks);
    if (slot) {
      this.dialog.close();
      this.onSaved(slot);
    } else {
      this.say(t("This browser cannot save a player right now. You can still play."));
    }
  }

  private say(words: string): void {
    find(this.dialog, "[data-news]").textContent = words;
  }
}
