"""The graph of a whole game: who led after each move, and every mistake."""

from py_engine.coach.review import Review, review
from py_engine.coach.scale import scale_of
from py_engine.game import Game
from py_engine.match.fair_play import FairPlay
from py_engine.opponents.model import UNIT
from py_engine.work import Work

_LEADS = range(1, 25)  # of which the one nearest half way up the graph is marked on it


class GameGraph(Review):
    tick: int  # a lead in pieces or seeds, to mark on the scale
    tick_height: float


def graph_of(history: list[Game], fair_play: FairPlay) -> Work[GameGraph]:
    found = yield from review(history[-1])
    scale = scale_of(history[-1].rules)
    tick = min(_LEADS, key=lambda lead: abs(scale.height(lead * UNIT) - 0.5))
    return {
        **found,
        # A game under way may have opened as this one did, and be at that very move.
        "mistakes": [
            mistake
            for mistake in found["mistakes"]
            if not fair_play.bars_position(history[: mistake["number"]])
        ],
        "tick": tick,
        "tick_height": scale.height(tick * UNIT),
    }
