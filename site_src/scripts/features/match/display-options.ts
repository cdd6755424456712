/** What is around the game rather than in it: a frame, a whiteboard, the offer of lessons. */

import type { MatchView } from "../../messages";
import { notes } from "../../storage/player-storage";
import { action, findAll } from "../../ui/dom";
import { carry, DISPLAY_CHOICES, type Link } from "../../ui/link";
import { t } from "../../words/translate";
import type { Parts } from "./parts";

const LONGEST_QUOTE = 40;

export class Surroundings {
  private display: Link["display"] = {};

  constructor(
    private readonly parts: Parts,
    private readonly embedded: boolean,
  ) {
    const { root } = parts;
    root.toggleAttribute("data-embedded", embedded);
    for (const link of findAll(root, "[data-own-tab]")) link.hidden = !embedded;
    this.leadLinksOutOfFrame();
  }

  /** Other pages open in a tab of their own: a sandbox may not let them print. */
  leadLinksOutOfFrame(): void {
    if (!this.embedded) return;
    for (const link of findAll<HTMLAnchorElement>(this.parts.root, "a[href]"))
      link.target = "_blank";
  }

  followLink({ game, display, unknown }: Link, fragment: string): void {
    const { root, table, notices } = this.parts;
    this.display = display;
    const option = unknown[0]?.slice(0, LONGEST_QUOTE);
    if (option) notices.say(t("This link has “%(option)s”, which is not an option.", { option }));
    for (const [option, allowed] of Object.entries(DISPLAY_CHOICES)) {
      const value = display[option as keyof typeof display];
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

  followMatch(view: MatchView): void {
    this.linkOwnTab(carry(view, this.display));
    // A link with moves never earns a star, so say so before the child follows it.
    const losesStar = view.origin === "ladder" && view.moves.length > 0;
    for (const words of findAll(this.parts.root, "[data-own-tab] span")) {
      words.textContent = losesStar
        ? t("Open in its own tab, as practice")
        : t("Open in its own tab");
    }
    if (view.moves.length > 1) notes.set(`played:${this.parts.pageData.page}`, "yes");
    this.offerLessons(view.origin !== "practice");
  }

  private linkOwnTab(fragment: string): void {
    for (const link of findAll<HTMLAnchorElement>(this.parts.root, "[data-own-tab]")) {
      link.hash = fragment;
    }
  }

  private offerLessons(fitting: boolean): void {
    const { root, pageData, table } = this.parts;
    const isNew = !notes.get(`played:${pageData.page}`) && !this.embedded && !table.stepped;
    for (const offer of findAll(root, "[data-first-visit]")) offer.hidden = !(isNew && fitting);
  }
}
