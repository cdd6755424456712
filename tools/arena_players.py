"""The players that the arena can seat, by name."""

from random import Random
from time import process_time
from typing import Protocol

from py_engine import Game, choose_move, work
from py_engine.opponents import OPPONENTS
from py_engine.opponents.master import Analysis, analyse, budget_of
from tools.yardsticks import YARDSTICKS, pick


class ArenaError(Exception):
    """The match cannot be played as asked."""


class Player(Protocol):
    def choose(self, game: Game, seed: int) -> str | None:
        """A legal move, or None if the player's own rules have drawn the game."""


def finish(
    game: Game, budget: int, chance: Random | None = None, overtime: bool = False
) -> Analysis:
    """Master's analysis, with no ceiling on its time, so that load cannot change the move."""
    return work.finish(analyse(game, budget, chance=chance, overtime=overtime))


class Master:
    def __init__(self, budget: int | None = None) -> None:
        self._budget = budget

    def choose(self, game: Game, seed: int) -> str:
        moves = game.legal_moves()
        if len(moves) == 1:
            return moves[0]
        chance = Random(f"{seed} {game.turns_played} {game.position}")
        return finish(game, self._budget or budget_of(game), chance, overtime=True).move


class Named:
    """One of the site's opponents, or a yardstick."""

    def __init__(self, name: str) -> None:
        self._name = name

    def choose(self, game: Game, seed: int) -> str:
        if self._name in YARDSTICKS:
            return pick(YARDSTICKS[self._name](game), Random(f"{seed} {game.turns_played}"))
        return choose_move(game, self._name, seed)


class Timed:
    """Keeps the CPU time that a player spends in this process on moves that are not forced."""

    def __init__(self, player: Player) -> None:
        self._player = player
        self.seconds = 0.0
        self.moves = 0

    def choose(self, game: Game, seed: int) -> str | None:
        began = process_time()
        move = self._player.choose(game, seed)
        if len(game.legal_moves()) > 1:
            self.seconds += process_time() - began
            self.moves += 1
        return move

    def pace(self, game: Game) -> float:
        """The mean seconds a move. A player that has yet to move is timed on the start position."""
        if not self.moves:
            self.choose(Game.start(game.rules.name), 0)
        return self.seconds / self.moves


def budget_in(name: str) -> int | None:
    _, colon, budget = name.partition(":")
    if colon and not (budget.isdecimal() and int(budget)):
        raise ArenaError(f"{name!r} needs a number of nodes above 0, as in master:20000")
    return int(budget) if colon else None


def own_player(name: str) -> Player:
    if name.partition(":")[0] == "master":
        return Master(budget_in(name))
    if name not in (*OPPONENTS, *YARDSTICKS):
        names = ", ".join((*OPPONENTS, *YARDSTICKS))
        raise ArenaError(f"no player is named {name!r}: choose from master:NODES, {names}")
    return Named(name)
