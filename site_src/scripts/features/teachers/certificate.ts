/** Fits a name on a certificate. With `#from=GAME` it is the child's own: filled in, with a way back. */

import { Profiles } from "../../storage/profiles";
import { find, findAll } from "../../ui/dom";
import { handOver, isTabForFrame, receive } from "../../ui/handover";
import type { Place } from "../../ui/place";
import { Portraits } from "../../ui/portraits";
import { t } from "../../words/translate";

interface Filling {
  name: string;
  date: string;
  games: string[];
}

function earned(root: HTMLElement, game: string): Filling {
  const portraits = new Portraits(root);
  const player = new Profiles(portraits.pictures).named;
  const date = new Date().toLocaleDateString(document.documentElement.lang, { dateStyle: "long" });
  return { name: player ? portraits.name(player) : "", date, games: [game] };
}

/** Call it after `mountPrinting`, whose link it takes over in a frame. */
export async function mountCertificate(root: HTMLElement, place: Place): Promise<void> {
  const field = find<HTMLTextAreaElement>(root, ".name-box textarea");
  const ticks = findAll<HTMLInputElement>(root, ".ticks input");
  const time = find(root, "time");
  const fit = () => {
    if (field.value.includes("\n")) field.value = field.value.replaceAll("\n", " ");
    find(root, ".name-box span").textContent = field.value;
    find(root, ".name-box").style.setProperty("--letters", String(field.value.length || 1));
  };
  const fill = ({ name, date, games }: Filling) => {
    field.value = name;
    time.textContent = date;
    for (const tick of ticks) tick.checked = games.includes(tick.value);
    fit();
  };
  field.addEventListener("input", fit);
  field.addEventListener("keydown", (key) => key.key === "Enter" && key.preventDefault());

  const from = new URLSearchParams(place.fragment()).get("from");
  const waysBack = findAll(root, "[data-from]");
  if (from && waysBack.some(({ dataset }) => dataset.from === from)) {
    for (const way of waysBack) way.hidden = way.dataset.from !== from;
    fill(earned(root, from));
  }

  const sayCannotHandOver = () => {
    const news = find(root, "[data-news]");
    news.textContent = t("The name could not reach a new tab. Print from your browser’s menu.");
    news.hidden = false;
  };
  if (place.embedded) {
    const fillings: Filling[] = [];
    const link = find<HTMLAnchorElement>(root, "[data-print]");
    link.addEventListener("click", () => {
      const games = ticks.filter(({ checked }) => checked).map(({ value }) => value);
      fillings[0] = { name: field.value, date: time.textContent ?? "", games };
    });
    handOver(link, fillings, sayCannotHandOver);
  } else if (isTabForFrame()) {
    for (const filling of await receive<Filling>(sayCannotHandOver)) fill(filling);
    await document.fonts.ready;
    print();
  }
}
