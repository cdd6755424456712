/** The graph in words. */

import type { Stretch } from "../../messages";
import { type Seating, sentences } from "../../words/names";
import { t } from "../../words/translate";

const MOST_STRETCHES_TOLD = 6;

/** The graph in words: its longest stretches, in order. */
export function graphWords(stretches: Stretch[], seating: Seating): string {
  const length = ({ first, last }: Stretch) => last - first;
  const longest = [...stretches]
    .sort((a, b) => length(b) - length(a))
    .slice(0, MOST_STRETCHES_TOLD);
  const told = stretches.filter((stretch) => longest.includes(stretch));
  return sentences(t("Who was ahead:"), ...told.map((each) => stretchWords(each, seating)));
}

function stretchWords({ leader, first, last }: Stretch, seating: Seating): string {
  const from = Math.min(Math.max(first, 1), last);
  const when =
    from < last
      ? t("Moves %(first)s to %(last)s.", { first: from, last })
      : last
        ? t("Move %(number)s.", { number: last })
        : t("The start.");
  if (!leader) return sentences(when, t("It was close."));
  const who = seating.people[leader].subject;
  return sentences(when, who ? t("%(who)s was ahead.", { who }) : t("You were ahead."));
}
