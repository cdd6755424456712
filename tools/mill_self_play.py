"""Master against itself, to give its networks positions and the chances of winning them."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from py_engine import Game
from py_engine.mill.position import MillPosition
from py_engine.mill.rules import FEWEST_PIECES, MillRules
from py_engine.opponents.master import DECIDED
from py_engine.opponents.master.mill_layout import COUNTS, PLANES
from py_engine.opponents.master.mill_network import STAGES, networks
from py_engine.sides import other
from tools.arena_players import finish
from tools.mill_fitting import chance_of

_SCATTERED = 0.35  # the share of games that begin with every piece placed at random
_WIDEST_GAP = 4  # pieces, in those games
_LONGEST_OPENING = 5  # random turns
_SLIPS = 0.04  # the share of later turns that are random
_SIDE_LOOKS = 0.5  # how often a move that was not played is searched too
_HINDSIGHT = 0.7  # how much of a position's chance comes from the rest of its game
_HINDSIGHT_IN_FLIGHT = 0.92
_LONGEST_LULL = 12  # quiet turns, after which a game teaches little
_SPARE_PIECE = 8  # its worth in a drawn ending, so that Master does not give it away


class Sample(NamedTuple):
    position: MillPosition
    chance: float  # the share of the point that the player to move can expect


def samples(rules: MillRules, nodes: int, chance: Random) -> Iterator[Sample]:
    """Without end."""
    while True:
        if chance.random() < _SCATTERED:
            yield from _play(scattered(rules, chance), 0, nodes, chance)
        else:
            opening = chance.randint(1, _LONGEST_OPENING)
            yield from _play(Game.start(rules.name), opening, nodes, chance)


def scattered(rules: MillRules, chance: Random, sizes: tuple[int, int] | None = None) -> Game:
    """An unfinished game with no piece in hand, and the pieces anywhere."""
    while True:
        first, second = sizes or chance.choices(range(FEWEST_PIECES, rules.pieces + 1), k=2)
        if not sizes and abs(first - second) > _WIDEST_GAP:
            continue
        points = chance.sample(rules.board.points, first + second)
        game = Game.start(rules.name, f"{''.join(points[:first])}/{''.join(points[first:])}/0/0/1")
        if not game.outcome:
            return game


def stage_of(position: MillPosition) -> str:
    placing, sliding, flying = STAGES
    if any(position.hands):
        return placing
    return flying if position.flying or _passed(position).flying else sliding


def features_of(position: MillPosition) -> list[int]:
    """What a network is told, as a row for `Examples`. `MillTree` finds the same, but faster."""
    shapes, empty = networks(position.rules)[0], position.empty
    passed = _passed(position)
    own, theirs = shapes[position.own], shapes[position.opposing]
    slides, they_slide = (not (side.placing or side.flying) for side in (position, passed))
    threats = empty & (theirs.sliding_gaps if they_slide else theirs.gaps)
    can_block = threats.bit_count() == 1 and (threats & own.reach or not slides)
    counts = {
        "always": 1,
        "spare": position.pieces_left(position.turn) - FEWEST_PIECES,
        "their_spare": position.pieces_left(passed.turn) - FEWEST_PIECES,
        "to_place": sum(position.hands),
        "room": (own.reach & empty).bit_count(),
        "their_room": (theirs.reach & empty).bit_count(),
        "can_capture": bool(empty & (own.sliding_gaps if slides else own.gaps)),
        "danger": 0 if not threats else 1 if can_block else 2,
    }
    planes = [getattr(shape, plane) for shape in (own, theirs) for plane in PLANES]
    return planes + [counts[name] for name in COUNTS]


def _passed(position: MillPosition) -> MillPosition:
    return position._replace(turn=other(position.turn))


def _play(game: Game, opening: int, nodes: int, chance: Random) -> Iterator[Sample]:
    turns: list[tuple[Sample, bool]] = []  # each with whether the searched move was played
    while not game.outcome and game.state.quiet < _LONGEST_LULL:
        sample, move, decided = _search(game, nodes)
        any_move = chance.choice(game.legal_moves())
        in_earnest = game.turns_played >= opening and chance.random() >= _SLIPS
        turns.append((sample, in_earnest))
        if decided:
            break
        # A search judges far more bad moves than good ones, so it must learn from those too.
        if in_earnest and chance.random() < _SIDE_LOOKS:
            aside = game.play(any_move)
            if not aside.outcome:
                yield _search(aside, nodes)[0]
        game = game.play(move if in_earnest else any_move)

    later = _chance_after_a_lull(game)
    for (position, expected), in_earnest in reversed(turns):
        if in_earnest and later is not None:
            hindsight = _HINDSIGHT_IN_FLIGHT if stage_of(position) == "flying" else _HINDSIGHT
            expected += hindsight * (1 - later - expected)
        later = expected
        yield Sample(position, expected)


def _chance_after_a_lull(game: Game) -> float | None:
    """Against a side that flies a win comes soon or never, so there a lull counts as a draw."""
    state = game.state
    assert isinstance(state, MillPosition)
    if state.quiet < _LONGEST_LULL or stage_of(state) != "flying":
        return None
    lead = state.own.bit_count() - state.opposing.bit_count()
    return float(chance_of(np.array(_SPARE_PIECE * lead)))


def _search(game: Game, nodes: int) -> tuple[Sample, str, bool]:
    assert isinstance(game.state, MillPosition)
    move, score, *_ = finish(game, nodes)
    return Sample(game.state, float(chance_of(np.array(score)))), move, abs(score) > DECIDED
