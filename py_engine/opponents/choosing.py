"""From an opponent's name to its move."""

from collections.abc import Collection
from random import Random

from py_engine.errors import GameError, quoted
from py_engine.game import Game
from py_engine.opponents.choices import choices
from py_engine.opponents.model import UNIT
from py_engine.opponents.roster import HINT, MASTER, STYLES, THINKING, opponents_in
from py_engine.opponents.rules_of_thumb import exposure, gain, haul, merit
from py_engine.opponents.search import Search
from py_engine.opponents.style import Style
from py_engine.work import Work, finish


def choose_move(
    game: Game, opponent: str, seed: int | None = None, *, among: Collection[str] | None = None
) -> str:
    """The move that one of `OPPONENTS` plays. The same seed and game give the same move.

    `among` narrows the choice to those legal moves, as when only the victim is left to choose.
    """
    return finish(think(game, opponent, seed, among=among))


def think(
    game: Game, opponent: str, seed: int | None = None, *, among: Collection[str] | None = None
) -> Work[str]:
    """`choose_move` in slices: yields its progress from 0 to 1, and returns the move."""
    opponents = opponents_in(game.rules.game)
    if opponent not in opponents:
        raise GameError(
            "unknown_opponent",
            f"no opponent is named {quoted(opponent)}: choose from {list(opponents)}",
        )
    moves = choices(game, among)
    # With the position mixed in, one seed serves a whole game.
    chance = Random(None if seed is None else f"{seed} {game.turns_played} {game.position}")
    return _decide(game, moves, opponent, chance)


def _decide(game: Game, moves: list[str], opponent: str, chance: Random) -> Work[str]:
    yield 0.0
    if len(moves) == 1:
        return moves[0]
    if opponent in (MASTER, HINT):
        # Imported only now, which keeps Master's weights out of a browser's first download.
        from py_engine.opponents.master.analysis import hint_move, master_move

        return (yield from (master_move if opponent == MASTER else hint_move)(game, moves, chance))
    if opponent == THINKING:
        return max(moves, key=lambda move: (merit(game, game.play(move)), chance.random()))

    style = STYLES[game.rules.game][opponent]
    lapses = chance.random() < style.lapse_rate_in(game.rules)
    depth = style.lapse_depth if lapses else style.depth
    biases = _biases(game, moves, style, chance)
    if depth == 0:
        return max(moves, key=biases.__getitem__)
    if depth == 1:
        return max(moves, key=lambda move: (haul(game, game.play(move)), biases[move]))
    for move in moves:
        after = game.play(move)
        biases[move] += style.capture_bonus * bool(gain(game, after))
        biases[move] -= style.exposure_penalty * bool(exposure(after))
    return (yield from Search(game, style.budget).best_move(biases, depth))


def _biases(game: Game, moves: list[str], style: Style, chance: Random) -> dict[str, float]:
    """How much each move appeals before any looking ahead."""
    appeal: dict[str, float] = {}
    biases = {}
    for move in moves:
        # One draw for each step, or a mill would get a draw for every piece that it might take.
        step = move.partition("x")[0]
        if step not in appeal:
            appeal[step] = style.noise * chance.random()
            appeal[step] += style.liking_weight * style.liking_for(game, step)
        biases[move] = appeal[step] + (chance.random() / UNIT if step != move else 0)
    return biases
