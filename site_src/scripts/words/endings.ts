/** How a game ended and why, in a child's words. */

import type { Ending, GameEvent, Side } from "../messages";
import { other, type Seating, sentences } from "./names";
import { t } from "./translate";

type Outcome = Pick<Ending, "winner" | "reason">;

const HALF_THE_SEEDS = 24;

export function resultWords({ winner, reason }: Outcome, seating: Seating): string {
  if (reason === "stopped") return t("Good playing!");
  if (winner === null) return t("It is a draw!");
  const who = seating.people[winner].subject;
  if (!who) return t("You win!");
  const youLost = seating.people[other(winner)].subject === null;
  return youLost ? t("%(who)s wins. Good try!", { who }) : t("%(who)s wins!", { who });
}

export function reasonWords(
  { winner, reason }: Outcome,
  scores: number[],
  seating: Seating,
  lastTurn: GameEvent[] = [],
): string {
  if (seating.noun !== "seed") return millReason(reason, winner && other(winner), seating);
  return sowingReason(reason, Math.max(...scores), Math.min(...scores), lastTurn);
}

function millReason(reason: string, loser: Side | null, seating: Seating): string {
  const who = loser && seating.people[loser].subject;
  const cow = seating.noun === "cow";
  switch (reason) {
    case "stopped":
      return t("You stopped early, so nobody wins or loses.");
    case "three_in_a_row":
      return t("That is three in a row!");
    case "too_few_pieces":
      if (!who)
        return cow
          ? t("You have too few cows for a mill.")
          : t("You have too few pieces for a mill.");
      return cow
        ? t("%(who)s has too few cows for a mill.", { who })
        : t("%(who)s has too few pieces for a mill.", { who });
    case "blocked":
      return who ? t("%(who)s has no room to move.", { who }) : t("You have no room to move.");
    case "full_board":
      if (!loser) return t("The board is full, so nobody can move.");
      return who
        ? t("The board is full. %(who)s has to move and cannot.", { who })
        : t("The board is full. You have to move and cannot.");
    case "no_captures":
      return t("Nobody made a mill for a long time.");
    default:
      return t("The board looked just the same three times.");
  }
}

function sowingReason(reason: string, high: number, low: number, lastTurn: GameEvent[]): string {
  const score = t("It is %(high)s seeds to %(low)s.", { high, low });
  const happened = (what: GameEvent["kind"]) => lastTurn.some(({ kind }) => kind === what);
  if (happened("swept"))
    return sentences(t("The last four seeds go with the four before them."), score);
  if (happened("slam_taken")) return sentences(t("A grand slam took the whole row!"), score);
  switch (reason) {
    case "majority":
      if (high > HALF_THE_SEEDS) return t("%(high)s is more than half of the 48 seeds.", { high });
      return sentences(score, high > low && t("That is enough to win the short game."));
    case "no_move":
      return sentences(t("No move was left, so each side kept its own row."), score);
    case "repetition":
      return sentences(
        t("The seeds went round in a circle, so each side kept its own row."),
        score,
      );
    case "stopped":
      return sentences(t("You stopped early, so nobody wins or loses."), score);
    default:
      return sentences(t("You stopped, and each side kept its own row."), score);
  }
}
