/** What is wrong with a board that was set up. */

import type { Flaw } from "../../messages";
import { type Noun, sideName } from "../../words/names";
import { t, tn } from "../../words/translate";

export function flawWords({ code, side, count, limit }: Flaw, noun: Noun): string {
  const values = { who: sideName(side), count, limit };
  const cow = noun === "cow";
  switch (code) {
    case "too_many":
      return cow
        ? t("%(who)s has too many cows: %(count)s. The most is %(limit)s.", values)
        : t("%(who)s has too many pieces: %(count)s. The most is %(limit)s.", values);
    case "too_few":
      return cow
        ? t("%(who)s needs at least three cows.", values)
        : t("%(who)s needs at least three pieces.", values);
    case "has_mill":
      return t("%(who)s has three in a row already.", values);
    case "seed_count":
      return tn(
        "There is %(n)s seed. A game needs 48.",
        "There are %(n)s seeds. A game needs 48.",
        count,
      );
    case "full_board":
      return t("The board is full, so nobody can move.");
    case "stuck":
      return t("%(who)s starts, but has no move.", values);
    case "already_won":
      return t("%(who)s has already won, with %(count)s seeds.", values);
  }
}
