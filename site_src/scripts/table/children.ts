/** The children at a table, by their own pictures. A nickname is looked up, and never stored. */

import { type Looks, Profiles } from "../storage/profiles";
import { isShared } from "../storage/slots";
import { Portraits } from "../ui/portraits";
import type { Person } from "../words/names";
import { t } from "../words/translate";

export class Children {
  readonly portraits: Portraits;
  private readonly profiles: Profiles;

  constructor(root: ParentNode) {
    this.portraits = new Portraits(root);
    this.profiles = new Profiles(this.portraits.pictures);
  }

  /** Whoever is playing, on a shared device. */
  get own(): Looks | undefined {
    return this.profiles.named;
  }

  get you(): Person {
    return { name: t("You"), subject: null, emblem: this.portraits.emblem(this.own) };
  }

  /** Every picture, with those of this device's players first. */
  get all(): Looks[] {
    const players = isShared() ? this.profiles.players : [];
    const free = this.portraits.pictures.filter(
      (each) => !players.some(({ picture }) => picture === each),
    );
    return [...players, ...free.map((picture) => ({ picture, nickname: "" }))];
  }

  /** Undefined for a picture that this release does not have. */
  withPicture(picture: string | undefined, across: string | undefined): Person | undefined {
    const { all, portraits } = this;
    const [looks, theirs] = [picture, across].map((one) =>
      all.find((each) => each.picture === one),
    );
    if (!looks) return undefined;
    const isNamesake = portraits.name(looks) === portraits.name(theirs);
    const name = isNamesake ? portraits.fullName(looks) : portraits.name(looks);
    return { name, subject: name, emblem: portraits.emblem(looks) };
  }
}
