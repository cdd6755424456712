/** What the study board says. */

import type {
  LimitMet,
  Mistake,
  Outlook,
  Side,
  Stretch,
  StudyView,
  TableResult,
} from "../../messages";
import { type Seating, sentences } from "../../words/names";
import { t, tn } from "../../words/translate";

const MOST_STRETCHES_TOLD = 6;

/** As annotators write them. */
export const GRADE_SIGNS: Record<Mistake["grade"], string> = {
  slip: "?!",
  mistake: "?",
  blunder: "??",
};

export function moveWords(move: string): string {
  return move === "stop" ? t("Stop and count") : move;
}

export function placeInGameWords(number: number, total: number): string {
  return number ? t("Move %(number)s of %(total)s.", { number, total }) : t("The start.");
}

export function nodeWords({ node, nodes, game_nodes }: StudyView): string {
  const { number = 0, home } = nodes[node] ?? {};
  if (home === node) return placeInGameWords(number, game_nodes.length - 1);
  return t("Move %(number)s, in a variation.", { number });
}

export function turnToMoveWords(side: Side, { people }: Seating): string {
  const who = people[side].subject;
  return sentences(who ? t("%(who)s to move.", { who }) : t("Your turn."), t("Try any move."));
}

export function gradeWords(grade: Mistake["grade"]): string {
  return { slip: t("A slip."), mistake: t("A mistake."), blunder: t("A big mistake.") }[grade];
}

export function mistakeWords({ grade, better }: Mistake): string {
  return sentences(gradeWords(grade), t("Better was %(move)s.", { move: better }));
}

function settledWords({ winner, moves }: TableResult, { people }: Seating): string {
  if (!winner) return t("A draw with best play");
  const { name } = people[winner];
  if (!moves) return t("%(name)s: a win with best play", { name });
  return tn(
    "%(name)s: a win in %(n)s move with best play",
    "%(name)s: a win in %(n)s moves with best play",
    moves,
    { name },
  );
}

export function leadWords({ leader, lead, is_forced, settled }: Outlook, seating: Seating): string {
  if (settled) return settledWords(settled, seating);
  if (!leader) return t("Even");
  const { name } = seating.people[leader];
  if (is_forced) return t("%(name)s: a sure win", { name });
  return `${name} +${lead.toLocaleString(document.documentElement.lang, { minimumFractionDigits: 1 })}`;
}

export function outlookWords(outlook: Outlook, seating: Seating): string {
  return t("Score: %(lead)s. Best line: %(moves)s.", {
    lead: leadWords(outlook, seating),
    moves: outlook.best_line.join(", "),
  });
}

export function limitWords({ limit, number }: LimitMet): string {
  const values = { number: number.toLocaleString(document.documentElement.lang) };
  switch (limit) {
    case "too_many_moves":
      return t("This study is full. It can hold %(number)s moves.", values);
    case "too_long":
      return t("That game is too long. A game can have %(number)s moves.", values);
    case "too_deep":
      return t("Variations can go only %(number)s deep.", values);
    case "too_many_words":
      return t("This study is full. Its comments can have %(number)s letters.", values);
  }
}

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
