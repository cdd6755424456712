/** What an opened game holds, and what is wrong with a file or a set-up board. */

import type { Fault, Flaw, Heading, OpenedGame, Refusal, Side } from "../../messages";
import { reasonWords, resultWords } from "../../words/endings";
import { type Noun, type Seating, sentences } from "../../words/names";
import { fileTooBigWords, positionWords } from "../../words/problems";
import { refusalWords } from "../../words/prompts";
import { t, tn } from "../../words/translate";

function playerName(side: Side): string {
  return side === 1 ? t("Player 1") : t("Player 2");
}

export function seatingOf({ players }: Heading, noun: Noun): Seating {
  const person = (side: Side) => {
    const name = players[side - 1] || playerName(side);
    return { name, subject: name };
  };
  return { noun, near: 1, people: { 1: person(1), 2: person(2) } };
}

export function playersWords({ players: [first, second] }: Heading): string {
  if (!first && !second) return "";
  return t("%(first)s against %(second)s", {
    first: first || playerName(1),
    second: second || playerName(2),
  });
}

export function endingWords({ ending, winner, scenes }: OpenedGame, seating: Seating): string {
  if (!ending) return t("The game is not finished.");
  const outcome = { winner, reason: ending };
  const { scores = [], events = [] } = scenes.at(-1) ?? {};
  return sentences(resultWords(outcome, seating), reasonWords(outcome, scores, seating, events));
}

/** `variant` is the name of its rules, or "" if it belongs on another game's page. */
export function openedWords(game: OpenedGame, noun: Noun, variant: string): string[] {
  const { moves, left_out, result } = game;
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
      endingWords(game, seatingOf(game.heading, noun)),
    ),
    left_out ? playedOn : "",
    result && t("The file gives the result as %(result)s.", { result }),
  ];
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

export function flawWords({ code, side, count, limit }: Flaw, noun: Noun): string {
  const values = { who: playerName(side), count, limit };
  const cow = noun === "cow";
  switch (code) {
    case "too_many":
      return cow
        ? t("%(who)s has too many cows: %(count)s. The most is %(limit)s.", values)
        : t("%(who)s has too many pieces: %(count)s. The most is %(limit)s.", values);
    case "too_few":
      return cow
        ? t("%(who)s needs at least three cows.", values)
        : t("%(who)s needs at least three pieces.", values);
    case "seed_count":
      return tn(
        "There is %(n)s seed. A game needs 48.",
        "There are %(n)s seeds. A game needs 48.",
        count,
      );
    case "full_board":
      return t("The board is full, so nobody can move.");
    case "stuck":
      return t("%(who)s starts, but has no move.", values);
    case "already_won":
      return t("%(who)s has already won, with %(count)s seeds.", values);
  }
}
