"""What each worksheet asks. No answer is written here: the engine finds each one."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from random import Random

from py_engine.mill.move import MillMove
from py_engine.mill.position import MillPosition
from py_engine.sides import Side
from py_engine.sowing.rules import PITS
from site_src.content.games import point_xy
from site_src.content.page import N_
from site_src.content.questions import (
    MILL_BOARD,
    Dealer,
    Goal,
    Question,
    capture,
    equal_groups,
    landing,
    mill,
)
from site_src.content.scenes import MillScene, pit_xy

SETS = 6


def mill_points(position: MillPosition, side: Side) -> set[int]:
    """Where a player could make a mill, were it their turn."""
    return {step.destination for step in position._replace(turn=side).mill_steps()}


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


@dataclass(frozen=True)
class Part:
    kind: str  # pages/teachers/worksheet.html has the words of each
    standard: str  # of the Common Core, which the part practises
    dealers: tuple[Dealer, ...]
    shuffled: bool = False  # where their order would give an answer away

    def deal(self, chance: Random) -> list[Question]:
        dealers = chance.sample(self.dealers, len(self.dealers)) if self.shuffled else self.dealers
        return [next(filter(None, (dealer(chance) for _ in count()))) for dealer in dealers]


@dataclass(frozen=True)
class Worksheet:
    name: str
    title: str
    grades: str
    parts: tuple[Part, ...]

    @cached_property
    def sets(self) -> list[list[list[Question]]]:
        """Each set's questions, part by part. Seeded, so that a key fits an older printout."""
        return [
            [part.deal(Random(f"{self.name} {part.kind} {number}")) for part in self.parts]
            for number in range(SETS)
        ]

    @property
    def questions(self) -> list[Question]:
        return [question for parts in self.sets for part in parts for question in part]

    @property
    def is_mill(self) -> bool:
        return isinstance(self.questions[0].scene, MillScene)

    @property
    def page_data(self) -> dict[str, object]:
        pits = {name: pit_xy(pit) for pit, name in enumerate(PITS)}
        points = {name: point_xy(name) for name in MILL_BOARD.points}
        sets = [[each.record for part in parts for each in part] for parts in self.sets]
        return {"places": points if self.is_mill else pits, "sets": sets}


def _captures(kind: str, standard: str, *dealers: Dealer) -> Part:
    return Part(kind, standard, dealers, shuffled=True)


def _mills(goal: Goal, sizes: tuple[int, ...], threats: tuple[bool, bool]) -> tuple[Dealer, ...]:
    return tuple(mill(goal, pieces, threats) for pieces in sizes)


_LIGHT, _DARK, _NEITHER = (True, False), (False, True), (False, False)
_UP_TO_20 = range(21)

WORKSHEETS = (
    Worksheet(
        "1-2",
        N_("Oware"),
        N_("Grades 1-2"),
        (
            Part(
                "landing", "1.OA.C.5", (landing(2, 3), landing(4, 5), landing(5, 6), landing(7, 9))
            ),
            _captures(
                "adding",
                "2.OA.B.2",
                *(capture(pits, range(2, 6), _UP_TO_20) for pits in (0, 1, 1, 2)),
            ),
        ),
    ),
    Worksheet(
        "3-5",
        N_("Oware"),
        N_("Grades 3-5"),
        (
            Part("groups", "3.OA.A.1", tuple(map(equal_groups, (3, 4, 5, 6)))),
            _captures("to-win", "3.OA.D.8", *(capture(pits, range(3, 10)) for pits in range(4))),
        ),
    ),
    Worksheet(
        "4-5",
        N_("Oware"),
        N_("Grades 4-5"),
        (
            Part(
                "laps",
                "4.OA.A.3",
                (landing(12, 13), landing(14, 17), landing(18, 21), landing(23, 27)),
            ),
            _captures(
                "after-a-lap", "4.OA.A.3", *(capture(pits, range(13, 21)) for pits in (0, 1, 2, 2))
            ),
        ),
    ),
    Worksheet(
        "mills-1-2",
        N_("Mills"),
        N_("Grades 1-2"),
        (
            Part("place", "MP7", _mills(makes_a_mill, (2, 3, 4), _LIGHT)),
            Part("stop", "MP7", _mills(blocks_a_mill, (2, 3, 4), _DARK)),
        ),
    ),
    Worksheet(
        "mills-3-5",
        N_("Mills"),
        N_("Grades 3-5"),
        (
            Part(
                "slide", "MP7", tuple(mill(makes_a_mill, n, _LIGHT, slides=True) for n in (5, 5, 6))
            ),
            Part("block", "MP7", _mills(blocks_a_mill, (4, 5, 6), _DARK)),
            Part("fork", "MP1", _mills(threatens_two, (2, 3, 3), _NEITHER)),
        ),
    ),
)
