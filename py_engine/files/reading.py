"""Reads a game file, and plays each of its games through."""

import math
import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from py_engine.errors import GameError, InvalidPosition, MalformedMove
from py_engine.files import fen
from py_engine.files.entries import Entry, entries_of
from py_engine.files.faults import BadGameFile
from py_engine.files.moves import Written, move_list
from py_engine.files.tokens import Token
from py_engine.files.variants import likely_rules, named_rules
from py_engine.files.writing import POINTS, result_of
from py_engine.game import STOP, Game
from py_engine.outcome import Reason
from py_engine.rule_sets import RULE_SETS
from py_engine.sowing.position import SowingPosition
from py_engine.sowing.rules import PITS

LARGEST_FILE = 1_000_000
ENCODINGS = [
    *("utf_8", "cp1252"),
    *("utf_16", "utf_16_le", "utf_16_be"),
    *("utf_32", "utf_32_le", "utf_32_be"),
]

_DOCUMENT_SIGNATURES = (b"{\\rtf", b"%PDF", b"PK\x03\x04")
# People and other programs play on past these endings.
_DISPUTED_ENDINGS = (Reason.MAJORITY, Reason.REPETITION, Reason.NO_CAPTURES, Reason.FULL_BOARD)
# Fewer moves than this may be legal from the opening by chance.
_CONVINCING_MOVES = 10
_SCORE = re.compile(r"(\d\d?|\u00bd|1/2)\W+(\d\d?|\u00bd|1/2)")


class ParsedGame(NamedTuple):
    entry: Entry
    game: Game
    comments: dict[int, str]  # by the number of moves before each
    result: str  # as the file gives it, or ""
    left_out: int  # moves that were played after the game was decided
    rules_named: bool

    @property
    def other_result(self) -> str:
        """The file's result where the moves do not lead to it, as when a player resigned."""
        outcome = self.game.outcome
        agrees = outcome and self.result in (result_of(self.game), POINTS[outcome.winner])
        return "" if agrees else self.result


def read_games(data: bytes, usual: str | None = None) -> list[ParsedGame]:
    """Every game in a file. One that names no rules is first tried under the `usual` ones."""
    return [parse_entry(entry, usual) for entry in entries_in(data, usual)]


def entries_in(data: bytes, usual: str | None = None) -> Iterator[Entry]:
    """A file's games, not yet played through: a long file can be listed quickly."""
    # Imported here, since the browser fetches it only for this. Writing a game needs none of it.
    from charset_normalizer import from_bytes

    if len(data) > LARGEST_FILE:
        raise BadGameFile("too_big", number=LARGEST_FILE)
    # Moves look like noise beside prose, so no reading is ruled out for that.
    decoded = from_bytes(data, cp_isolation=ENCODINGS, threshold=math.inf).best()
    text = str(decoded).rstrip("\0")
    if decoded is None or "\0" in text or data.startswith(_DOCUMENT_SIGNATURES):
        raise BadGameFile("not_text")
    found = False
    for entry in entries_of(text):
        found = True
        yield from _told_apart(entry, usual)
    if not found:
        raise BadGameFile("no_game")


def parse_entry(entry: Entry, usual: str | None = None) -> ParsedGame:
    """The game under the first rule set that it fits. Failing all, the fault that comes latest."""
    named = named_rules(entry)
    moves, words = move_list(entry.tokens)
    comments = {at: " ".join(each) for at, each in words.items() if each}
    result = _plain_result(entry.tag("result")) or _plain_result(entry.result)
    candidates = named or likely_rules(entry, usual)
    faults: list[BadGameFile] = []
    for rules in candidates:
        try:
            game = _play(_start(entry, rules), moves)
        except BadGameFile as fault:
            faults.append(fault)
            continue
        # One last move that only another game allows is more likely a slip than that game.
        slipped = any(0 < each.fault["number"] == len(moves) for each in faults)
        if usual and slipped and game.rules.game != RULE_SETS[candidates[0]].game:
            break
        left_out = len(moves) - game.turns_played
        return ParsedGame(
            entry, _counted(game, result), comments, result, left_out, len(named) == 1
        )
    raise max(faults, key=lambda each: each.fault["number"])


def _start(entry: Entry, rules: str) -> Game:
    text = entry.tag("fen") or entry.tag("position")
    try:
        return Game.start(rules, fen.position_of(text) if fen.is_fen(text) else text or None)
    except InvalidPosition as error:
        raise BadGameFile("bad_position", text=text, cause=error) from error


def _play(game: Game, moves: list[Written]) -> Game:
    letters = "".join(each.move for each in moves if each.move in PITS)
    # Typed all in one case, a letter means that pit of whoever is to move.
    one_case = len(letters) > 2 and (letters.islower() or letters.isupper())
    for number, (move, line, label) in enumerate(moves, start=1):
        if game.outcome and game.outcome.reason in _DISPUTED_ENDINGS:
            break
        by_turn = move.upper() if game.turn == 1 else move.lower()
        try:
            game = game.play(by_turn if one_case and move != STOP else move)
        except GameError as error:
            shown = f"{label} {move}".lstrip()
            if isinstance(error, MalformedMove):
                raise BadGameFile("malformed_move", line, number, shown) from error
            raise BadGameFile("illegal_move", line, number, shown, error) from error
    return game


def _counted(game: Game, result: str) -> Game:
    """A score that counts each row for its owner means that the players agreed to stop."""
    if game.outcome is None and isinstance(game.state, SowingPosition):
        stopped = game.stop_and_count()
        if result_of(stopped) == result:
            return stopped
    return game


def _plain_result(text: str) -> str:
    score = _SCORE.fullmatch(text)
    return "-".join(score.groups()).replace("\u00bd", "1/2") if score else ""


def _told_apart(entry: Entry, usual: str | None) -> list[Entry]:
    """Bare lists of moves, one to a paragraph or to a line, are games of their own.

    One game may be laid out just so, which is why the first two are tried both ways.
    """
    if entry.tags or any(token.kind == "number" for token in entry.tokens):
        return [entry]
    lines = [list(line) for _, line in groupby(entry.tokens, lambda token: token.line)]
    paragraphs: list[list[Token]] = []
    for line in lines:
        if paragraphs and line[0].line == paragraphs[-1][-1].line + 1:
            paragraphs[-1] += line
        else:
            paragraphs.append(line.copy())
    for parts in (paragraphs, lines):
        if len(parts) > 1 and _are_two_games(parts[0], parts[1], usual):
            return [_bare(part) for part in parts]
    return [entry]


def _are_two_games(first: list[Token], second: list[Token], usual: str | None) -> bool:
    def played(tokens: list[Token]) -> ParsedGame | None:
        try:
            return parse_entry(_bare(tokens), usual)
        except BadGameFile:
            return None

    alone = map(played, (first, second))
    if not all(each and each.game.turns_played >= _CONVINCING_MOVES for each in alone):
        return False
    together = played(first + second)
    return together is None or together.left_out > 0


def _bare(tokens: list[Token]) -> Entry:
    entry = Entry()
    entry.tokens = tokens
    return entry
