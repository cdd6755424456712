/** What is around the game rather than in it: a frame, a whiteboard, the offer of lessons. */

import type { MatchView } from "../../messages";
import { notes } from "../../storage/player-storage";
import type { TableHost } from "../../table/host";
import { action, findAll } from "../../ui/dom";
import { DISPLAY_CHOICES, type Link, writeLink } from "../../ui/link";
import { leadBackToTask } from "../../ui/task-link";
import { t } from "../../words/translate";

const LONGEST_QUOTE = 40;

/** The note that says that this player has played this game. */
export function playedKey(gameName: string): string {
  return `played:${gameName}`;
}

export class DisplayOptions {
  private display: Link["display"] = {};

  constructor(private readonly host: TableHost) {
    const { root, place } = host;
    root.toggleAttribute("data-embedded", place.embedded);
    for (const link of findAll(root, "[data-own-tab]")) link.hidden = !place.embedded;
    this.aimLinks();
    host.viewChanged.watch((view) => view && this.followMatch(view));
  }

  /** A frame's links open a tab, where a page can print; but a task needs the frame's saves. */
  aimLinks(): void {
    const { root, place } = this.host;
    leadBackToTask(root, this.display.task);
    if (!place.embedded) return;
    const links = findAll<HTMLAnchorElement>(root, "a[href]:not([data-to-task])");
    for (const link of links) link.target = "_blank";
  }

  followLink({ game, display, unknown }: Link, fragment: string): void {
    const { root, table, notices } = this.host;
    this.display = display;
    leadBackToTask(root, display.task);
    const option = unknown[0]?.slice(0, LONGEST_QUOTE);
    if (option) notices.say(t("This link has “%(option)s”, which is not an option.", { option }));
    for (const [option, allowed] of Object.entries(DISPLAY_CHOICES)) {
      const value = display[option];
      if (!value || allowed.includes(value)) continue;
      const values = { option, value: value.slice(0, LONGEST_QUOTE), choices: allowed.join(", ") };
      notices.say(t("In this link, %(option)s is “%(value)s”. It can be: %(choices)s.", values));
    }
    action(root, "hint").hidden = display.hints === "off";
    table.stepped = display.view === "whiteboard";
    root.toggleAttribute("data-whiteboard", table.stepped);
    this.linkOwnTab(fragment);
    this.offerLessons(!game.position && !game.moves);
  }

  private followMatch(view: MatchView): void {
    this.linkOwnTab(writeLink({ ...this.display, ...view.carry }));
    if (view.moves.length > 1 && !view.ref.unstored)
      notes.set(playedKey(this.host.gameName), "yes");
    // Two who have sat down face to face have come to play.
    this.offerLessons(!view.practice && !view.pictures);
  }

  private linkOwnTab(fragment: string): void {
    for (const link of findAll<HTMLAnchorElement>(this.host.root, "[data-own-tab]")) {
      link.hash = fragment;
    }
  }

  private offerLessons(fitting: boolean): void {
    const { root, place, table } = this.host;
    const isLed = place.embedded || table.stepped || this.display.task;
    const isNew = !notes.get(playedKey(this.host.gameName)) && !isLed;
    for (const offer of findAll(root, "[data-first-visit]")) offer.hidden = !(isNew && fitting);
  }
}
