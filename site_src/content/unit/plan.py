"""How a lesson plan is described. One template, pages/teachers/unit/plan.html, draws them all."""

from dataclasses import dataclass, field
from typing import NamedTuple

from py_engine import RULE_SETS
from py_engine.progress.tasks import read_task, write_task
from site_src.content.games import GAMES, GameInfo
from site_src.content.page import N_
from site_src.content.scenes import Scene
from site_src.content.unit.facts import Facts, facts_of

GRADES = {
    1: N_("Grade 1"),
    2: N_("Grade 2"),
    3: N_("Grade 3"),
    4: N_("Grade 4"),
    5: N_("Grade 5"),
}


class Minutes(NamedTuple):
    say: int = 5
    together: int = 4
    maths: int = 5
    play: int = 12
    exit: int = 4


@dataclass(frozen=True)
class Board:
    """A position to show the class. Its words may quote any of its facts."""

    scene: Scene
    words: str
    has_mirror_lines: bool = False

    @property
    def facts(self) -> Facts:
        return facts_of(self.scene)

    @property
    def link(self) -> str:
        """Opens it on the whiteboard, for the class to play both sides."""
        rules = self.scene.game.rules
        options = "opponent=friend&view=whiteboard"
        if rules.name != rules.game:
            options += f"&rules={rules.name}"
        if rules.game == "oware":
            options += "&helper=guess"
        return f"{rules.game}/index.html#{options}&position={self.scene.game.position}"


@dataclass(frozen=True)
class Activity:
    """A few minutes of mathematics. It has no grade but that of its Common Core standard."""

    standard: str
    words: str

    @property
    def grade(self) -> int:
        return int(self.standard.partition(".")[0])


@dataclass(frozen=True)
class ExitQuestion:
    question: str
    answer: str
    scene: Scene | None = None

    @property
    def board(self) -> Board | None:
        return Board(self.scene, self.answer) if self.scene else None


@dataclass(frozen=True)
class Plan:
    name: str  # in its address, so never renamed
    title: str
    rules: str | None  # of its paper board, unless it is about every game
    aim: str
    say: str
    boards: tuple[Board, ...]  # one to show, and one to try together
    activities: tuple[Activity, ...]
    on_paper: str  # what a class with no devices plays
    task: tuple[str, ...]  # awards
    extra: str
    exit: ExitQuestion
    questions: tuple[str, ...]
    easier: str
    harder: str
    together: str = N_("Show Board 2 and ask its question. Pairs agree before anyone moves.")
    worksheets: tuple[str, ...] = ()  # for more practice, by name
    also_needs: str = ""
    minutes: Minutes = field(default_factory=Minutes)

    @property
    def game(self) -> GameInfo | None:
        """As the variant that this plan teaches has it."""
        if not self.rules:
            return None
        (game,) = (each for each in GAMES if each.name == RULE_SETS[self.rules].game)
        return next(each for each in game.versions if each.variant.rules == self.rules)

    @property
    def cover(self) -> Scene:
        """Its picture on the teacher's front page."""
        return self.boards[-1].scene

    @property
    def facts(self) -> Facts:
        """What the plan's own words may quote: the facts of the board that is tried together."""
        return self.boards[-1].facts if self.boards else {}

    def task_fragment(self, title: str) -> str:
        """It is read back as the task page will read it, so a bad task fails the build."""
        fragment = write_task({"title": title, "items": list(self.task), "extra": self.extra})
        read_task(fragment)
        return fragment
