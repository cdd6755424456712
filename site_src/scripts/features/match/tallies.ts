/** Wins, losses and draws against each opponent, for each rule set that has been played. */

import type { Tally } from "../../messages";
import { FRIEND } from "../../table/cast";
import { variantName } from "../../table/variant-name";
import { find, make, onAction } from "../../ui/dom";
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
      .sort(([a], [b]) => cast.rank(a) - cast.rank(b));
    if (listed.length === 0) return [];
    const head = ["", ...heads, t("Draws")].map((text) => make(text ? "th" : "td", "", text));
    const rows = listed.map(([opponent, tally]) => rowOf(screen, opponent, tally));
    return [
      make("table", "", make("thead", "", make("tr", "", ...head)), make("tbody", "", ...rows)),
    ];
  };
  return [
    ...table([t("Wins"), t("Losses")], (opponent) => opponent !== FRIEND),
    ...table([t("Player 1 won"), t("Player 2 won")], (opponent) => opponent === FRIEND),
  ];
}

function rowOf(screen: GameScreen, opponent: string, { win, loss, draw }: Tally): HTMLElement {
  const name = make("th", "", pictureOf(screen, opponent), screen.cast.name(opponent));
  name.scope = "row";
  return make("tr", "", name, ...[win, loss, draw].map((count) => make("td", "", String(count))));
}
