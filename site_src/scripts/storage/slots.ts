/** Whose saves a page uses. A slot is the start of each of a player's keys. */

import { device, tab } from "./areas";

/** The only player of a browser that is not shared, who needs no profile. */
export const FIRST = "player-1";
export const GUEST = "guest";

/** Names a slot: in `tab`, who is playing there; in `device`, who was chosen last. */
export const PLAYING = "playing";

/** In `tab`, and new at each change of player. It tells one guest from the next. */
export const VISIT = "visit";

const PROFILE = /^([^/]+)\/profile$/;

export function profileKey(slot: string): string {
  return `${slot}/profile`;
}

/** The slots of everyone but a guest. There is always one. */
export function slots(): string[] {
  const profiled = device.keys().flatMap((key) => PROFILE.exec(key)?.[1] ?? []);
  return profiled.length > 0 ? profiled.sort() : [FIRST];
}

/** False once the player is erased, or this page's guest has left. */
export function exists(slot: string): boolean {
  if (slot === GUEST) return slotOfTab() === GUEST && tab.get(VISIT) === visitOfPage;
  return device.get(profileKey(slot)) !== null || slots().includes(slot);
}

export function isShared(): boolean {
  return slots().some((slot) => device.get(profileKey(slot)) !== null);
}

/** Undefined where it could be any of several children: in a new tab, or after an erase. */
function knownSlot(): string | undefined {
  const own = tab.get(PLAYING);
  if (own && (own === GUEST || exists(own))) return own;
  return isShared() || device.get(PLAYING) === GUEST ? undefined : FIRST;
}

/** A tab that does not know its player is a guest's, so that it touches nobody's saves. */
export function slotOfTab(): string {
  return knownSlot() ?? GUEST;
}

/** Kept here too, so that a tab which cannot store it is not asked at every tap. */
let hasDeclined = false;

/** True until "Who is playing?" is answered or closed, on whichever page of this tab. */
export function isUndecided(): boolean {
  return !hasDeclined && knownSlot() === undefined;
}

/** Ends the question without an answer. The tab goes on as the guest that it was. */
export function stayGuest(): void {
  hasDeclined = true;
  for (const area of [tab, device]) area.set(PLAYING, GUEST);
}

/** Whether the tab has gone to another player, or another guest, since this page opened. */
export function hasPlayerChanged(): boolean {
  return slotOfTab() !== slotOfPage || !exists(slotOfPage);
}

/** A page has one player for life, and its tab keeps them whoever is chosen in another. */
export const slotOfPage = slotOfTab();
const visitOfPage = tab.get(VISIT);
if (!isUndecided()) tab.set(PLAYING, slotOfPage);
