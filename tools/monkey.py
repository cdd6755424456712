"""Batter every rule set with seeded random input: python -m tools.monkey [--actions N] [--seed N]

It fails on a console error, a stuck board, a lost save or study, or a second worker.
"""

import argparse
import json
import random
import sys
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

from playwright.sync_api import BrowserContext, ConsoleMessage, Error, ViewportSize, sync_playwright

from py_engine.game import STOP, Game
from py_engine.rule_sets import RULE_SETS
from tools.browser import SHORT_LIVED, launch
from tools.host import Host, read_site

PATIENCE = 60_000  # milliseconds after which a board counts as stuck
KEYS = [*"rmpolsh?", "Enter", "Space", "Tab", "Shift+Tab", "Escape"]
KEYS += ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End", "PageUp", "PageDown"]
PHONE: ViewportSize = {"width": 390, "height": 750}
OPPONENTS = ["friend", "relaxed", "thinking", "master"]

_READY_OFFLINE = "footer [data-offline-ready]:not([hidden])"
_IN_A_STUDY = "[data-study] :is(button, [role=slider]), [data-study-tools] button"
# Where to tap, for the `share`th of the matching things that a finger could reach.
_SPOT = """([selector, share]) => {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const shown = [...scope.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const chosen = shown[Math.floor(share * shown.length)];
  chosen?.scrollIntoView({ block: "nearest" });
  const box = chosen?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""
_AT_REST = """() => {
  const board = document.querySelector("[data-board]");
  if (!document.documentElement.hasAttribute("data-started")) return false;
  return !board.checkVisibility() || ["ready", "over"].includes(board.dataset.state);
}"""
# As More would, which a random walk seldom gets to the bottom of.
_OPEN_STUDY = """() => document.querySelector("[data-action=study-game]")?.click()"""
# The study on the table: its moves as they are listed, the one that is lit, and the board.
_STUDY = """() => {
  const list = document.querySelector("[data-mode=study] [data-moves]");
  if (!list) return null;
  const moves = [...list.querySelectorAll("button")];
  const lit = moves.findIndex((move) => move.hasAttribute("aria-current"));
  return [moves.length, lit, document.querySelector("[data-board]").dataset.position];
}"""
_HAS_STUDY = f"(study) => JSON.stringify(({_STUDY})()) === JSON.stringify(study)"
_SEEN = """() => ({
  board: { ...document.querySelector("[data-board]").dataset },
  words: [...document.querySelectorAll("main, dialog[open]")].map((part) => part.innerText),
})"""
# The match in this tab as it is stored, and as it is shown unless a mode has the table.
_MATCH = """() => {
  const name = `match:${history.state?.screen.ref.id}`;
  const key = Object.keys(localStorage).find((key) => key.endsWith(name));
  const isOnTable = document.querySelector("[data-table]:not([data-mode])")?.checkVisibility();
  const { position } = document.querySelector("[data-board]").dataset;
  return key && { key, stored: localStorage[key], position: isOnTable ? position : null };
}"""


class Fault(Exception):
    """The site did what it never should."""


class Monkey:
    def __init__(self, profile: BrowserContext, site: str, seed: int) -> None:
        self.done: Counter[str] = Counter()
        self._profile, self._site = profile, site
        self._chance = random.Random(seed)
        self._errors: list[str] = []
        self._offline = False
        self._address = site
        self._page = profile.new_page()
        self._page.set_default_timeout(PATIENCE)
        self._page.on("console", self._hear)
        self._page.on("pageerror", lambda error: self._errors.append(str(error.stack)))
        self._page.on("filechooser", lambda _chooser: None)

    def play(self, rules: str, actions: int, upsets: float = 0.005) -> None:
        """`upsets` is the share of reloads, language changes and changes to the network."""
        game = RULE_SETS[rules].game
        opponent = self._chance.choice([*OPPONENTS, "ladder"])
        self._set_offline(False)
        self._address = f"{self._site}{game}/index.html#opponent={opponent}&rules={rules}"
        self._page.goto(self._address)
        menu: dict[str, tuple[float, Callable[[], object]]] = {
            "taps on a move": (0.5, lambda: self._tap("[data-point][data-mark]")),
            "taps anywhere": (0.08, lambda: self._tap("[data-point]")),
            "buttons": (0.12, lambda: self._tap("main :is(button:not([data-point]), label)")),
            "keys": (0.14, lambda: self._page.keyboard.press(self._chance.choice(KEYS))),
            "undos": (0.05, lambda: self._tap('[data-action="undo"]')),
            "studies": (0.01, lambda: self._page.evaluate(_OPEN_STUDY)),
            "taps in a study": (0.03, lambda: self._tap(_IN_A_STUDY)),
            "waits": (0.05, self._rest),
            "reloads": (upsets / 3, lambda: self._survive(self._page.reload)),
            "language changes": (upsets / 3, lambda: self._survive(self._change_language)),
            "network changes": (upsets / 3, lambda: self._set_offline(not self._offline)),
        }
        weights = [weight for weight, _ in menu.values()]
        for name in self._chance.choices(list(menu), weights, k=actions):
            self._attempt(menu[name][1])
            self.done[name] += 1
            if self._errors:
                raise Fault(f"{rules}, action {self.done.total()} ({name}): {self._errors}")
        self._attempt(lambda: self._survive(self._page.reload))

    def _attempt(self, act: Callable[[], object]) -> None:
        if self._has_wandered():
            self._page.goto(self._address)
        try:
            act()
        except Error as error:
            # Enter on a link can take the page away in the middle of the next action.
            if "navigation" not in error.message and not self._has_wandered():
                seen = self._page.evaluate(_SEEN)
                raise Fault(f"{self._page.url}: {error.message} The page has {seen}") from error

    def _has_wandered(self) -> bool:
        page = self._address.removeprefix(self._site).partition("#")[0]
        return not self._page.url.partition("#")[0].endswith(page)

    def _hear(self, message: ConsoleMessage) -> None:
        # The browser itself logs each request that the missing network refuses.
        if message.type == "error" and "Failed to load resource: net::" not in message.text:
            self._errors.append(message.text)

    def _tap(self, selector: str) -> None:
        share = self._chance.random()
        spot = self._page.evaluate(_SPOT, [selector, share])
        # Where a dialog or the ladder is in the way, try one of its buttons.
        if spot := spot or self._page.evaluate(_SPOT, ["button:not([data-point]), label", share]):
            self._page.mouse.click(*spot)

    def _rest(self) -> None:
        self._page.wait_for_function(_AT_REST)
        if len(self._page.workers) > 1:
            raise Fault(f"{self._page.url} has {len(self._page.workers)} workers")

    def _set_offline(self, offline: bool) -> None:
        if offline:
            self._page.locator(_READY_OFFLINE).wait_for(state="attached")
        self._offline = offline
        self._profile.set_offline(offline)

    def _change_language(self) -> None:
        others = self._page.locator("footer .languages a:not([aria-current])")
        link = others.nth(self._chance.randrange(others.count()))
        self._page.evaluate("() => { window.isOldPage = true; }")
        link.dispatch_event("click")
        self._page.wait_for_function(
            "() => !window.isOldPage || document.querySelector('footer .languages [role=alert]')"
        )

    def _survive(self, upset: Callable[[], object]) -> None:
        """What is on the board is stored, and is there again after the upset."""
        self._rest()
        before, study = self._stored_match(), self._page.evaluate(_STUDY)
        upset()
        if study:
            self._page.wait_for_function(_HAS_STUDY, arg=study)
        self._rest()
        after = self._stored_match()
        if before and not (after and after[: len(before)] == before):
            raise Fault(f"{self._page.url} had {before}, and now has {after}")

    def _stored_match(self) -> list[str]:
        """The key and the moves of the match in this tab, which must be the one that is shown."""
        found: dict[str, Any] | None = self._page.evaluate(_MATCH)
        if not found:
            return []
        match = json.loads(found["stored"])
        moves = match["moves"].split()
        turns = [move for move in moves if move != STOP]
        position = Game.replay(match["rules"], match["start"], turns).position
        if found["position"] not in (None, position):
            raise Fault(f"{self._page.url} shows {found['position']}, but stored {position}")
        return [found["key"], *moves]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, default=Path("dist"), help="a built site (dist)")
    parser.add_argument("--actions", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--visit", type=int, default=500, help="actions before the next rule set")
    options = parser.parse_args()
    with sync_playwright() as playwright, Host({"/games/": read_site(options.site)}) as host:
        profile = launch(playwright, SHORT_LIVED).new_context(
            reduced_motion="reduce", viewport=PHONE, device_scale_factor=0.5
        )
        monkey = Monkey(profile, host.url, options.seed)
        try:
            while monkey.done.total() < options.actions:
                for rules in RULE_SETS:
                    monkey.play(rules, min(options.visit, options.actions // len(RULE_SETS)))
                    print(f"{monkey.done.total()} actions, to {rules}", flush=True)
        except Fault as fault:
            sys.exit(str(fault))
    print(", ".join(f"{count} {name}" for name, count in monkey.done.most_common()))


if __name__ == "__main__":
    main()
