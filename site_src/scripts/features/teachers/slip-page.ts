/** slip.html: one child's slip, or a page of blank ones. */

import { Profiles } from "../../storage/profiles";
import { find } from "../../ui/dom";
import type { Place } from "../../ui/place";
import { Portraits } from "../../ui/portraits";
import { drawSlip } from "../../ui/slip";

const SLIPS_A_PAGE = 2;

/** Only what the boxes can hold. Whether it is a true code is for the engine, when it is typed. */
const CODE = /^([0-9A-Z]{5}-){1,9}[0-9A-Z]{1,5}$/;

/**
 * An address never holds a nickname, and a new tab does not know its player. So a link's picture
 * is named only if it is the picture of whoever was chosen last.
 */
function ownerOf(picture: string | null, portraits: Portraits): Node[] {
  const profiles = new Profiles(portraits.pictures);
  const playing = profiles.named;
  if (picture === null) return playing ? portraits.show(playing) : [];
  if (!portraits.pictures.includes(picture)) return [];
  const last = profiles.players.find(({ slot }) => slot === profiles.lastSlot);
  const named = [playing, last].find((player) => player?.picture === picture);
  return named?.nickname ? portraits.show(named) : [portraits.draw({ picture, nickname: "" })];
}

export function mountSlipPage(root: HTMLElement, place: Place): void {
  const portraits = new Portraits(root);
  const show = () => {
    const options = new URLSearchParams(place.fragment());
    const code = options.get("code")?.toUpperCase().match(CODE)?.[0] ?? null;
    const owner = ownerOf(options.get("picture"), portraits);
    const length = code || owner.length > 0 ? 1 : SLIPS_A_PAGE;
    const slips = Array.from({ length }, () => drawSlip({ owner, code }));
    find(root, "[data-slips]").replaceChildren(...slips);
  };
  place.watch(show);
  show();
}
