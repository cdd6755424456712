"""How a course is described. docs/lessons.md tells how to add a step."""

from dataclasses import dataclass

from py_engine.learn.exercise import Exercise, Goal


@dataclass(frozen=True)
class Lesson:
    name: str  # in its address and its award, so never renamed
    title: str
    icon: str
    position: str
    turns: tuple[tuple[Goal, str], ...]  # each of the learner's turns: its goal and its sentence
    praise: str
    # Every right first move, as its author means it. A test holds the engine's verdicts to these.
    answers: str
    arrow: str | None = None  # a right first move to point at
    target: str | None = None  # a pit to put a star on
    rules: str | None = None  # unless they are the game's usual ones

    def exercise(self, game: str) -> Exercise:
        return {
            "lesson": self.name,
            "rules": self.rules or game,
            "position": self.position,
            "goals": [goal for goal, _ in self.turns],
            "target": self.target,
        }


@dataclass(frozen=True)
class Course:
    part_one: tuple[Lesson, ...]
    short_game: str | None  # the rule set that ends part one, or else the ladder does
    how_to_win: str  # said before that game
    part_two: tuple[Lesson, ...]
    strategy: tuple[Lesson, ...]
    other_rules: tuple[Lesson, ...] = ()  # on what differs in another rule set

    @property
    def basics(self) -> tuple[Lesson, ...]:
        """The rules of the game, which earn the certificate."""
        return self.part_one + self.part_two

    @property
    def parts(self) -> tuple[tuple[Lesson, ...], ...]:
        return self.part_one, self.part_two, self.strategy, self.other_rules

    @property
    def lessons(self) -> tuple[Lesson, ...]:
        return self.basics + self.strategy + self.other_rules
