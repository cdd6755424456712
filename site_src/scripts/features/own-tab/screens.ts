/** What leads out of a frame on each screen. A casual game stays where it is. */

import { isForeignFrame } from "../../storage/persistence";
import type { TableHost } from "../../table/host";
import { action, find } from "../../ui/dom";
import { readLink, writeLink } from "../../ui/link";
import type { Place } from "../../ui/place";
import { type Framed, OwnTab } from "./own-tab";

export function leadGameOutOfFrame(host: TableHost): void {
  if (!isForeignFrame()) return;
  const { root, place } = host;
  const ownTab = new OwnTab(host);
  // The tab knows better than the frame how far the child has climbed.
  const ladder = () => {
    const { game, display } = readLink(place.fragment());
    const link = { ...display, opponent: "ladder", rules: host.rules };
    return `${place.address}#${game.from === "task" ? place.fragment() : writeLink(link)}`;
  };
  ownTab.divert((control) => {
    if (control.matches('[data-own-tab], [href$="/learn.html"]')) {
      return (control as HTMLAnchorElement).href;
    }
    const isForAStar = action(root, "practice").getAttribute("aria-pressed") === "false";
    return ownTab.isNeeded && control.dataset.action === "climb" && isForAStar && ladder();
  });

  const table = find(root, "[data-table]");
  const follow = () => {
    // Study and the editor earn nothing, so they have the board even here.
    if (table.dataset.mode) return ownTab.cover(undefined);
    const { view } = host;
    const { opponent, from } = readLink(place.fragment()).game;
    const earns = view ? view.earns_award : opponent === "ladder" || from === "task";
    const carried =
      view && view.moves.length > 1 && find<HTMLAnchorElement>(root, "[data-own-tab]");
    ownTab.cover(earns ? (carried ? carried.href : ladder()) : undefined);
  };
  host.viewChanged.watch(follow);
  new MutationObserver(follow).observe(table, { attributeFilter: ["data-mode"] });
  follow();
}

export function leadCourseOutOfFrame(screen: Framed, place: Place): void {
  if (!isForeignFrame()) return;
  const ownTab = new OwnTab(screen);
  ownTab.divert((control) => {
    if (!ownTab.isNeeded) return undefined;
    // The tab's own trail knows where the child has got to.
    if (control.matches('[data-view="menu"] [data-continue]')) return place.address;
    const isWork = control.matches("[data-continue], [data-stop], [data-item], [data-play]");
    return isWork && (control as HTMLAnchorElement).href;
  });
  const follow = () => ownTab.cover(`${place.address}#${place.fragment()}`);
  place.watch(follow);
  follow();
}

/** The task opens, and not the thing that was tapped: the tab may have that ticked already. */
export function leadTaskOutOfFrame(screen: Framed, address: () => string): void {
  const ownTab = new OwnTab(screen);
  ownTab.divert(
    (control) => ownTab.isNeeded && control.matches("[data-continue], [data-award]") && address(),
  );
}
