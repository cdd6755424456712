"""Deals worksheet questions. A random board is kept if the engine finds that it fits."""

from collections.abc import Callable, Container
from random import Random
from typing import NamedTuple

from py_engine.mill.move import MillMove
from py_engine.mill.position import MillPosition
from py_engine.sides import SIDES
from py_engine.sowing.rules import MAJORITY, PITS, ROW, SEEDS
from site_src.content.games import GAMES
from site_src.content.scenes import MillScene, SowingScene

Goal = Callable[[MillPosition, MillMove], bool]

# By the id of a shape on the page: the pits or points where it is drawn.
Marks = dict[str, list[str]]

MILL_RULES = "morris"
MILL_BOARD = next(game.board for game in GAMES if game.name == MILL_RULES and game.board)

_MOST_ON_BOARD = SEEDS - 4  # so that each store has some


class Question(NamedTuple):
    scene: MillScene | SowingScene
    marks: Marks
    answer: Marks  # drawn on the key alone
    values: list[int] | list[str]  # for the sentence under the board

    @property
    def record(self) -> tuple[object, ...]:
        """What scripts/features/teachers/worksheet.ts draws it from."""
        heaps = self.scene.before.pits if isinstance(self.scene, SowingScene) else ()
        return heaps, self.marks, self.answer, self.values


# Gives None for a board that does not fit.
Dealer = Callable[[Random], Question | None]


def _sowing(chance: Random, seeds: range) -> SowingScene | None:
    pits = [chance.randrange(6) for _ in PITS]
    start = chance.randrange(ROW)
    pits[start] = chance.choice(seeds)
    if sum(pits) > _MOST_ON_BOARD or not any(pits[ROW:]):
        return None
    scene = SowingScene.of(pits[:ROW], pits[ROW:], PITS[start])
    return None if scene.sowing.slam else scene


def _sown(scene: SowingScene, values: list[int]) -> Question:
    taken = [PITS[pit] for pit in scene.sowing.captured]
    answer = {"take": taken} if taken else {"last": [PITS[scene.sowing.path[-1]]]}
    return Question(scene, {"from": [scene.move]}, answer, values)


def landing(fewest: int, most: int) -> Dealer:
    """Its values are the seeds, their whole laps and the remainder."""

    def deal(chance: Random) -> Question | None:
        scene = _sowing(chance, range(fewest, most + 1))
        if not scene or scene.hauls:
            return None
        return _sown(scene, [scene.seeds, *scene.laps])

    return deal


def capture(pits: int, seeds: range, scores: Container[int] = range(MAJORITY)) -> Dealer:
    """Its values are the score before, the seeds taken, the score after, and the way to go."""

    def deal(chance: Random) -> Question | None:
        scene = _sowing(chance, seeds)
        if not scene or len(scene.hauls) != pits or scene.sowing.path[-1] < ROW:
            return None
        had, score = scene.before.stores[0], scene.after.stores[0]
        return (
            _sown(scene, [had, score - had, score, MAJORITY - score]) if score in scores else None
        )

    return deal


def equal_groups(each: int) -> Dealer:
    """Its values are the pits that have seeds, the seeds in each, and all of the seeds."""

    def deal(chance: Random) -> Question | None:
        full = chance.sample(range(len(PITS)), chance.randint(3, 9))
        pits = [each if pit in full else 0 for pit in range(len(PITS))]
        if sum(pits) > _MOST_ON_BOARD or not (any(pits[:ROW]) and any(pits[ROW:])):
            return None
        scene = SowingScene.of(pits[:ROW], pits[ROW:])
        return Question(scene, {}, {}, [len(full), each, sum(scene.before.pits)])

    return deal


def mill(goal: Goal, pieces: int, threats: tuple[bool, bool], *, slides: bool = False) -> Dealer:
    """One step reaches the goal. `threats` says which sides could make a mill at once."""

    def deal(chance: Random) -> Question | None:
        points = chance.sample(MILL_BOARD.points, 2 * pieces)
        light, dark = sorted(points[:pieces]), sorted(points[pieces:])
        lay_out = MillScene.sliding if slides else MillScene.placing
        scene = lay_out(MILL_RULES, " ".join(light), " ".join(dark))
        position = scene.state
        could_mill = tuple(any(position._replace(turn=side).mill_steps()) for side in SIDES)
        if could_mill != threats or any(map(MILL_BOARD.in_mills, position.pieces)):
            return None
        steps = [step for step in position.steps() if goal(position, step)]
        if len(steps) != 1:
            return None
        *origin, destination = ends = steps[0].text(MILL_BOARD).split("-")
        answer = {"ring": [destination], "leave": origin}
        return Question(scene, {"p1": light, "p2": dark}, answer, ends)

    return deal
