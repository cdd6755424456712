"""A course as a trail of lessons, puzzle sets and games: what is done on it, and what comes next.

The page brings the trail with each request. It is laid out by site_src/content/trails.py.
"""

from collections import Counter
from itertools import dropwhile
from typing import Literal, TypedDict, TypeVar

from py_engine.progress.awards import awards_of
from py_engine.progress.ladders import EASIEST, LADDERS, NEXT_RUNG
from py_engine.progress.puzzle_sets import finished_sets, to_meet_again
from py_engine.rule_sets import rule_sets_of
from py_engine.saves.records import Saves

MENU = ""
FIRST_GAME = "step=game"
AGAIN = "puzzle=again"

_Value = TypeVar("_Value")


class Stop(TypedDict):
    address: str  # on the Learn page
    kind: Literal["lesson", "set", "rung", "rules"]  # the last two are games
    name: str  # of the lesson, the puzzle set, the opponent or the rule set


# By the address of a set or a level: the position of each of its puzzles, by the puzzle's address.
PuzzleLists = dict[str, dict[str, str]]


class Trail(TypedDict):
    game_name: str
    stops: list[Stop]
    detours: list[list[Stop]]  # into other rule sets; the trail itself never leads to one
    basics: list[str]  # the lessons that earn the certificate
    sets: PuzzleLists
    levels: PuzzleLists


class GameLink(TypedDict):
    opponent: str
    link: str  # the game page's fragment
    locked: bool  # the stop's own person is, and `opponent` must be beaten first


class Standing(TypedDict):
    done: list[str]  # stops, by address
    puzzles: list[str]  # the solved ones, by position
    next: str | None  # the one stop to go to
    begun: bool
    resume: str | None  # `next`, for as long as a lesson or the course is under way
    certificate: bool
    games: dict[str, GameLink]  # by their stops' addresses
    opens: dict[str, str]  # the first unsolved puzzle of each set and level, and AGAIN's


class CourseProgress:
    """One player on one trail. `last` is the address of the lesson or set opened last."""

    def __init__(self, saves: Saves, trail: Trail, last: str | None = None) -> None:
        game_name, rule_sets = trail["game_name"], rule_sets_of(trail["game_name"])
        results = [each for each in saves.results() if each["rules"] in rule_sets]
        self._trail = trail
        self._last = last
        self._routes = [trail["stops"], *trail["detours"]]
        self._ladder = LADDERS[game_name]
        self._unlocked = self._ladder.unlocked(saves)
        self._played = Counter(each["opponent"] for each in results)
        self._solved = set(awards_of(saves, "puzzle", game_name))
        self._to_meet_again = to_meet_again(saves, game_name)
        self._done = {
            "lesson": set(awards_of(saves, "lesson", game_name)),
            "set": set(finished_sets(saves, game_name)),
            "rung": set(self._ladder.stars(saves)),
            "rules": {each["rules"] for each in results},
        }

    def standing(self) -> Standing:
        stops = [stop for route in self._routes for stop in route]
        games = [stop for stop in stops if stop["kind"] in ("rung", "rules")]
        upcoming = self._next()
        begun = bool(self._last or self._done["lesson"] or self._done["set"])
        return {
            "done": [stop["address"] for stop in stops if self._is_done(stop)],
            "puzzles": sorted(self._solved),
            "next": upcoming,
            "begun": begun,
            "resume": upcoming if begun and self._is_under_way() else None,
            "certificate": self._done["lesson"].issuperset(self._trail["basics"]),
            "games": {stop["address"]: self._game_link(stop) for stop in games},
            "opens": self._opens(),
        }

    def after(self, address: str) -> str:
        """Where Next leads from a stop or a puzzle."""
        if address == AGAIN:
            return self._next() or MENU
        for set_address, puzzles in self._trail["sets"].items():
            if address in puzzles:
                later = _later(puzzles, address)
                is_replayed = self._solved.issuperset(puzzles.values())
                within = next(iter(later), None) if is_replayed else self._first_unsolved(later)
                return within or (AGAIN if self._due(set_address) else self.after(set_address))
        for route in self._routes:
            stops = {stop["address"]: stop for stop in route}
            if address in stops:
                ahead = _later(stops, address).values()
                return next((stop["address"] for stop in ahead if self._is_on_the_way(stop)), MENU)
        levelled = _joined(self._trail["levels"])
        return self._first_unsolved(_later(levelled, address)) or MENU

    def _next(self) -> str | None:
        """From the last stop opened to the end, then what was skipped, then whoever is unbeaten."""
        stops = self._trail["stops"]
        start = next((at for at, stop in enumerate(stops) if stop["address"] == self._last), 0)
        ahead = [stop for stop in stops[start:] + stops[:start] if not self._is_passed(stop)]
        furthest = [stop for stop in stops if stop["name"] == self._unlocked[-1]]
        return next((stop["address"] for stop in ahead + furthest if not self._is_done(stop)), None)

    def _is_done(self, stop: Stop) -> bool:
        return stop["name"] in self._done[stop["kind"]]

    def _is_passed(self, stop: Stop) -> bool:
        """A game need only be played: losing it must not keep a child from the next lesson."""
        if self._is_done(stop):
            return True
        if stop["kind"] == "rules":
            return bool(self._done["rung"])  # whoever has a star is past a first game
        if stop["kind"] != "rung":
            return False
        rung, rungs = stop["name"], self._ladder.rungs
        if rung in self._unlocked:
            return rung != self._unlocked[-1] or self._played[rung] > 0
        # In place of each locked person, the child has another go at the open one.
        return self._played[self._unlocked[-1]] > rungs.index(rung) - len(self._unlocked) + 1

    def _is_on_the_way(self, stop: Stop) -> bool:
        """Next passes over finished sets and people, but lessons can be gone through again."""
        is_skippable = stop["kind"] in ("set", "rung") and stop["address"] != FIRST_GAME
        return not (is_skippable and self._is_passed(stop))

    def _is_under_way(self) -> bool:
        return any(
            stop["kind"] == "lesson" or (stop["kind"] == "set" and stop["address"] == self._last)
            for stop in self._trail["stops"]
            if not self._is_done(stop)
        )

    def _game_link(self, stop: Stop) -> GameLink:
        name, furthest = stop["name"], self._unlocked[-1]
        if stop["kind"] == "rules":
            # Such a page would otherwise open on its ladder.
            against = f"&opponent={EASIEST}" if self._ladder.greets else ""
            return {"opponent": EASIEST, "link": f"rules={name}{against}", "locked": False}
        if name in self._unlocked[:-1] and stop["address"] != FIRST_GAME:
            return {"opponent": name, "link": f"opponent={name}", "locked": False}
        locked = name not in self._unlocked
        return {"opponent": furthest, "link": f"opponent={NEXT_RUNG}", "locked": locked}

    def _opens(self) -> dict[str, str]:
        lists = self._trail["sets"] | self._trail["levels"]
        opens = {address: self._first_unsolved(puzzles) for address, puzzles in lists.items()}
        if due := self._due(self._last) or self._due(None):
            # They take turns, or one that stays too hard would hide the others.
            opens[AGAIN] = due[len(self._solved) % len(due)]
        return {address: puzzle for address, puzzle in opens.items() if puzzle}

    def _due(self, fresh: str | None) -> list[str]:
        """The puzzles to meet again, but for those of the set that has just been played."""
        sets = {address: each for address, each in self._trail["sets"].items() if address != fresh}
        return [each for each, position in _joined(sets).items() if position in self._to_meet_again]

    def _first_unsolved(self, puzzles: dict[str, str]) -> str | None:
        unsolved = (each for each, position in puzzles.items() if position not in self._solved)
        return next(unsolved, None)


def _joined(lists: PuzzleLists) -> dict[str, str]:
    return {address: each[address] for each in lists.values() for address in each}


def _later(by_address: dict[str, _Value], address: str) -> dict[str, _Value]:
    return dict(list(dropwhile(lambda item: item[0] != address, by_address.items()))[1:])
