"""A position and a move to draw. What a diagram shows is worked out here, by the engine."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from typing import Self, cast

from py_engine import RULE_SETS, Game
from py_engine.events import Event
from py_engine.mill.board import Board
from py_engine.mill.move import MillMove
from py_engine.mill.position import MillPosition
from py_engine.mill.rules import MillRules
from py_engine.sides import SIDES
from py_engine.sowing.position import Sowing, SowingPosition
from py_engine.sowing.rules import PITS, ROW, SEEDS
from site_src.content.games import is_small, point_xy

LAP = len(PITS) - 1  # the starting pit is skipped

_ARROW_GAP = 96  # room for the arrow's head and the piece that it points at
_SEED_RINGS = (16, 31, 30, 9, 24, 20, 14)  # radii


@dataclass(frozen=True)
class Scene:
    """An illegal move fails the build."""

    game: Game
    move: str = ""

    def __post_init__(self) -> None:
        if self.move:
            self.game.play(self.move)


class MillScene(Scene):
    """The light side is about to play `move`."""

    @classmethod
    def placing(cls, rules: str, light: str, dark: str, move: str = "") -> Self:
        """Both sides have had as many turns as the larger one has pieces."""
        turns = max(len(light.split()), len(dark.split()))
        hand = cast(MillRules, RULE_SETS[rules]).pieces - turns
        return cls(Game.start(rules, f"{light}/{dark}/{hand}/{hand}/1".replace(" ", "")), move)

    @classmethod
    def sliding(cls, rules: str, light: str, dark: str, move: str = "") -> Self:
        return cls(Game.start(rules, f"{light}/{dark}/0/0/1".replace(" ", "")), move)

    def then(self, reply: str, move: str = "") -> Self:
        """The light side's next turn."""
        return replace(self, game=self.game.play(self.move).play(reply), move=move)

    @property
    def banned(self) -> list[str]:
        """Both ends of the step that the shuttle ban forbids."""
        step = self.state.banned_step
        return step.text(self.state.rules.board).split("-") if step else []

    @property
    def state(self) -> MillPosition:
        return cast(MillPosition, self.game.state)

    @property
    def origin(self) -> str | None:
        return self._name(self._parsed.origin)

    @property
    def destination(self) -> str:
        return self.state.rules.board.points[self._parsed.destination]

    @property
    def victim(self) -> str | None:
        return self._name(self._parsed.victim)

    def pieces(self, played: bool) -> dict[int, list[str]]:
        """Each side's points. Once played, the victim is still there, to be crossed out."""
        state = self.state.after(self._parsed._replace(victim=None)) if played else self.state
        return {side: state.rules.board.names(state.pieces[side - 1]) for side in SIDES}

    @property
    def mills(self) -> list[tuple[str, ...]]:
        """Either side's mills, once the move is played."""
        sides = [set(points) for points in self.pieces(played=True).values()]
        lines = self.state.rules.board.lines
        return [line for line in lines if any(side.issuperset(line) for side in sides)]

    @property
    def arrow(self) -> list[tuple[int, int]]:
        """Where a slide's or a flight's arrow starts and ends."""
        if not self.origin:
            return []
        board = self.state.rules.board
        (x, y), (to_x, to_y) = point_xy(self.origin, board), point_xy(self.destination, board)
        share = 1 - _ARROW_GAP * piece_scale(board) / math.hypot(to_x - x, to_y - y)
        return [(x, y), (round(x + share * (to_x - x)), round(y + share * (to_y - y)))]

    @property
    def _parsed(self) -> MillMove:
        return MillMove.parse(self.state.rules.board, self.move)

    def _name(self, point: int | None) -> str | None:
        return None if point is None else self.state.rules.board.points[point]


class SowingScene(Scene):
    """South is about to sow the pit `move`. Pits are numbered from 0, in sowing order."""

    @classmethod
    def of(
        cls, south: Sequence[int], north: Sequence[int], move: str = "", rules: str = "oware"
    ) -> Self:
        """Rows are in sowing order. The seeds that are in neither are shared between the stores."""
        taken = SEEDS - sum(south) - sum(north)
        fields = (*south, *north, taken // 2, taken - taken // 2, "S")
        return cls(Game.start(rules, "-".join(map(str, fields))), move)

    @property
    def before(self) -> SowingPosition:
        return cast(SowingPosition, self.game.state)

    @property
    def after(self) -> SowingPosition:
        return cast(SowingPosition, self.game.play(self.move).state)

    @property
    def start(self) -> int:
        return PITS.index(self.move)

    @cached_property
    def sowing(self) -> Sowing:
        return self.before.sow(self.start)

    @property
    def seeds(self) -> int:
        return self.before.pits[self.start]

    @property
    def laps(self) -> tuple[int, int]:
        """Whole laps, and the seeds left over."""
        return divmod(self.seeds, LAP)

    @property
    def counts(self) -> dict[int, list[int]]:
        """The numbers said at each pit, counting the seeds aloud as they fall."""
        counts: dict[int, list[int]] = {}
        for count, pit in enumerate((pit for pit in self.sowing.path if pit != self.start), 1):
            counts.setdefault(pit, []).append(count)
        return counts

    @property
    def hauls(self) -> list[int]:
        """The seeds taken from each pit, from the last seed's pit backwards."""
        return [self.sowing.pits[pit] for pit in self.sowing.captured]


@dataclass(frozen=True)
class RelayScene(SowingScene):
    """One handful of a turn of Nam-nam: the first, or a later one from `handfuls`."""

    number: int = 0

    @property
    def handfuls(self) -> list[Self]:
        return [replace(self, number=number) for number in range(len(self._handfuls))]

    @property
    def before(self) -> SowingPosition:
        position = cast(SowingPosition, self.game.state)
        pits, stores = list(position.pits), list(position.stores)
        for event in chain.from_iterable(self._handfuls[: self.number]):
            if event["kind"] == "sowed":
                pits[PITS.index(event["point"])] += 1
            elif event["kind"] == "captured":
                pits[PITS.index(event["point"])] = 0
                stores[event["side"] - 1] += event["count"]
            elif event["kind"] == "lifted" or event["kind"] == "relayed":
                pits[PITS.index(event["point"])] = 0
        return position._replace(pits=tuple(pits), stores=(stores[0], stores[1]))

    @property
    def start(self) -> int:
        return self._pits("lifted", "relayed")[0]

    @cached_property
    def sowing(self) -> Sowing:
        path, fours = self._pits("sowed"), self._pits("captured")
        pits = [seeds + path.count(pit) for pit, seeds in enumerate(self.before.pits)]
        pits[self.start] = path.count(self.start)
        return Sowing(path, pits, fours, False, fours)

    def _pits(self, *kinds: str) -> list[int]:
        events = (event for event in self._handfuls[self.number] if event["kind"] in kinds)
        return [PITS.index(str(event.get("point"))) for event in events]

    @cached_property
    def _handfuls(self) -> list[list[Event]]:
        handfuls: list[list[Event]] = [[]]
        for event in self.game.state.events(self.move):
            if event["kind"] == "relayed":
                handfuls.append([])
            handfuls[-1].append(event)
        return handfuls


def piece_scale(board: Board) -> float:
    return 1.3 if is_small(board) else 1


def pit_xy(pit: int) -> tuple[int, int]:
    """Where a pit is drawn, in a box of 600 by 300 with South at the bottom."""
    row, place = divmod(pit, ROW)
    return (550 - 100 * place, 85) if row else (50 + 100 * place, 215)


def seed_xy(seed: int) -> tuple[int, int]:
    """Where a pit's nth seed lies: in rings of four, which are easy to count, then in a heap."""
    ring, place = divmod(seed, 4)
    radius = _SEED_RINGS[ring % len(_SEED_RINGS)]
    angle = math.radians(90 * place + 45 * ring + 6)
    return round(radius * math.cos(angle)), round(radius * math.sin(angle))


# What the macros in pages/diagrams/ draw with.
DRAWING: dict[str, object] = {
    "point_xy": point_xy,
    "piece_scale": piece_scale,
    "is_small": is_small,
    "pit_xy": pit_xy,
    "seed_xy": seed_xy,
    "pit_names": PITS,
    "lap": LAP,
}
