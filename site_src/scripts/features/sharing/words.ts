/** What an opened game holds, and what is wrong with a file. */

import type { Fault, FileWarning, Heading, OpenedGame, Refusal, Side } from "../../messages";
import { reasonWords, resultWords } from "../../words/endings";
import { type Noun, type Seating, sentences, sideName } from "../../words/names";
import { personInFile } from "../../words/names-in-files";
import { fileTooBigWords, positionWords } from "../../words/problems";
import { refusalWords } from "../../words/prompts";
import { t, tn } from "../../words/translate";

export function playersWords({ players: [first, second] }: Heading): string {
  if (!first && !second) return "";
  return t("%(first)s against %(second)s", {
    first: first || sideName(1),
    second: second || sideName(2),
  });
}

function endingWords({ ending, winner, scene, heading }: OpenedGame, noun: Noun): string {
  if (!ending) return t("The game is not finished.");
  const person = (side: Side) => personInFile(heading.players[side - 1], side);
  const seating: Seating = { noun, near: 1, people: { 1: person(1), 2: person(2) } };
  const outcome = { winner, reason: ending };
  return sentences(
    resultWords(outcome, seating),
    reasonWords(outcome, scene.scores, seating, scene.events),
  );
}

/** `variant` is the name of its rules, or "" if it belongs on another game's page. */
export function openedWords(game: OpenedGame, noun: Noun, variant: string): string[] {
  const { moves, left_out, more_warnings } = game;
  const { result } = game.heading;
  const rules = game.rules_named
    ? t("Rules: %(variant)s.", { variant })
    : t("It does not name its rules, so we used: %(variant)s.", { variant });
  const playedOn = tn(
    "It was decided at move %(last)s, so we left out %(n)s later move.",
    "It was decided at move %(last)s, so we left out %(n)s later moves.",
    left_out,
    { last: moves.length },
  );
  return [
    variant ? rules : t("This game belongs on another board."),
    sentences(
      tn("It has %(n)s move.", "It has %(n)s moves.", moves.length),
      endingWords(game, noun),
    ),
    left_out ? playedOn : "",
    result && t("The file gives the result as %(result)s.", { result }),
    ...game.warnings.map((warning) => warningWords(warning, noun)),
    more_warnings
      ? tn("There is %(n)s more problem.", "There are %(n)s more problems.", more_warnings)
      : "",
  ];
}

function warningWords({ code, line, number, text, reason }: FileWarning, noun: Noun): string {
  const values = { line, number, text };
  switch (code) {
    case "unread":
      return t("We did not read “%(text)s” on line %(line)s as moves.", values);
    case "bad_variation":
      return sentences(
        t("We left out a variation from “%(text)s” on line %(line)s.", values),
        reason === "malformed" ? t("That is not a move.") : refusalWords(reason as Refusal, noun),
      );
    case "half_a_move":
      return t(
        "The last move, “%(text)s”, makes a mill but takes nothing. We left it out.",
        values,
      );
    case "wrong_count":
      return tn(
        "Line %(line)s says “%(text)s”, but that move takes %(n)s seed.",
        "Line %(line)s says “%(text)s”, but that move takes %(n)s seeds.",
        number,
        { line, text },
      );
    case "wrong_landing":
      return t("Line %(line)s says “%(text)s”, but the last seed lands in another pit.", values);
    case "comments_cut":
      return t("The comments are too long. We left some out, from line %(line)s on.", values);
    case "nearest_rules":
      return t("We do not have the rules “%(text)s”, so we used the nearest ones.", values);
  }
}

export function faultWords({ code, line, number, text, reason }: Fault, noun: Noun): string {
  const values = { line, number, text };
  switch (code) {
    case "too_big":
      return fileTooBigWords(number);
    case "too_deep":
      return t("Line %(line)s has brackets more than %(number)s deep.", values);
    case "too_long":
      return t("That game is too long. A game can have %(number)s moves.", values);
    case "too_many_variations":
      return t("That game is too long. With its variations it can have %(number)s moves.", values);
    case "gave_up":
      return t("We stopped at line %(line)s. There is too much text that is not a game.", values);
    case "not_text":
      return t("That is not a game file. Save the game as plain text.");
    case "no_game":
      return noun === "seed"
        ? t("We found no game there. Moves look like this: 1. F f 2. B e")
        : t("We found no game there. Moves look like this: 1. d6 d2 2. f4 b4");
    case "unclosed":
      return t("The “%(text)s” on line %(line)s is never closed.", values);
    case "bad_tag":
      return t("Line %(line)s has a broken tag: %(text)s", values);
    case "unknown_rules":
      return t("That game has the rules “%(text)s”, which we do not have.", values);
    case "bad_position":
      return sentences(
        t("The board in that game cannot be set up."),
        reason === "mid_turn" ? t("It stops in the middle of a turn.") : positionWords(reason),
      );
    case "malformed_move":
      return t("Move %(number)s, “%(text)s” on line %(line)s, is not a move.", values);
    case "illegal_move":
      return sentences(
        t("Move %(number)s, “%(text)s” on line %(line)s, is not allowed.", values),
        refusalWords(reason as Refusal, noun),
      );
  }
}
