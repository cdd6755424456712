/** The late part of a game's other rule sets: their first moves, and their pages. */

import type { Scene } from "../../messages";
import { find, findAll } from "../../ui/dom";
import type { GameScreen } from "./screen";

interface LatePageData {
  /** By rule set and first move, where they are not the default's. */
  after: Record<string, Record<string, Scene>>;
  /** What each rule set adds to the names of rules.html and print.html. */
  suffixes: Record<string, string>;
}

const OWN_PAGE = /^(rules|print)[\w-]*\.html$/;

export function mountVariants({ root, presenter }: GameScreen): void {
  const { after, suffixes }: LatePageData = JSON.parse(
    find(root, "[data-variants]").textContent ?? "",
  );
  const leadLinks = (rules: string) => {
    for (const link of findAll(root.ownerDocument, "a[href]")) {
      const page = OWN_PAGE.exec(link.getAttribute("href") ?? "")?.[1];
      if (page) link.setAttribute("href", `${page}${suffixes[rules] ?? ""}.html`);
    }
    // The lessons teach the default rules.
    for (const offer of findAll(root, "[data-first-visit]")) {
      offer.setAttribute("href", suffixes[rules] ? `rules${suffixes[rules]}.html` : "learn.html");
    }
  };
  presenter.naming.watch(leadLinks);
  leadLinks(presenter.rules);
  presenter.learnFirstMoves(after);
}
