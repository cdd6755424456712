/** Wins, losses and draws against each opponent, for each rule set that has been played. */

import type { Progress, Tally } from "../../messages";
import { FRIEND } from "../../table/cast";
import { make, makeTable } from "../../ui/dom";
import { t } from "../../words/translate";
import type { Parts } from "./parts";
import { variantName } from "./variants";

export function recordOf(parts: Parts, progress: Progress): (Node | string)[] {
  const { root, pageData } = parts;
  // A progress that was kept by an earlier release lacks these, until the engine has answered.
  const byRules = progress.records_by_rules ?? {};
  const played = pageData.ruleSets.filter((rules) => byRules[rules]);
  if (played.length === 0) return [t("Finish a game, and it will be counted here.")];
  const named = played.some((rules) => rules !== pageData.page);
  return played.flatMap((rules) => {
    const tables = tablesOf(parts, byRules[rules] ?? {});
    if (named) tables[0]?.prepend(make("caption", "", variantName(root, rules)));
    return tables;
  });
}

function tablesOf({ cast }: Parts, records: Record<string, Tally>): HTMLElement[] {
  const table = (heads: string[], isListed: (opponent: string) => boolean) => {
    const rows = Object.entries(records)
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
