/** What the coach says in Look back. */

import type { LookBack, Moment, Praise } from "../../messages";
import { type Seating, sentences } from "../../words/names";
import { t, tn } from "../../words/translate";

export function summaryWords(report: LookBack, seating: Seating): string {
  const praise = new Set(report.praise.map((each) => praiseWords(each, seating)));
  return sentences(...praise, lessonWords(report, seating));
}

function lessonWords({ lesson, loser }: LookBack, seating: Seating): string {
  if (!lesson || !loser) return "";
  if (lesson === "lost_from_start") return t("This game was lost from its start.");
  const who = seating.people[loser].subject;
  return who ? t("%(who)s had no slide left.", { who }) : t("But you left yourself no slide.");
}

function praiseWords({ side, code, count }: Praise, seating: Seating): string {
  const who = seating.people[side].subject;
  switch (code) {
    case "mills":
      return who
        ? tn("%(who)s made %(n)s mill!", "%(who)s made %(n)s mills!", count, { who })
        : tn("You made %(n)s mill!", "You made %(n)s mills!", count);
    case "haul":
      return who
        ? tn("%(who)s took %(n)s seed at once!", "%(who)s took %(n)s seeds at once!", count, {
            who,
          })
        : tn("You took %(n)s seed at once!", "You took %(n)s seeds at once!", count);
    case "blocks":
      return who
        ? tn("%(who)s blocked %(n)s mill!", "%(who)s blocked %(n)s mills!", count, { who })
        : tn("You blocked %(n)s mill!", "You blocked %(n)s mills!", count);
    case "agreed":
      return who
        ? tn("%(who)s found %(n)s strong move!", "%(who)s found %(n)s strong moves!", count, {
            who,
          })
        : tn("You found %(n)s strong move!", "You found %(n)s strong moves!", count);
    case "played":
      return who
        ? tn("%(who)s gave it a go for %(n)s move.", "%(who)s kept going for %(n)s moves.", count, {
            who,
          })
        : tn("You gave it a go for %(n)s move.", "You kept going for %(n)s moves.", count);
    case "looked":
      return t("Looking back is a good way to learn!");
  }
}

export function momentWords(moment: Moment, seating: Seating): string {
  const { kind, number, side, is_gradual, let_slip } = moment;
  const who = seating.people[side].subject;
  if (let_slip === "draw") return t("Move %(number)s: it was a draw with best play.", { number });
  if (let_slip === "win") {
    return who
      ? t("Move %(number)s: %(who)s had a win with best play.", { number, who })
      : t("Move %(number)s: you had a win with best play.", { number });
  }
  switch (kind) {
    case "best":
      return who
        ? t("Move %(number)s: %(who)s played the best move!", { number, who })
        : t("Move %(number)s: your best move!", { number });
    case "missed":
      return who
        ? t("Move %(number)s: %(who)s missed a chance.", { number, who })
        : t("Move %(number)s: you missed a chance.", { number });
    case "turned":
      return is_gradual
        ? t("Move %(number)s: the biggest of many small slips.", { number })
        : t("Move %(number)s: the game turned.", { number });
  }
}
