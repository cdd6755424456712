/** What a puzzle asks, and what was wrong with a try. */

import type { Goal, Miss } from "../../messages";
import type { Noun } from "../../words/names";
import { t, tn } from "../../words/translate";

export function puzzleTask(goal: Goal, turns: number, noun: Noun): string {
  if (goal === "guard") {
    if (noun === "seed") return t("Keep the computer from taking your seeds.");
    return noun === "cow"
      ? t("Stop the dark cows from making a mill.")
      : t("Stop the dark pieces from making a mill.");
  }
  if (turns === 1) {
    if (goal === "win") return t("Find the move that wins.");
    return noun === "seed"
      ? t("Find a move that takes seeds.")
      : t("Find a move that makes a mill.");
  }
  if (goal === "win") return tn("Win in %(n)s move.", "Win in %(n)s moves.", turns);
  return noun === "seed"
    ? tn("Take seeds in %(n)s move.", "Take seeds in %(n)s moves.", turns)
    : tn("Make a mill in %(n)s move.", "Make a mill in %(n)s moves.", turns);
}

export function missWords({ code, number }: Miss, noun: Noun): string {
  const cow = noun === "cow";
  switch (code) {
    case "game_ended":
      return t("That ends the game, but you do not win.");
    case "they_took":
      if (noun !== "seed") return t("After that move, the computer makes a mill.");
      return tn(
        "After that move, the computer takes %(n)s seed.",
        "After that move, the computer takes %(n)s seeds.",
        number,
      );
    case "they_stopped_it":
      return t("The computer has a good answer to that move.");
    case "they_can_move":
      return t("The computer still has room to move.");
    case "wrong_victim":
      return cow
        ? t("That is the right mill! Take a different cow.")
        : t("That is the right mill! Take a different piece.");
    case "took_no_win":
      return t("You took one, but that does not win yet.");
    case "left_the_pair":
      return t("That one was in a good spot. Try moving another.");
    case "only_two":
      return t("That makes two in a row. A mill needs three.");
    case "line_shared":
      return cow
        ? t("A dark cow is in the way on that line.")
        : t("A dark piece is in the way on that line.");
    case "alone":
      return cow
        ? t("That cow has no friend on its lines.")
        : t("That piece has no friend on its lines.");
    case "mill_still_shut":
      return t("That one was not in your mill.");
    case "one_threat":
      return t("That is just one line, so the computer blocks it.");
    case "own_row":
      return t("Your last seed landed in your own row.");
    case "too_near":
      return tn(
        "Your last seed stopped %(n)s pit before the star.",
        "Your last seed stopped %(n)s pits before the star.",
        number,
      );
    case "too_far":
      return tn(
        "Your last seed went %(n)s pit past the star.",
        "Your last seed went %(n)s pits past the star.",
        number,
      );
    case "wrong_count":
      return t("Your last seed made %(number)s. You need 2 or 3.", { number });
    case "slam":
      return t("That would take the whole row, so it takes none.");
    case "one_pit":
      return t("You took one pit. You can take more!");
    case "no_lap":
      return tn(
        "%(n)s seed is too few. A lap is 11 seeds.",
        "%(n)s seeds are too few. A lap is 11 seeds.",
        number,
      );
    case "row_not_emptied":
      return t("You took some, but not all of them.");
    case "too_few_seeds":
      return t("That gives you %(number)s seeds. You need 25.", { number });
    case "they_won":
      return t("After that move, the computer wins.");
    case "shut_in":
      return t("Now you have no room to move.");
    case "more_to_win":
      return t("You can win more with another move.");
    case "little_room":
      return tn(
        "That spot has %(n)s way to slide. Another has more.",
        "That spot has %(n)s ways to slide. Another has more.",
        number,
      );
    case "no_relay":
      return t("Your last seed landed in an empty pit.");
    case "no_four":
      return t("No pit came to 4 seeds.");
    case "gave_four":
      return t("You made a 4 in the top row on the way, so the computer takes it.");
  }
}
