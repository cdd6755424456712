/** The players of this browser: adding, changing, choosing and erasing them. */

import { CLASSES, device, tab } from "./areas";
import { FIRST, GUEST, isShared, PLAYING, profileKey, slotOfTab, slots, VISIT } from "./slots";
import { uniqueName } from "./unique-name";

const VERSION = 1;
export const LONGEST_NICKNAME = 16;

export interface Looks {
  picture: string;
  nickname: string;
}

export interface Profile extends Looks {
  slot: string;
}

export class Profiles {
  constructor(private readonly pictures: string[]) {}

  /** In the order of their pictures. One whose picture is unknown or unreadable gets a spare. */
  get players(): Profile[] {
    const stored = slots().map(readProfile);
    const spare = this.pictures.filter((each) => !stored.some(({ picture }) => picture === each));
    const place = ({ picture }: Profile) => this.pictures.indexOf(picture);
    return stored
      .map((player) => (place(player) < 0 ? { ...player, picture: spare.shift() ?? "" } : player))
      .sort((a, b) => place(a) - place(b));
  }

  /** Undefined for a guest. */
  get playing(): Profile | undefined {
    const slot = slotOfTab();
    return this.players.find((player) => player.slot === slot);
  }

  /** Whoever is playing, on a shared device. Elsewhere nobody has a picture or a name. */
  get named(): Profile | undefined {
    return isShared() ? this.playing : undefined;
  }

  /** The slot that was chosen last on this device, which may be the guest's. */
  get lastSlot(): string | null {
    return device.get(PLAYING);
  }

  /** Whether the tab had a player, who is gone. */
  get wasErased(): boolean {
    const own = tab.get(PLAYING);
    return own !== null && own !== slotOfTab();
  }

  /** The first player's slot while nobody has used it, which the next new player takes over. */
  get vacantSlot(): string | undefined {
    return isShared() || device.keys(`${FIRST}/saves/`).length > 0 ? undefined : FIRST;
  }

  /** The pictures that the player in this slot may pick, or else a new player. */
  freePictures(slot = this.vacantSlot): string[] {
    const others = this.players.filter((player) => player.slot !== slot);
    return this.pictures.filter((each) => !others.some(({ picture }) => picture === each));
  }

  /** Gives the new slot, unless the browser cannot store it. */
  add(looks: Looks): string | undefined {
    const { vacantSlot } = this;
    // A first player who has played needs a profile now, or their saves would belong to nobody.
    const [first] = this.players;
    if (!vacantSlot && !isShared() && !(first && this.change(FIRST, first))) return undefined;
    // Never used twice, so that a forgotten tab cannot write to an erased player's successor.
    const slot = vacantSlot ?? `player-${uniqueName()}`;
    return this.change(slot, looks) ? slot : undefined;
  }

  change(slot: string, { picture, nickname }: Looks): boolean {
    const profile = { version: VERSION, picture, nickname: tidy(nickname) };
    return device.set(profileKey(slot), JSON.stringify(profile));
  }

  /** Says whether it worked. The last guest's games end here, even if the next is a guest too. */
  choose(slot: string): boolean {
    if (slot === GUEST || slot !== slotOfTab()) {
      tab.clear();
      tab.set(VISIT, uniqueName());
      if (!tab.set(PLAYING, slot)) return false;
    }
    device.set(PLAYING, slot === GUEST || isShared() ? slot : null);
    return true;
  }

  erase(slot: string): void {
    // The profile goes first, which stops other tabs from writing more.
    device.set(profileKey(slot), null);
    device.clear(`${slot}/`);
    for (const area of [device, tab]) if (area.get(PLAYING) === slot) area.set(PLAYING, null);
  }

  eraseEveryone(): void {
    for (const slot of slots()) device.set(profileKey(slot), null);
    for (const key of device.keys()) if (!key.startsWith(CLASSES)) device.set(key, null);
    tab.clear();
  }
}

function readProfile(slot: string): Profile {
  const text = (value: unknown) => (typeof value === "string" ? value : "");
  try {
    const { picture, nickname } = JSON.parse(device.get(profileKey(slot)) ?? "{}");
    return { slot, picture: text(picture), nickname: tidy(text(nickname)) };
  } catch {
    return { slot, picture: "", nickname: "" };
  }
}

/** One line of visible letters, which cannot turn the words around it back to front. */
function tidy(nickname: string): string {
  const spaced = nickname.normalize().replace(/[\s\p{Cc}]+/gu, " ");
  const letters = [...spaced.replace(/[\p{Bidi_Control}\u200b]/gu, "").trim()];
  return letters.slice(0, LONGEST_NICKNAME).join("").trim();
}
