"""The worksheets' questions. No answer is written here: the engine finds each one."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from py_engine.mill.move import MillMove
from py_engine.mill.position import MillPosition
from py_engine.sides import Side
from site_src.content.page import N_
from site_src.content.scenes import MillScene, SowingScene

Goal = Callable[[MillPosition, MillMove], bool]


def mill_points(position: MillPosition, side: Side) -> set[int]:
    """Where a player could make a mill, were it their turn."""
    theirs = position._replace(turn=side)
    return {step.destination for step in theirs.steps() if theirs.mills_made(step)}


def makes_a_mill(position: MillPosition, move: MillMove) -> bool:
    return bool(position.mills_made(move))


def blocks_a_mill(position: MillPosition, move: MillMove) -> bool:
    return mill_points(position, 2) == {move.destination}


def threatens_two(position: MillPosition, move: MillMove) -> bool:
    return len(mill_points(position.after(move), 1)) > 1


def solved(goal: Goal, *scenes: MillScene) -> tuple[MillScene, ...]:
    """Each scene with the one step that reaches the goal."""
    answers = []
    for scene in scenes:
        position = scene.state
        moves = [move for move in position.moves() if goal(position, move)]
        if len({(move.origin, move.destination) for move in moves}) != 1:
            raise ValueError(f"{position.text} must have exactly one answer to {goal.__name__}")
        answers.append(replace(scene, move=moves[0].text(position.rules.board)))
    return tuple(answers)


def _placing(light: str, dark: str) -> MillScene:
    return MillScene.placing("morris", light, dark)


def _sliding(light: str, dark: str) -> MillScene:
    return MillScene.sliding("morris", light, dark)


@dataclass(frozen=True)
class Worksheet:
    name: str
    grades: str
    is_for_older: bool  # asks for laps, running scores and the points' names
    landings: tuple[SowingScene, ...]
    captures: tuple[SowingScene, ...]
    mills: tuple[MillScene, ...]
    blocks: tuple[MillScene, ...]
    forks: tuple[MillScene, ...] = ()


WORKSHEETS = (
    Worksheet(
        "1-2",
        N_("Grades 1-2"),
        is_for_older=False,
        landings=(
            SowingScene.of((2, 3, 1, 4, 3, 2), (3, 1, 4, 2, 3, 4), "B"),
            SowingScene.of((4, 4, 4, 4, 4, 4), (4, 4, 4, 4, 4, 4), "C"),
            SowingScene.of((1, 3, 0, 2, 5, 3), (2, 4, 1, 3, 0, 5), "E"),
            SowingScene.of((3, 0, 2, 4, 1, 8), (4, 2, 3, 0, 5, 1), "F"),
        ),
        captures=(
            SowingScene.of((3, 1, 4, 0, 2, 3), (1, 4, 3, 5, 0, 2), "E"),
            SowingScene.of((2, 4, 0, 3, 1, 3), (3, 4, 2, 0, 5, 1), "F"),
            SowingScene.of((1, 2, 3, 4, 0, 2), (2, 1, 4, 3, 1, 5), "D"),
            SowingScene.of((4, 0, 1, 2, 4, 1), (5, 0, 3, 2, 4, 1), "E"),
        ),
        mills=solved(
            makes_a_mill,
            _placing("a7 d7", "b4 f2"),
            _placing("f6 f2 a1", "d6 c4 g1"),
            _placing("a4 c4 d6 g1", "d7 e4 d2 c3"),
        ),
        blocks=solved(
            blocks_a_mill,
            _placing("b6 g4", "a1 d1"),
            _placing("a7 f4 c3", "d7 d5 b2"),
            _placing("d6 a4 f2 c3", "e4 g4 b6 d1"),
        ),
    ),
    Worksheet(
        "3-5",
        N_("Grades 3-5"),
        is_for_older=True,
        landings=(
            SowingScene.of((2, 12, 1, 0, 3, 2), (3, 1, 4, 2, 0, 4), "B"),
            SowingScene.of((1, 0, 3, 15, 2, 1), (4, 2, 0, 3, 5, 1), "D"),
            SowingScene.of((0, 2, 1, 3, 19, 0), (2, 4, 1, 0, 3, 2), "E"),
            SowingScene.of((1, 0, 25, 2, 0, 1), (3, 1, 0, 2, 4, 1), "C"),
        ),
        captures=(
            SowingScene.of((3, 1, 0, 6, 2, 1), (4, 2, 1, 2, 0, 5), "D"),
            SowingScene.of((0, 2, 4, 1, 3, 5), (1, 2, 4, 1, 2, 3), "F"),
            SowingScene.of((2, 0, 1, 3, 7, 1), (2, 1, 0, 2, 1, 3), "E"),
            SowingScene.of((1, 2, 0, 1, 0, 14), (0, 1, 0, 4, 2, 3), "F"),
        ),
        mills=solved(
            makes_a_mill,
            _sliding("a7 d7 g4 b2 c4", "d6 f4 a1 d3 e5"),
            _sliding("b6 b2 a4 e3 e5", "d6 d2 g4 c3 a7"),
            _sliding("a1 d1 d3 f2 c5 g7", "a4 b2 f4 e3 d6 g4"),
        ),
        blocks=solved(
            blocks_a_mill,
            _placing("d7 b4 f2 c3", "e5 e3 a7 d2"),
            _placing("a4 d6 e3 g1 c5", "a7 a1 d1 d3 f6"),
            _placing("d6 b2 g7 e4 c3 d1", "b6 f6 a4 c4 g1 e5"),
        ),
        forks=solved(
            threatens_two,
            _placing("b2 f6", "d6 a4"),
            _placing("d6 b4 g1", "f4 c3 d1"),
            _placing("c5 e4 a1", "d6 c4 g7"),
        ),
    ),
)
