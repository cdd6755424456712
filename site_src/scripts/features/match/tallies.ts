/** Wins, losses and draws against each opponent, for each rule set that has been played. */

import type { Tally } from "../../messages";
import { FRIEND } from "../../table/cast";
import { variantName } from "../../table/variant-name";
import { make, makeTable } from "../../ui/dom";
import { t } from "../../words/translate";
import type { GameScreen } from "./screen";

export function talliesOf(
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

function tablesOf({ cast }: GameScreen, tallies: Record<string, Tally>): HTMLElement[] {
  const table = (heads: string[], isListed: (opponent: string) => boolean) => {
    const rows = Object.entries(tallies)
      .filter(([opponent]) => isListed(opponent))
      .sort(([a], [b]) => cast.place(a) - cast.place(b))
      .map(([opponent, { win, loss, draw }]) => [cast.name(opponent), win, loss, draw]);
    return rows.length ? [make("table", "", ...makeTable(["", ...heads, t("Draws")], rows))] : [];
  };
  return [
    ...table([t("Wins"), t("Losses")], (opponent) => opponent !== FRIEND),
    ...table([t("Player 1 won"), t("Player 2 won")], (opponent) => opponent === FRIEND),
  ];
}
