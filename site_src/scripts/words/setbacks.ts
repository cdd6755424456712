/** What was wrong with a move, said once it has been acted out. */

import type { Setback } from "../messages";
import type { Noun } from "./names";
import { t, tn } from "./translate";

export function setbackWords({ code, count }: Setback, noun: Noun): string {
  switch (code) {
    case "no_slide":
      return t("After that move, you get shut in. You have no slide left!");
    case "loses":
      return t("That move lets the other side win.");
    case "missed_win":
      return t("That move misses a win.");
    case "gives":
      if (noun !== "seed") return t("That move lets the other side make a mill.");
      return tn(
        "That move lets the other side take %(n)s seed.",
        "That move lets the other side take %(n)s seeds.",
        count,
      );
    case "missed_capture":
      return noun === "seed" ? t("Another move takes more seeds.") : t("That move misses a mill.");
    case "less_room":
      return t("That move leaves you less room to slide.");
    case "weaker":
      return t("That move makes the game easier for the other side.");
  }
}
