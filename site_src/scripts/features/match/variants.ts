/** The late part of a game's other rule sets: their first moves, their pages, and their ending. */

import type { Scene } from "../../messages";
import { find, findAll } from "../../ui/dom";
import type { MatchController } from "./controller";
import type { Parts } from "./parts";

interface LatePageData {
  /** By rule set and first move, where they are not the default's. */
  after: Record<string, Record<string, Scene>>;
  /** What each rule set adds to the names of rules.html and print.html. */
  suffixes: Record<string, string>;
}

const OWN_PAGE = /^(rules|print)[a-z-]*\.html$/;

export function mountVariants(parts: Parts, match: MatchController): void {
  const { root } = parts;
  const { presenter } = match;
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
  offerToCount(parts, match);
}

/** Nam-nam's ending drags, so near it the way to stop comes out from behind More. */
function offerToCount({ root, table }: Parts, match: MatchController): void {
  const button = root.querySelector<HTMLElement>('[data-action="count-up"]');
  if (!button) return;
  const update = () => {
    button.hidden = !table.taps?.drags;
  };
  table.board.marking.watch(update);
  button.addEventListener("click", () => match.stop());
  update();
}

/** A rule set's title, as the choice between them words it. */
export function variantName(root: HTMLElement, rules: string): string {
  const input = findAll<HTMLInputElement>(root, ".variants input").find(
    ({ value }) => value === rules,
  );
  return input?.parentElement?.querySelector("b")?.textContent ?? "";
}
