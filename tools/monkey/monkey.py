"""Chooses each action, in one browser profile with up to two tabs."""

import re
from collections import Counter, deque
from collections.abc import Callable
from copy import copy
from random import Random

from playwright.sync_api import (
    BrowserContext,
    ConsoleMessage,
    Download,
    Page,
    ViewportSize,
)

from py_engine.rule_sets import GAMES
from tools.monkey.faults import ConsoleError, Fault
from tools.monkey.games import good_move
from tools.monkey.ledger import Ledger
from tools.monkey.pocket import Pocket
from tools.monkey.screens import (
    ELSEWHERE,
    ERRANDS,
    GOOD_MOVE,
    NEW_PLAYER,
    OTHER_PLAYER,
    Visit,
    screen_of,
    visits,
)
from tools.monkey.tab import SCRIPTS, Sight, Tab

PATIENCE = 60_000
PHONE: ViewportSize = {"width": 390, "height": 750}
TABLET: ViewportSize = {"width": 1024, "height": 768}
HASTE = 0.2  # the share of actions after which the next does not wait for the page
KEYS = [*"rmpolsh?012", "Enter", "Space", "Tab", "Shift+Tab", "Escape", "Delete"]
KEYS += ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End", "PageUp", "PageDown"]
# How likely a control is, where most have 1. Loading a page or setting Master to think costs most.
ODDS = {"target": 12, "point": 3, "link": 2, "thing": 4, "field": 2, "close": 1.5}
ODDS |= {"exit": 0.1, "language": 0.1, "players": 0.3, "hint": 0.5, "master": 0.3}
ODDS |= {"put-away": 0.2, "drop-board": 0.2, "leave": 0.3, "erase": 0.3}

_READY_OFFLINE = "footer [data-offline-ready]:not([hidden])"


class Monkey:
    def __init__(
        self, profile: BrowserContext, site: str, seed: int, *, goes_offline: bool = False
    ) -> None:
        self.screens: Counter[str] = Counter()
        self.deeds: Counter[str] = Counter()
        self.ledger = Ledger()
        self._profile, self._site = profile, site
        self._chance = Random(seed)
        self._pocket = Pocket(self._chance, site)
        self._goes_offline, self._is_offline = goes_offline, False
        self._route: deque[str] = deque()
        self._trace: deque[str] = deque(maxlen=25)
        self._errors: list[str] = []
        self._downloads: list[Download] = []
        self._pages: list[Page] = []  # the one in front comes last
        for script in SCRIPTS:
            profile.add_init_script(path=script)
        profile.set_default_timeout(PATIENCE)
        profile.on("console", self._hear)
        profile.on("weberror", lambda event: self._errors.append(str(event.error.stack)))
        profile.on("page", self._adopt)
        self.tab = Tab(profile.new_page(), PATIENCE)

    def roam(self, actions: int) -> None:
        goal = self.screens.total() + actions
        while self.screens.total() < goal:
            for visit in visits(self._chance, self._pocket):
                if left := goal - self.screens.total():
                    self.visit(visit._replace(actions=min(visit.actions, left)))

    def visit(self, visit: Visit) -> None:
        self.arrive(visit.address)
        self.go_on(visit)

    def arrive(self, address: str) -> None:
        if self._is_offline:
            self._change_network()
        self._trace.append(f"open {address}")
        self.ledger.begin_visit()
        self.tab.open(self._site + address)

    def go_on(self, visit: Visit) -> None:
        self._route = deque(visit.route.split())
        try:
            self._see(self.tab.act())
            for _ in range(visit.actions):
                screen = self._screen
                self._see(self._act(visit))
                self.screens[screen] += 1
            self._close_other_tabs()
            self._see(self.tab.act())
            self.ledger.check_storage(self._sight["stored"])
        except Fault as fault:
            fault.add_note("\n".join([f"at {self.tab.page.url}, after", *self._trace]))
            fault.add_note(f"The console has {self._errors}")
            raise

    def _act(self, visit: Visit) -> Sight:
        chance, sight = self._chance, self._sight
        if sight["wantsFile"]:
            file = self._pocket.file_for(self._screen)
            self._note("files opened", file[0])
            return self.tab.act(file=list(file))
        if self._screen == "dialog: picker" and self._route and not self._is_choosing:
            return self._tap("player")
        while self._route:
            name = self._route.popleft()
            if name == GOOD_MOVE or name in sight["controls"]:
                return self._play_well() if name == GOOD_MOVE else self._tap(name)
        if self._screen == ELSEWHERE and chance.random() < 0.5:
            return self._do("returns", lambda: self.tab.open(self._site + visit.address))
        if chance.random() < visit.skill:
            if "target" in sight["controls"]:
                return self._play_well()
            # Whoever plays well goes on to the next thing, and is soon out of any dialog.
            if way_on := {"next", "onward", "close"}.intersection(sight["controls"]):
                return self._tap(min(way_on))
        deeds: dict[Callable[[], Sight], float] = {
            self._tap_anything: 80,
            self._press_key: 10,
            lambda: self._follow(ERRANDS.get(self._screen.partition(":")[0], [""]), visit): 6,
            lambda: self._follow([NEW_PLAYER, OTHER_PLAYER, OTHER_PLAYER], visit): 2,
            self._change_tab: 10 if len(self._pages) > 1 else 1.5,
            self._reload: 0.7,
            self._go_back: 0.3,
            self._open_link: 0.5 * bool(self._pocket.links),
            lambda: self._do("network changes", self._change_network): 0.5 * self._goes_offline,
        }
        return chance.choices([*deeds], [*deeds.values()])[0]()

    @property
    def _is_choosing(self) -> bool:
        return self._route[0] in self._sight["controls"] and self._route[0] != "close"

    def _follow(self, routes: list[str], visit: Visit) -> Sight:
        self._route.extend(self._chance.choice(routes).split())
        return self._act(visit)

    def _tap_anything(self) -> Sight:
        names = self._sight["controls"]
        if not names:
            return self._press_key()
        name = self._chance.choices(names, [ODDS.get(name, 1) for name in names])[0]
        return self._tap(name, is_hasty=self._chance.random() < HASTE)

    def _tap(self, name: str, *, is_hasty: bool = False) -> Sight:
        text = self._pocket.text_for(self._screen, self._game_name) if name == "field" else ""
        is_change = name == "player" or (self._screen, name) == ("dialog: profile", "confirm")
        self._note("choices of player" if is_change else "taps", f"{name} {text[:80]}")
        return self.tab.act(name=name, share=self._chance.random(), text=text, isHasty=is_hasty)

    def _play_well(self) -> Sight:
        sight, seed = self._sight, self._chance.randrange(1000)
        position = sight["board"]["position"] if sight["board"] else ""
        move = position and good_move(sight["rules"] or self._game_name, position, seed)
        if not move or sight["dialog"]:
            return self._tap_anything()
        self._note("good moves", move)
        # A finger picks a pit, and sows it with a second tap.
        return self.tab.act(points=re.split("[-x]", move) if move[1:] else [move, move])

    def _press_key(self) -> Sight:
        key = self._chance.choice(KEYS)
        return self._do("keys", lambda: self.tab.page.keyboard.press(key), key)

    def _reload(self) -> Sight:
        self._note("reloads")
        return self.tab.reload()

    def _go_back(self) -> Sight:
        self._note("steps back")
        return self.tab.act(goesBack=True)

    def _open_link(self) -> Sight:
        link = self._chance.choice(self._pocket.links[-3:])
        return self._do("links opened", lambda: self.tab.open(link), link)

    def _change_tab(self) -> Sight:
        if len(self._pages) > 1:
            return self._do("changes of tab", self._pages.reverse)
        address = self._sight["address"]
        return self._do("second tabs", lambda: self._profile.new_page().goto(address))

    def _change_network(self) -> None:
        if self._is_offline or self.tab.page.locator(_READY_OFFLINE).count():
            self._is_offline = not self._is_offline
            self._profile.set_offline(self._is_offline)

    def _do(self, deed: str, act: Callable[[], object], detail: str = "") -> Sight:
        self._note(deed, detail)
        act()
        self.tab.page = self._pages[-1]
        return self.tab.act()

    def _note(self, deed: str, detail: str = "") -> None:
        self.deeds[deed] += 1
        self._trace.append(f"{self._screen}: {deed} {detail}")

    def _see(self, sight: Sight) -> None:
        """Takes in all that has come of the last action, and judges it."""
        self._sight, self._screen = sight, screen_of(sight, self._site)
        self._game_name = next((each for each in GAMES if f"/{each}/" in sight["address"]), "oware")
        self.tab.heard += len(sight["reports"])
        for report in sight["reports"]:
            self.ledger.hear(report)
        if self._errors:
            raise ConsoleError(self._errors[0])
        self._collect(sight)
        if self.tab.page is not self._pages[-1]:  # a link has opened a tab
            self.tab.page = self._pages[-1]
            self.tab.page.wait_for_url(f"{self._site}**")
            self._close_other_tabs(keeping=2)
            self._see(self.tab.act())

    def _collect(self, sight: Sight) -> None:
        pocket, code, link = self._pocket, sight["code"], sight["link"] or ""
        if code and sight["player"]:
            self.ledger.check_code(sight["player"], code)
            pocket.codes.append(code)
        if link.startswith(self._site) and link not in pocket.links:
            pocket.links.append(link)
        while self._downloads:
            download = self._downloads.pop()
            if not download.failure() and not download.suggested_filename.endswith(".png"):
                pocket.files.append(
                    (download.suggested_filename, download.path().read_text("utf-8"))
                )

    def _close_other_tabs(self, keeping: int = 1) -> None:
        while len(self._pages) > keeping:
            page = self._pages.pop(0)
            other = copy(self.tab)
            other.page = page
            other.act()
            page.close()

    def _adopt(self, page: Page) -> None:
        self._pages.append(page)
        page.on("download", lambda download: self._downloads.append(download))

    def _hear(self, message: ConsoleMessage) -> None:
        text = message.text
        # The browser itself logs each request that the missing network refuses.
        if message.type == "error" and "net::ERR_INTERNET_DISCONNECTED" not in text:
            self._errors.append(f"{text} ({message.location['url']})")
