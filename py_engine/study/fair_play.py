"""Where the engine keeps quiet: about any game that counts and is still under way.

Such a game is known by its boards, and not by where a study came from. So its link, its pasted
moves and its position, turned, mirrored or with the colours changed, are all the same to this.
"""

from collections.abc import Hashable, Iterable
from functools import lru_cache
from typing import NamedTuple

from py_engine.errors import GameError
from py_engine.game import Game
from py_engine.match.match import Match
from py_engine.match.storing import to_record, unfinished
from py_engine.mill.board import members
from py_engine.mill.rules import MillRules
from py_engine.opponents.master.mill_layout import symmetries
from py_engine.opponents.packing import node_of
from py_engine.saves.records import Saves

# Games that have nothing to do with each other often share so many moves.
OPENING_MOVES = 6

_Boards = frozenset[Hashable]


class _Contest(NamedTuple):
    """One counted game, as sets of boards."""

    its_own: _Boards  # all since its first move, and those one move on
    close: _Boards  # the same, without the opening unless it is still there
    gateway: _Boards  # its present board in every likeness, once it is past the opening


class FairPlay:
    def __init__(self, saves: Saves, game_name: str, on_table: Match | None) -> None:
        """The match on the table is not among the saves until a person has moved in it."""
        records = unfinished(saves, game_name)
        if on_table and on_table.moves and not (on_table.stored or on_table.over):
            records.append(to_record(on_table, saves.now))
        counted = (saved for saved in records if saved["origin"] != "practice")
        contests = (_contest(saved["rules"], saved["start"], saved["moves"]) for saved in counted)
        self._contests = [contest for contest in contests if contest]

    def bars_game(self, history: list[Game]) -> bool:
        """Whether this is such a game: as it is, as it was, or carried on."""
        end = _likenesses(history[-1])
        return any(each.its_own & end for each in self._contests) or self._passes_one(history)

    def bars_position(self, history: list[Game]) -> bool:
        """Whether advice at the end of this line would be advice for such a game."""
        end = _likenesses(history[-1])
        return any(each.close & end for each in self._contests) or self._passes_one(history)

    def _passes_one(self, history: list[Game]) -> bool:
        gateways = [each.gateway for each in self._contests if each.gateway]
        boards = _boards(history) if gateways else frozenset()
        return any(boards & gateway for gateway in gateways)


@lru_cache(64)
def _contest(rules: str, start: str, moves: str) -> _Contest | None:
    try:
        game = Game.replay(rules, start, moves.split())
    except GameError:
        return None  # A damaged save can no longer be played, so it has nothing to lose.
    history, present = game.history(), _boards([game, *map(game.play, game.legal_moves())])
    return _Contest(
        its_own=present | _boards(history[1:]),
        close=present | _boards(history[OPENING_MOVES:]),
        gateway=_likenesses(game) if game.turns_played >= OPENING_MOVES else frozenset(),
    )


def _boards(games: Iterable[Game]) -> _Boards:
    """What lies on each board, as the side to move sees it. Hands and stores are left out."""
    return frozenset((_points_of(game), *node_of(game)[:2]) for game in games)


def _likenesses(game: Game) -> _Boards:
    if not isinstance(game.rules, MillRules):
        return _boards([game])
    sides = [list(members(pieces)) for pieces in node_of(game)[:2]]
    return frozenset(
        (_points_of(game), *(sum(1 << moved[point] for point in side) for side in sides))
        for moved in symmetries(game.rules.board)
    )


def _points_of(game: Game) -> int:
    """Boards with as many points name them alike, whatever lines they have."""
    return len(game.rules.board.points) if isinstance(game.rules, MillRules) else 0
