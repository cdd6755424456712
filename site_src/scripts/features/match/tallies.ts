/** Wins, losses and draws against each opponent, for each rule set that has been played. */

import type { Tally } from "../../messages";
import { FRIEND } from "../../table/cast";
import { variantName } from "../../table/variant-name";
import { find, make, makeTable, onAction } from "../../ui/dom";
import { t } from "../../words/translate";
import { pictureOf } from "./pictures";
import type { GameScreen } from "./screen";

export function mountTallies(screen: GameScreen): void {
  const { root, client, gameName } = screen;
  const place = find(root, "[data-record]");
  onAction(root, "record", async () => {
    place.textContent = t("One moment…");
    const tallies = await client.ask("tallies", { game_name: gameName });
    if (tallies) place.replaceChildren(...talliesOf(screen, tallies));
  });
}

function talliesOf(
  screen: GameScreen,
  byRules: Record<string, Record<string, Tally>>,
): (Node | string)[] {
  const { root, pageData } = screen;
  const played = pageData.ruleSets.filter((rules) => byRules[rules]);
  if (played.length === 0) return [t("Finish a game, and it will be counted here.")];
  const named = played.some((rules) => rules !== pageData.gameName);
  return played.flatMap((rules) => {
    const tables = tablesOf(screen, byRules[rules] ?? {});
    if (named) tables[0]?.prepend(make("caption", "", variantName(root, rules)));
    return tables;
  });
}

function tablesOf(screen: GameScreen, tallies: Record<string, Tally>): HTMLElement[] {
  const { cast } = screen;
  const table = (heads: string[], isListed: (opponent: string) => boolean) => {
    const listed = Object.entries(tallies)
      .filter(([opponent]) => isListed(opponent))
      .sort(([a], [b]) => cast.place(a) - cast.place(b));
    if (listed.length === 0) return [];
    const rows = listed.map(([opponent, { win, loss, draw }]) => [
      cast.name(opponent),
      win,
      loss,
      draw,
    ]);
    const made = make("table", "", ...makeTable(["", ...heads, t("Draws")], rows));
    for (const [index, [opponent]] of listed.entries()) {
      made.tBodies[0]?.rows[index]?.cells[0]?.prepend(pictureOf(screen, opponent));
    }
    return [made];
  };
  return [
    ...table([t("Wins"), t("Losses")], (opponent) => opponent !== FRIEND),
    ...table([t("Player 1 won"), t("Player 2 won")], (opponent) => opponent === FRIEND),
  ];
}
