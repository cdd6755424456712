"""Finds the rules that a written game was played under, and gives it as a game and a tree."""

import re
from typing import NamedTuple

from py_engine.errors import InvalidPosition
from py_engine.files import fen
from py_engine.files.entries import Entry
from py_engine.files.faults import BadGameFile, FileWarning, warning
from py_engine.files.moves import MoveText
from py_engine.files.playing import Playthrough
from py_engine.files.variants import likely_rules, named_rules, nearest_rules_only
from py_engine.files.writing import POINTS, result_text
from py_engine.game import Game
from py_engine.rule_sets import RULE_SETS
from py_engine.sowing.position import SowingPosition
from py_engine.tree import MOST_TREE_MOVES, Tree

_SCORE = re.compile(r"(1/2|\d\d?)\W+(1/2|\d\d?)")
_HALF = re.compile(r"\u00bd|\b0[.,]5\b")


class ParsedGame(NamedTuple):
    entry: Entry
    game: Game  # the main line
    tree: Tree
    result: str  # as the file gives it, or ""
    left_out: int  # moves that were played after the game was decided
    rules_named: bool
    warnings: list[FileWarning]  # in the file's order

    @property
    def other_result(self) -> str:
        """The file's result where the moves do not lead to it, as when a player resigned."""
        outcome = self.game.outcome
        agrees = outcome and self.result in (result_text(self.game), POINTS[outcome.winner])
        return "" if agrees else self.result


def parse_entry(entry: Entry, usual: str | None = None) -> ParsedGame:
    text = MoveText(entry.tokens)
    played = main_line_of(entry, text, usual)
    result = _plain_result(entry.tag("result")) or _plain_result(entry.result)
    if text.size < MOST_TREE_MOVES and _was_counted(played.game, result):
        played.stop_and_count()
    tree = played.tree()
    warnings = [warning("unread", each.line, text=each.text) for each in entry.unread]
    if nearest_rules_only(entry):
        warnings.append(warning("nearest_rules", text=entry.tag("variant")))
    warnings = sorted(warnings + text.warnings + played.warnings, key=lambda each: each["line"])
    is_named = len(named_rules(entry)) == 1
    return ParsedGame(entry, played.game, tree, result, played.left_out, is_named, warnings)


def main_line_of(entry: Entry, text: MoveText, usual: str | None) -> Playthrough:
    """Under the first rule set that it fits. Failing all, the fault that comes latest."""
    candidates = named_rules(entry) or likely_rules(entry, text.moves, usual)
    if not text.moves:
        _refuse_unread_moves(entry)
    faults: list[BadGameFile] = []
    for rules in candidates:
        try:
            played = Playthrough(_start(entry, rules), text)
        except BadGameFile as fault:
            faults.append(fault)
            continue
        # One last move that only another game allows is more likely a slip than that game.
        slipped = any(0 < each.fault["number"] == len(text.moves) for each in faults)
        if usual and slipped and played.game.rules.game != RULE_SETS[candidates[0]].game:
            break
        return played
    raise max(faults, key=lambda each: each.fault["number"])


def _refuse_unread_moves(entry: Entry) -> None:
    """A game whose moves could not be read must not pass for one that has none."""
    numbers = [each for each in entry.tokens if each.text.isdecimal()]
    if unread := numbers or ([] if entry.start else entry.unread):
        raise BadGameFile("malformed_move", unread[0].line, 1, unread[0].text)


def _start(entry: Entry, rules: str) -> Game:
    try:
        return Game.start(rules, fen.position_of(entry.start) or None)
    except InvalidPosition as error:
        raise BadGameFile("bad_position", text=entry.start, cause=error) from error


def _was_counted(game: Game, result: str) -> bool:
    """A score that counts each row for its owner means that the players agreed to stop."""
    can_stop = game.outcome is None and isinstance(game.state, SowingPosition)
    return can_stop and result_text(game.stop_and_count()) == result


def _plain_result(text: str) -> str:
    score = _SCORE.fullmatch(_HALF.sub("1/2", text))
    return "-".join(score.groups()) if score else ""
