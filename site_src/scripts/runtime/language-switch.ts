/** Changes to another language's page, with the game, the lesson and the link's options kept. */

import { device } from "../storage/areas";
import { findAll, make } from "../ui/dom";
import { t } from "../words/translate";
import { settings } from "./settings";

const CHOSEN = "language";

export function mountLanguageSwitch(): void {
  keepLanguageOnBack();
  document.addEventListener("click", (event) => {
    const link = (event.target as Element).closest<HTMLAnchorElement>(".languages a");
    if (!link) return;
    link.hash = location.hash;
    device.set(CHOSEN, link.hreflang);
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (!link.hasAttribute("aria-current")) void switchTo(link);
  });
}

/** Back after a switch changes the address to the other language's, but keeps this page. */
function keepLanguageOnBack(): void {
  const link = document.querySelector<HTMLAnchorElement>(".languages [aria-current]");
  const own = link?.href;
  addEventListener("popstate", () => {
    if (own && link.href.split("#")[0] !== own) {
      history.replaceState(history.state, "", own + location.hash);
    }
  });
}

/** For the site's front door. An address that names a language or a page means what it says. */
export async function openInChosenLanguage(): Promise<void> {
  const links = findAll<HTMLAnchorElement>(document, ".languages a");
  const chosen = links.find(({ hreflang }) => hreflang === device.get(CHOSEN));
  const isFrontDoor = links[0]?.hasAttribute("aria-current");
  if (!isFrontDoor || !chosen || chosen === links[0]) return;
  chosen.hash = location.hash;
  if (await canOpen(chosen)) open(chosen);
}

async function switchTo(link: HTMLAnchorElement): Promise<void> {
  const group = link.parentElement as HTMLElement;
  group.querySelector("p")?.remove();
  link.classList.add("awaited");
  if (await canOpen(link)) return open(link);
  link.classList.remove("awaited");
  const language = link.textContent ?? "";
  const news = make("p", "", t("%(language)s needs the internet. Try it later.", { language }));
  news.setAttribute("role", "alert");
  group.append(news);
  news.scrollIntoView({ block: "nearest" });
}

/** Asking first means that a child with no network never trades the game for an error page. */
async function canOpen({ href, hreflang }: HTMLAnchorElement): Promise<boolean> {
  if (settings.root === null || window.origin === "null") return true;
  try {
    const signal = AbortSignal.timeout(settings.patience / 2);
    const page = await (await fetch(href, { cache: "no-cache", signal })).text();
    return page.includes(`hreflang="${hreflang}" aria-current`); // A block page does not.
  } catch {
    return false;
  }
}

/** A reload under the new address keeps `history.state`, which names the match on the board. */
function open(link: HTMLAnchorElement): void {
  const wholeGame = !canSave() && document.querySelector<HTMLAnchorElement>("[data-own-tab]");
  const address = link.href.replace(/#.*/, "") + (wholeGame || location).hash;
  // The browser reads the icon's address again when the page's changes.
  for (const file of findAll<HTMLLinkElement>(document, "link[rel*=icon], link[rel=manifest]")) {
    file.setAttribute("href", file.href);
  }
  try {
    history.replaceState(wholeGame ? null : history.state, "", address);
    scrollTo(0, 0);
    location.reload();
  } catch {
    location.href = address; // A sandbox may forbid the other way.
  }
}

function canSave(): boolean {
  try {
    localStorage.setItem("seeds-and-stones/trial", "trial");
    localStorage.removeItem("seeds-and-stones/trial");
    return true;
  } catch {
    return false;
  }
}
