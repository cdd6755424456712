/** Whose saves a page uses. A slot is the start of each of a player's keys. */

import { device, tab } from "./areas";

/** The only player of a browser that is not shared, who needs no profile. */
export const FIRST = "player-1";
export const GUEST = "guest";

/** Names a slot: in `tab`, who is playing there; in `device`, who was chosen last. */
export const PLAYING = "playing";

const PROFILE = /^([^/]+)\/profile$/;

export function profileKey(slot: string): string {
  return `${slot}/profile`;
}

/** The slots of everyone but a guest. There is always one. */
export function slots(): string[] {
  const profiled = device.keys().flatMap((key) => PROFILE.exec(key)?.[1] ?? []);
  return profiled.length > 0 ? profiled.sort() : [FIRST];
}

/** False once the player is erased, or the guest has left. */
export function exists(slot: string): boolean {
  if (slot === GUEST) return tab.get(PLAYING) === GUEST;
  return device.get(profileKey(slot)) !== null || slots().includes(slot);
}

export function isShared(): boolean {
  return slots().some((slot) => device.get(profileKey(slot)) !== null);
}

export function slotOfTab(): string {
  const own = tab.get(PLAYING);
  const wanted = own ?? device.get(PLAYING);
  if (wanted && exists(wanted)) return wanted;
  // A tab whose player was erased must not carry on in another child's saves.
  return own && isShared() ? GUEST : (slots()[0] ?? FIRST);
}

/** Who was in this tab as the page opened: null in a new tab. */
export const slotBefore = tab.get(PLAYING);

/** A page has one player for life, and its tab keeps them whoever is chosen in another. */
export const slotOfPage = slotOfTab();
tab.set(PLAYING, slotOfPage);
