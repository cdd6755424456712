"""The tap table: what every tap leads to, so that the page needs to know no rule."""

from typing import Literal, TypedDict

from py_engine.errors import Refusal
from py_engine.game import Game
from py_engine.mill.board import members
from py_engine.mill.move import MillMove
from py_engine.mill.position import MillPosition
from py_engine.sowing.position import SowingPosition
from py_engine.sowing.rules import PITS
from py_engine.views.previews import Preview, previews_of
from py_engine.views.scene import Scene, owners, scene_of

Prompt = Literal["place", "pick", "pick_to_fly", "slide", "fly", "take", "sow", "feed"]


class Stage(TypedDict):
    """One stage of entering a move. Each point is in exactly one of the three tables."""

    prompt: Prompt
    moves: dict[str, str]  # the tap completes this move
    leads: dict[str, str]  # the tap leads to this stage
    refusals: dict[str, Refusal]
    targets: list[str]  # the points to mark
    held: str | None  # the piece that has been picked up
    scene: Scene | None  # the half-made move, while its victim is chosen


class Taps(TypedDict):
    stages: dict[str, Stage]  # by the move's text so far, which starts as ""
    previews: dict[str, Preview]
    drags: bool  # so offer to stop and count


def taps_of(game: Game) -> Taps | None:
    if game.outcome:
        return None
    state = game.state
    if isinstance(state, SowingPosition):
        stages = {"": _sowing_stage(state)}
        return {"stages": stages, "previews": previews_of(state), "drags": state.drags}
    stages = _step_stages(state)
    for step in filter(state.captures, state.steps()):
        stages[step.text(state.rules.board)] = _victim_stage(game, state, step)
    return {"stages": stages, "previews": {}, "drags": False}


def _blank(prompt: Prompt, targets: list[str]) -> Stage:
    return {
        "prompt": prompt,
        "moves": {},
        "leads": {},
        "refusals": {},
        "targets": targets,
        "held": None,
        "scene": None,
    }


def _sowing_stage(state: SowingPosition) -> Stage:
    stage = _blank("feed" if state.must_feed else "sow", state.legal_moves())
    for pit, name in enumerate(PITS):
        if refusal := state.refusal(pit):
            stage["refusals"][name] = refusal
        else:
            stage["moves"][name] = name
    return stage


def _step_stages(state: MillPosition) -> dict[str, Stage]:
    if state.placing:
        return {"": _destination_stage(state, None)}
    board = state.rules.board
    first = _blank("pick_to_fly" if state.flying else "pick", [])
    stages = {"": first}
    for point, name in enumerate(board.points):
        if refusal := state.origin_refusal(point):
            first["refusals"][name] = refusal
        else:
            first["leads"][name] = name
            first["targets"].append(name)
            stages[name] = _destination_stage(state, point)
    return stages


def _destination_stage(state: MillPosition, origin: int | None) -> Stage:
    board = state.rules.board
    prompt: Prompt = "place" if origin is None else "fly" if state.flying else "slide"
    stage = _blank(prompt, board.names(state.destinations(origin)))
    stage["held"] = None if origin is None else board.points[origin]
    other_origins = () if origin is None else tuple(members(state.own))
    for point, name in enumerate(board.points):
        step = MillMove(origin, point)
        changes_mind = point in other_origins
        refusal = state.origin_refusal(point) if changes_mind else state.destination_refusal(step)
        if refusal:
            stage["refusals"][name] = refusal
        elif changes_mind:
            stage["leads"][name] = name
        elif state.captures(step):
            stage["leads"][name] = step.text(board)
        else:
            stage["moves"][name] = step.text(board)
    return stage


def _victim_stage(game: Game, state: MillPosition, step: MillMove) -> Stage:
    board, arrived = state.rules.board, state.after(step)
    stage = _blank("take", board.names(state.victims()))
    stage["scene"] = {
        **scene_of(game),
        "cells": owners(arrived),
        "hands": list(arrived.hands),
        "events": list(state.events(step.text(board))),
    }
    for point, name in enumerate(board.points):
        move = step._replace(victim=point)
        if refusal := state.victim_refusal(move):
            stage["refusals"][name] = refusal
        else:
            stage["moves"][name] = move.text(board)
    return stage
