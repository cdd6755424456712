/** What went wrong with a link, a save or a file, and what to do about it. */

import type { Notice, Refusal } from "../messages";
import { type Noun, sentences } from "./names";
import { refusalWords } from "./prompts";
import { t } from "./translate";

export function noticeWords({ code, text, reason, number }: Notice, noun: Noun): string {
  switch (code) {
    case "unknown_rules":
      return t("This link asks for the rules “%(text)s”, which this game does not have.", { text });
    case "unknown_opponent":
      return t("This link asks for “%(text)s”, but there is no such opponent.", { text });
    case "unknown_side":
      return t("This link asks for side “%(text)s”. The sides are 1 and 2.", { text });
    case "unknown_from":
      return t("In this link, %(option)s is “%(value)s”. It can be: %(choices)s.", {
        option: "from",
        value: text,
        choices: "course, task",
      });
    case "unknown_by":
      return t("In this link, %(option)s is “%(value)s”. It can be: %(choices)s.", {
        option: "by",
        value: text,
        choices: "link",
      });
    case "bad_id":
      return t("The name of the game in this link, “%(text)s”, is mistyped.", { text });
    case "changed_link":
      return t("This link was changed on its way, so the game is practice.");
    case "bad_position":
      return sentences(t("The board in this link cannot be set up."), positionWords(reason));
    case "malformed_move":
      return t("Move %(number)s in this link, “%(text)s”, is not a move.", { number, text });
    case "illegal_move":
      return sentences(
        t("Move %(number)s in this link, “%(text)s”, is not allowed.", { number, text }),
        refusalWords(reason as Refusal, noun),
      );
    case "too_many_moves":
      return t("That game is too long. A game can have %(number)s moves.", { number });
    case "damaged_save":
      return t("One save was damaged, so we put it aside. Your other saves are safe.");
    case "newer_save":
      return t("That game was saved by a newer version of this site. We kept it safe.");
    case "game_gone":
      return t("That game was thrown away in another tab.");
    case "moved_on":
      return t("This game moved on in another tab. Here it is now.");
    case "still_playing":
      return barredWords();
    case "now_practice":
      return t("You used Score on this game, so it is practice now.");
    case "file_too_big":
      return fileTooBigWords(number);
    case "no_room":
      return noRoomWords();
    case "not_a_backup":
      return t("That is not a Seeds & Stones progress file. Nothing was changed.");
    case "damaged_backup":
      return t("That progress file is damaged. Nothing was changed.");
    case "newer_backup":
      return t("That file is from a newer version of this site. Nothing was changed.");
  }
}

export function barredWords(): string {
  return t("No computer help here. You are still playing this game.");
}

export function noRoomWords(): string {
  return t("There is no room for that in this browser. Nothing was changed.");
}

export function fileTooBigWords(largest: number): string {
  return t("That file is too big. The limit is %(size)s MB. Nothing was changed.", {
    size: largest / 1e6,
  });
}

export function positionWords(reason: string): string {
  switch (reason) {
    case "seed_count":
      return t("It does not have 48 seeds.");
    case "too_many_pieces":
      return t("One side has too many pieces.");
    case "too_few_pieces":
      return t("Both sides have fewer than three pieces.");
    case "holds_a_mill":
      return t("It has three in a row already.");
    case "point_held_twice":
      return t("It has two pieces on one spot.");
    case "unknown_point":
      return t("It names a spot that is not on the board.");
    default:
      return t("Part of it is missing or mistyped.");
  }
}
