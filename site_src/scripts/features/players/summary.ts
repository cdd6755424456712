/** Fills in the printed summary: one row for each player. */

import type { Summary } from "../../messages";
import { type Looks, Profiles } from "../../storage/profiles";
import { find, findAll, make } from "../../ui/dom";
import { handOver, isTabForFrame, receive } from "../../ui/handover";
import { Portraits } from "../../ui/portraits";
import { mountPrinting } from "../../ui/printing";
import { t } from "../../words/translate";
import { LateEngine } from "./late-engine";

/** More than these fit on one page only in smaller type. */
const ROOMY_ROWS = 12;

interface Row extends Looks {
  cells: string[];
}

export async function mountSummary(root: HTMLElement): Promise<void> {
  const portraits = new Portraits(root);
  const news = find(root, "[data-news]");
  const say = (words: string) => {
    news.textContent = words;
  };
  const sayCannotHandOver = () =>
    say(
      t(
        "The summary could not reach a new tab. Choose Print in the game again, or print the page that holds the game from your browser’s menu.",
      ),
    );
  const rows = isTabForFrame()
    ? await receive<Row>(sayCannotHandOver)
    : await gather(root, portraits, new LateEngine(say));

  say("");
  find(root, "tbody").replaceChildren(...rows.map((row) => drawRow(row, portraits)));
  find(document, ".summary").toggleAttribute("data-crowded", rows.length > ROOMY_ROWS);
  find(root, "time").textContent = new Date().toLocaleDateString(document.documentElement.lang, {
    dateStyle: "long",
  });
  await Promise.allSettled(findAll<HTMLImageElement>(root, "img").map((image) => image.decode()));
  mountPrinting(document);
  const button = find<HTMLAnchorElement>(root, "[data-print]");
  if (button.target) handOver(button, rows, sayCannotHandOver);
  if (isTabForFrame()) void document.fonts.ready.then(() => print());
}

function gather(root: HTMLElement, portraits: Portraits, engine: LateEngine): Promise<Row[]> {
  const games = findAll(root, "[data-of-game]").map(({ dataset }) => dataset.ofGame ?? "");
  const rows = new Profiles(portraits.pictures).players.map(async ({ slot, picture, nickname }) => {
    const summary = await engine.clientFor(slot).ask("summary", {});
    return { picture, nickname, cells: summary ? cellsOf(summary, games) : [] };
  });
  return Promise.all(rows);
}

function cellsOf({ games, code }: Summary, order: string[]): string[] {
  const counts = order.flatMap((game) => {
    const { stars = 0, lessons = 0, puzzles = 0, finished = 0, won = 0 } = games[game] ?? {};
    return [stars, lessons, puzzles, finished, won];
  });
  return [...counts, code].map((value) => String(value || "–"));
}

function drawRow(row: Row, portraits: Portraits): HTMLElement {
  const heading = make("th", "", make("span", "player-line", ...portraits.show(row)));
  heading.scope = "row";
  return make("tr", "", heading, ...row.cells.map((text) => make("td", "", text)));
}
