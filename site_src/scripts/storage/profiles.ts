/** The players of this browser: adding, changing, choosing and erasing them. */

import { device, tab } from "./areas";
import { FIRST, GUEST, isShared, PLAYING, profileKey, slotOfTab, slots } from "./slots";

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

  /** The pictures that nobody has, but for the player in this slot. */
  freePictures(slot?: string): string[] {
    const others = this.players.filter((player) => player.slot !== slot);
    return this.pictures.filter((each) => !others.some(({ picture }) => picture === each));
  }

  /** Gives the new slot, unless the browser cannot store it. */
  add(looks: Looks): string | undefined {
    // The first player needs a profile now, or their saves would belong to nobody.
    const [first] = this.players;
    if (!isShared() && !(first && this.change(FIRST, first))) return undefined;
    // Never used twice, so that a forgotten tab cannot write to an erased player's successor.
    const slot = `player-${Date.now().toString(36)}${Math.random().toString(36).slice(2, 6)}`;
    return this.change(slot, looks) ? slot : undefined;
  }

  change(slot: string, { picture, nickname }: Looks): boolean {
    const profile = { version: VERSION, picture, nickname: tidy(nickname) };
    return device.set(profileKey(slot), JSON.stringify(profile));
  }

  /** Says whether it worked. The last guest's games end here. */
  choose(slot: string): boolean {
    tab.clear();
    tab.set(PLAYING, slot);
    if (slot !== GUEST && isShared()) device.set(PLAYING, slot);
    return slotOfTab() === slot;
  }

  erase(slot: string): void {
    // The profile goes first, which stops other tabs from writing more.
    device.set(profileKey(slot), null);
    device.clear(`${slot}/`);
    for (const area of [device, tab]) if (area.get(PLAYING) === slot) area.set(PLAYING, null);
  }

  eraseEveryone(): void {
    for (const slot of slots()) device.set(profileKey(slot), null);
    device.clear();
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
