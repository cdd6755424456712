"""A ladder: opponents in order, a star for beating each, and who is open to play for one."""

from collections.abc import Collection
from itertools import pairwise
from typing import NamedTuple, TypedDict

from py_engine.opponents.roster import MASTER, RELAXED, THINKING
from py_engine.opponents.rungs import RUNGS
from py_engine.progress.awards import award_prefix
from py_engine.saves.formats import AWARD
from py_engine.saves.records import Saves

NEXT_RUNG = "ladder"  # as an opponent: the furthest rung that is open
EASIEST = RELAXED
_COMPUTERS = (EASIEST, THINKING, MASTER)


class RungView(TypedDict):
    opponent: str
    star: bool
    locked: bool


class LadderView(TypedDict):
    rungs: list[RungView]
    furthest: str  # the open rung to play next
    short_games: list[str]


class Ladder(NamedTuple):
    game_name: str
    rungs: tuple[str, ...]
    greets: bool = False  # its page opens on it, where another starts against the easiest computer
    short_games: tuple[str, ...] = ()  # rule sets too brief to earn a star, and so for practice

    def star(self, rung: str) -> str:
        return award_prefix("star", self.game_name) + rung

    def opened_award(self, rung: str) -> str:
        return award_prefix("opened", self.game_name) + rung

    def stars(self, saves: Saves) -> list[str]:
        return [rung for rung in self.rungs if saves.holds(self.star(rung))]

    def unlocked(self, saves: Saves) -> tuple[str, ...]:
        """Those who may be played for a star."""
        beaten = max((self.rungs.index(rung) + 1 for rung in self.stars(saves)), default=0)
        return self.rungs[: max(beaten + 1, self.opened(saves))]

    def opened(self, saves: Saves) -> int:
        """How many rungs are open without any win."""
        return self.opened_by([*filter(saves.holds, map(self.opened_award, self.rungs))])

    def opened_by(self, awards: Collection[str]) -> int:
        held = (n for n, rung in enumerate(self.rungs, 1) if self.opened_award(rung) in awards)
        return max(held, default=1)

    def open_up_to(self, saves: Saves, rungs: int) -> None:
        """This replaces a grown-up's last choice. It gives no star, and shuts nothing won."""
        for number, rung in enumerate(self.rungs[1:], 2):
            if number == rungs:
                saves.award(self.opened_award(rung))
            else:
                saves.remove(AWARD + self.opened_award(rung))

    def view(self, saves: Saves) -> LadderView:
        stars, unlocked = self.stars(saves), self.unlocked(saves)
        return {
            "rungs": [
                {"opponent": rung, "star": rung in stars, "locked": rung not in unlocked}
                for rung in self.rungs
            ],
            "furthest": unlocked[-1],
            "short_games": list(self.short_games),
        }


LADDERS = {
    ladder.game_name: ladder
    for ladder in (
        Ladder("morabaraba", tuple(RUNGS["morabaraba"]), greets=True),
        Ladder("morris", tuple(RUNGS["morris"]), short_games=("three-mens-morris",)),
        Ladder("oware", tuple(RUNGS["oware"]), short_games=("oware-to-10",)),
    )
}


def next_opponent(
    saves: Saves, game_name: str, opponent: str, *, won: bool, climbing: bool
) -> str | None:
    """A harder computer after a win. The next rung once it is open, and always in practice."""
    if opponent in _COMPUTERS:
        return dict(pairwise(_COMPUTERS)).get(opponent) if won else None
    ladder = LADDERS[game_name]
    return dict(pairwise(ladder.unlocked(saves) if climbing else ladder.rungs)).get(opponent)
