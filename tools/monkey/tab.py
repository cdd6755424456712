"""One of the monkey's tabs: it does a thing there, and sees what is on the screen afterwards."""

from pathlib import Path
from typing import Any, TypedDict

from playwright.sync_api import Error, Page

from py_engine.saves.formats import SavedMatch
from tools.monkey.faults import Lost, Stuck
from tools.monkey.games import replayed
from tools.monkey.ledger import Report

SCRIPTS = [Path(__file__).with_name(name) for name in ("witness.js", "finger.js")]

_ACT = "(wish) => finger.act(wish)"
_WORDS = "() => [...document.querySelectorAll('main, :modal')].map((part) => part.innerText)"


class OpenMatch(TypedDict):
    id: str
    stored: SavedMatch | None


class Sight(TypedDict):
    """What finger.js sees."""

    awaited: str  # what never came
    isAtRest: bool
    reports: list[Report]  # from any tab, after those that were heard
    stored: list[str]  # every key in local storage
    address: str
    player: str | None
    dialog: str
    controls: list[str]  # by name, which several may share
    hasLadder: bool
    board: dict[str, str] | None  # its data attributes, and its table's
    wantsFile: bool
    study: list[int]  # how many moves are listed, and which is lit
    rules: str | None
    match: OpenMatch | None
    code: str | None
    link: str | None


class Tab:
    def __init__(self, page: Page, patience: int) -> None:
        self.page = page
        self.patience = patience  # milliseconds, after which a page counts as stuck
        self.heard = 0  # how many of the witness's reports

    def act(self, **wish: Any) -> Sight:
        """With no wish it only looks."""
        try:
            standing = {"patience": self.patience, "heard": self.heard}
            sight: Sight = self.page.evaluate(_ACT, wish | standing)
        except Error as error:
            if "navigation" not in error.message:
                raise
            return self.act(mode=wish.get("mode"))
        self._check(sight)
        return sight

    def open(self, address: str) -> None:
        try:
            self.page.goto(address)
        except Error as error:  # The page was already on its way somewhere.
            if "ERR_ABORTED" not in error.message and "interrupted" not in error.message:
                raise
            self.act()
            self.page.goto(address)

    def reload(self) -> Sight:
        """The game, the study or the set-up that was there must be there again."""
        before = self.act()
        board = before["board"] or {}
        mode = board.get("mode") if board.get("mode") in ("study", "editor") else None
        self.page.reload()
        after = self.act(mode=mode)
        had, has = (_work_in(sight, mode) for sight in (before, after))
        if any(old and old != new for old, new in zip(had, has, strict=True)):
            raise Lost(f"a reload made {has} of {had}")
        return after

    def _check(self, sight: Sight) -> None:
        match, board = sight["match"], sight["board"] or {}
        if awaited := sight["awaited"]:
            if match and not match["stored"]:
                raise Lost(f"the game on the board, {match['id']}, is not stored")
            raise Stuck(f"it waits for {awaited}, and says {self.page.evaluate(_WORDS)}")
        if sight["isAtRest"] and board and "mode" not in board and match and match["stored"]:
            position = replayed(match["stored"]).position
            if board["position"] != position:
                raise Lost(f"the board shows {board['position']}, but {position} is stored")


def _work_in(sight: Sight, mode: str | None) -> list[object]:
    work = mode and sight["board"] and (sight["board"]["position"], sight["study"])
    stored = sight["match"] and sight["match"]["stored"]
    return [stored and stored["id"], work]
