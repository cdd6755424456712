/** Sentences about progress codes. */

import type { CodeFault, GoodCode } from "../messages";
import { t, tn } from "./translate";

export function codeFaultWords({ cause, sign }: CodeFault): string {
  switch (cause) {
    case "unknown_sign":
      return t("No code has “%(sign)s” in it. Look at your paper again.", { sign });
    case "too_short":
      return t("That is too short. Look at your paper again.");
    case "too_long":
      return t("That is too long. Look at your paper again.");
    case "miscounted":
      return t("One letter or number is missing, or there is one too many.");
    case "newer":
      return t("That code is mistyped, or is from a newer version of this site.");
    case "mistyped":
      return t("That code is not quite right. Check each letter and number.");
  }
}

/** A line for each kind of thing that a code adds. */
export function codeContentsWords({ added }: GoodCode): string[] {
  const { star = 0, lesson = 0, set = 0, beat = 0, played = 0, opened = 0 } = added;
  const lines = [
    star && tn("%(n)s star", "%(n)s stars", star),
    lesson && tn("%(n)s lesson", "%(n)s lessons", lesson),
    set && tn("%(n)s puzzle set", "%(n)s puzzle sets", set),
    beat && tn("%(n)s win", "%(n)s wins", beat),
    played && tn("%(n)s finished game", "%(n)s finished games", played),
    opened && tn("%(n)s opened ladder", "%(n)s opened ladders", opened),
  ];
  return lines.flatMap((words) => words || []);
}

export function codeResultWords({ added }: GoodCode): string {
  return Object.keys(added).length > 0
    ? t("Done! Your progress is back.")
    : t("Everything in that code is here already.");
}
