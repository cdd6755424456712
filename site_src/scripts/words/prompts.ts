/** What to do now, and why a tap did nothing. Whole sentences, so that they can be translated. */

import type { Hint, Prompt, Refusal } from "../messages";
import type { Noun } from "./names";
import { t } from "./translate";

export function promptWords(prompt: Prompt, noun: Noun): string {
  const cow = noun === "cow";
  switch (prompt) {
    case "place":
      return cow ? t("Tap a spot to place a cow.") : t("Tap a spot to place a piece.");
    case "pick":
      return cow ? t("Tap a cow to move it.") : t("Tap a piece to move it.");
    case "pick_to_fly":
      return cow ? t("Your cows can fly! Tap one.") : t("Your pieces can fly! Tap one.");
    case "slide":
      return t("Now tap a bright dot to slide there.");
    case "fly":
      return t("Now tap any empty spot to fly there.");
    case "take":
      return cow
        ? t("A mill! Take a cow with a red ring.")
        : t("A mill! Take a piece with a red ring.");
    case "sow":
      return t("Tap a pit to sow.");
    case "feed":
      return t("The other row is empty. Tap a pit that can feed it.");
  }
}

export function refusalWords(refusal: Refusal, noun: Noun): string {
  const cow = noun === "cow";
  switch (refusal) {
    case "game_over":
      return t("The game is over.");
    case "point_taken":
      return t("That spot is taken.");
    case "must_place":
      return cow ? t("Place all your cows first.") : t("Place all your pieces first.");
    case "none_in_hand":
      return t("There are none left to place.");
    case "no_piece_there":
    case "nothing_to_take":
      return t("That spot is empty.");
    case "not_your_piece":
      return cow ? t("That is not your cow.") : t("That is not your piece.");
    case "piece_blocked":
      return cow ? t("That cow has no room to move.") : t("That piece has no room to move.");
    case "not_next_to":
      return t("That is too far. Go one step along a line.");
    case "shuttle":
      return t("That cow just went from mill to mill. It must wait a turn to go back.");
    case "must_capture":
      return t("A mill must take one.");
    case "no_mill":
      return t("Only a mill can take one.");
    case "no_capturing":
      return t("Every piece stays on the board.");
    case "own_piece":
      return cow ? t("That is your own cow.") : t("That is your own piece.");
    case "safe_in_mill":
      return cow ? t("That cow is safe in a mill.") : t("That piece is safe in a mill.");
    case "not_your_pit":
      return t("That pit is not on your side.");
    case "empty_pit":
      return t("That pit is empty.");
    case "must_feed":
      return t("That would leave the other row empty.");
    case "grand_slam":
      return t("That would take the whole row. These rules do not allow it.");
    case "endless_relay":
      return t("Those seeds would go round and round for ever! Pick another pit.");
    case "nothing_to_count":
      return t("There are no seeds to count.");
  }
}

export function hintWords({ origin, victim }: Hint, noun: Noun, onlyVictim: boolean): string {
  if (noun === "seed") return t("Hint: sow the pit at the arrow.");
  if (onlyVictim) return t("Hint: take the one at the arrow.");
  if (origin) {
    return victim ? t("Hint: follow the arrow for a mill.") : t("Hint: follow the arrow.");
  }
  return victim ? t("Hint: make a mill at the arrow.") : t("Hint: place at the arrow.");
}
