"""One moment of a game, ready to draw."""

from typing import TypedDict

from py_engine.events import Event
from py_engine.game import Game
from py_engine.mill.position import MillPosition
from py_engine.sides import SIDES, Side
from py_engine.sowing.rules import PITS


class Scene(TypedDict):
    position: str
    turn: Side
    cells: dict[str, int]  # the owner of each held point, or the seeds in each pit
    hands: list[int]
    scores: list[int]
    events: list[Event]  # the turn that led here


def scene_of(game: Game) -> Scene:
    state = game.state
    if isinstance(state, MillPosition):
        cells, hands = owners(state), list(state.hands)
    else:
        pits = (0,) * len(PITS) if game.rows_gathered else state.pits
        cells, hands = dict(zip(PITS, pits, strict=True)), [0, 0]
    return {
        "position": game.position,
        "turn": game.turn,
        "cells": cells,
        "hands": hands,
        "scores": list(game.scores),
        "events": game.events(),
    }


def owners(state: MillPosition) -> dict[str, int]:
    names = state.rules.board.names
    return {point: side for side in SIDES for point in names(state.pieces[side - 1])}
