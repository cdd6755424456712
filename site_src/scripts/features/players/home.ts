/** The players on the home page, which stays open as they change, and the codes that they bring. */

import { hasPlayerChanged, isUndecided, slotOfPage } from "../../storage/slots";
import { find, onAction } from "../../ui/dom";
import type { Place } from "../../ui/place";
import { CodeLinkDialog } from "./code-link";
import { LateEngine } from "./late-engine";
import { Players } from "./players";
import { CodeDialog } from "./progress-code";
import { askWhoIsPlaying } from "./who-is-playing";

/** `onChange` is called at once, and whenever another child may be playing. */
export function mountPlayersAtHome(
  root: HTMLElement,
  place: Place,
  onChange: (root: HTMLElement) => void,
): void {
  const players = new Players(root);
  players.watch(() => onChange(root));
  players.watch(() => {
    const [offer, badge] = [find(root, "[data-sharing] button"), find(root, ".player-badge")];
    const [shown, other] = players.isNamed ? [badge, offer] : [offer, badge];
    find(root, "[data-sharing]").hidden = players.isNamed;
    if (document.activeElement === other) shown.focus();
  });
  askWhoIsPlaying(players);
  mountCodes(root, place, players);
}

/** `#code=CODE` offers that code, and `#code=` asks for one. */
function mountCodes(root: HTMLElement, place: Place, players: Players): void {
  let say = (_words: string) => {};
  const engine = new LateEngine((words) => say(words));
  const linked = () => new URLSearchParams(place.fragment()).has("code");
  // The address is one child's, and is not left for the next.
  const forgetLink = () => linked() && place.replace(null, "");
  const owner = players.codeOwner((listener) => {
    say = listener;
    return engine.clientFor(slotOfPage);
  }, forgetLink);
  const [typing, offering] = [new CodeDialog(root, owner), new CodeLinkDialog(root, owner)];

  const followAddress = () => {
    if (!linked() || isUndecided()) return;
    // A page has one player's saves for life.
    if (hasPlayerChanged()) return location.reload();
    if (new URLSearchParams(place.fragment()).get("code")) return offering.offer(place.fragment());
    forgetLink();
    typing.ask();
  };
  onAction(root, "have-code", () => {
    if (!hasPlayerChanged()) return typing.ask();
    place.replace(null, "code=");
    location.reload();
  });
  onAction(offering.dialog, "other-player", () => players.picker.open());
  offering.dialog.addEventListener("close", forgetLink);
  players.watch(followAddress);
  place.watch(followAddress);
}
