"""Where the engine keeps quiet: about any game that counts and is still under way.

Such a game is known by its boards, and not by where a study came from. So its link, its pasted
moves and its position, turned, mirrored or with the colours changed, are all the same to this.

Undo takes up any finished game again. So one that Study has scored is marked, and is practice
from that Undo on.
"""

from collections.abc import Hashable, Iterable
from functools import lru_cache
from typing import NamedTuple

from py_engine.errors import GameError
from py_engine.game import STOP, Game
from py_engine.match.match import Match
from py_engine.match.storing import to_record, unfinished
from py_engine.mill.rules import MillRules
from py_engine.mill.symmetry import moved, symmetries
from py_engine.opponents.packing import model_of, node_of
from py_engine.problems import Problem
from py_engine.rule_sets import rule_sets_of
from py_engine.saves.formats import MATCH, SavedMatch
from py_engine.saves.records import Saves

# Games that have nothing to do with each other often share so many moves.
OPENING_MOVES = 6

_Boards = frozenset[Hashable]


class _CountedGame(NamedTuple):
    """One counted game, as sets of boards."""

    its_own: _Boards  # all since its first move, and those that may come next
    close: _Boards  # the same, without the opening unless it is still there
    present: _Boards  # its present board turned and mirrored, once it is past the opening


class FairPlay:
    def __init__(self, matches: Iterable[SavedMatch]) -> None:
        counted = (saved for saved in matches if saved["origin"] != "practice")
        games = (_counted_game(saved["rules"], saved["start"], saved["moves"]) for saved in counted)
        self._counted = [game for game in games if game]

    @classmethod
    def of(cls, saves: Saves, game_name: str, on_table: Match | None) -> "FairPlay":
        """The match on the table is not among the saves until a person has moved in it."""
        records = unfinished(saves, game_name)
        if on_table and on_table.moves and not (on_table.stored or on_table.over):
            records.append(to_record(on_table, saves.now))
        return cls(records)

    def bars_game(self, history: list[Game]) -> bool:
        """Whether this is such a game: as it is, as it was, or carried on."""
        end = _symmetric_boards(history[-1])
        return any(each.its_own & end for each in self._counted) or self._passes_one(history)

    def bars_position(self, history: list[Game]) -> bool:
        """Whether advice at the end of this line would be advice for such a game."""
        end = _symmetric_boards(history[-1])
        return any(each.close & end for each in self._counted) or self._passes_one(history)

    def _passes_one(self, history: list[Game]) -> bool:
        presents = [each.present for each in self._counted if each.present]
        boards = _boards(history) if presents else frozenset()
        return any(boards & present for present in presents)


def refuse_help_in_a_copy(saves: Saves, match: Match) -> None:
    """Practice has no hint and no Look back where it copies a counted game that is under way.

    A child's games often open alike, so a game that is still in its opening bars nothing here.
    """
    if match.origin != "practice":
        return
    under_way = unfinished(saves, match.game.rules.game)
    begun = (saved for saved in under_way if len(saved["moves"].split()) >= OPENING_MOVES)
    if FairPlay(begun).bars_position(match.game.history()):
        raise Problem("still_playing")


def mark_as_scored(saves: Saves, own: list[Game], shown: list[Game]) -> None:
    """Each finished game that would have barred this study, or the line that is shown in it."""

    def would_bar(*matches: SavedMatch) -> bool:
        fair_play = FairPlay(matches)
        return fair_play.bars_game(own) or fair_play.bars_position(shown)

    rule_sets = rule_sets_of(own[0].rules.game)
    finished = (each for each in saves.matches() if each["over"] and each["rules"] in rule_sets)
    unmarked = [saved for saved in finished if not saved.get("scored")]
    # All at once first, since a long study is slow to compare and most often meets none.
    for saved in filter(would_bar, unmarked if would_bar(*unmarked) else ()):
        saves.put(MATCH + saved["id"], {**saved, "scored": True})


@lru_cache(64)
def _counted_game(rules: str, start: str, moves: str) -> _CountedGame | None:
    try:
        game = Game.replay(rules, start, moves.removesuffix(STOP).split())
    except GameError:
        return None  # A damaged save can no longer be played, so it has nothing to lose.
    history, is_past_opening = game.history(), game.turns_played >= OPENING_MOVES
    # In the opening, two moves on would take in most other games.
    ahead = _boards_ahead(game, 0 if game.outcome else 2 if is_past_opening else 1)
    return _CountedGame(
        its_own=ahead | _boards(history[1:]),
        close=ahead | _boards(history[OPENING_MOVES:]),
        present=_symmetric_boards(game) if is_past_opening else frozenset(),
    )


def _boards_ahead(game: Game, moves: int) -> _Boards:
    """Its own, and those up to so many moves on."""
    model, points, nodes = model_of(game), _points_of(game), {node_of(game)}
    for _ in range(moves):
        nodes |= {child for node in nodes for child in model.children(node)}
    return frozenset((points, *node[:2]) for node in nodes)


def _boards(games: Iterable[Game]) -> _Boards:
    """What lies on each board, as the side to move sees it. Hands and stores are left out."""
    return frozenset((_points_of(game), *node_of(game)[:2]) for game in games)


def _symmetric_boards(game: Game) -> _Boards:
    if not isinstance(game.rules, MillRules):
        return _boards([game])
    points, sides = _points_of(game), node_of(game)[:2]
    return frozenset(
        (points, *(moved(pieces, symmetry) for pieces in sides))
        for symmetry in symmetries(game.rules.board)
    )


def _points_of(game: Game) -> int:
    """Boards with as many points name them alike, whatever lines they have."""
    return len(game.rules.board.points) if isinstance(game.rules, MillRules) else 0
