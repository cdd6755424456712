"""Plays a game page as a person does."""

import json
import re

from playwright.sync_api import expect

from py_engine import Game

SAVES = "seeds-and-stones/player-1/saves/"
TOP_DIALOG = "dialog[open]:not(:has(~ dialog[open]))"


class GamePage:
    def __init__(self, page, site_url="", frame=None):
        self.page = page
        self.site_url = site_url
        self.root = frame or page
        self.board = self.root.locator("[data-board]")
        self.status = self.root.get_by_role("status")
        self.notices = self.root.locator("[data-notices]")

    def open(self, game, fragment="", state="ready"):
        self.page.goto(f"{self.site_url}{game}/index.html" + (f"#{fragment}" if fragment else ""))
        return self.wait(state) if state else self

    def reload(self, state="ready"):
        self.page.reload()
        return self.wait(state)

    def wait(self, state="ready|over"):
        # A selector is checked on every frame, where expect() would back off between tries.
        states = ",".join(f"[data-board][data-state={each}]" for each in state.split("|"))
        self.root.locator(states).wait_for(state="attached")
        return self

    def point(self, name):
        return self.root.locator(f'[data-point="{name}"]')

    def click(self, moves):
        for name in re.split(r"[-x ]", moves):
            self.point(name).click()

    def play(self, moves):
        for move in moves.split():
            self.click(move)
            self.wait()
        return self

    def button(self, name):
        """One that no dialog covers."""
        in_reach = self.root.locator(f"body:not(:has(dialog[open])), {TOP_DIALOG}")
        return in_reach.get_by_role("button", name=re.compile(f"^{name}"))

    def press(self, *names):
        for name in names:
            self.button(name).click()
        return self

    def enter(self, *names):
        """Like `press`, by keyboard."""
        for name in names:
            self.button(name).press("Enter")
        return self

    def act(self, *actions):
        """Like `press`, in any language."""
        for name in actions:
            self.root.locator(f'[data-action="{name}"]:visible').last.click()
        return self

    def more(self):
        self.root.locator("[data-action=more]:visible, [data-action=more-after]:visible").click()
        return self

    def other_things(self, *names):
        return self.more().act("other-things").press(*names)

    def share_and_open(self, *names):
        """By keyboard, as the dialogs that it leads to are tested."""
        return self.enter("More", "Other things", "Share and open", *names)

    def close_dialogs(self):
        while (top := self.root.locator(TOP_DIALOG)).count():
            top.locator("[data-close]").click()
        return self

    def new_game(self, opponent, *options):
        """`options` are the labels of who starts and of the rules."""
        self.press("New game")
        if options:
            self.press("Rules and who starts").choose(*options).press("Done")
        return self.press(opponent)

    def stop(self):
        """Ends the game early."""
        return self.more().act("stop", "yes").wait("over")

    def study(self):
        """From an ending, by way of Look back."""
        self.press("Look back").act("review").root.locator("[data-moves] [aria-current]").wait_for()
        return self.wait()

    def choose(self, *labels):
        for label in labels:
            self.root.get_by_role("radio", name=label).check()
        return self

    def marked(self, attribute):
        points = self.root.locator(f"[data-point][data-{attribute}]")
        return sorted(points.evaluate_all("all => all.map(point => point.dataset.point)"))

    def expect_position(self, position):
        expect(self.board).to_have_attribute("data-position", position)

    def expect_status(self, words):
        expect(self.status).to_contain_text(words)

    @property
    def position(self):
        return self.board.get_attribute("data-position")

    @property
    def saves(self):
        stored = self.page.evaluate("() => ({ ...localStorage })")
        return {key.removeprefix(SAVES): text for key, text in stored.items() if SAVES in key}

    def saved_game(self):
        """The newest saved match, replayed by the engine."""
        matches = [json.loads(text) for key, text in self.saves.items() if key.startswith("match")]
        saved = max(matches, key=lambda match: match["saved_at"])
        return Game.replay(saved["rules"], saved["start"], saved["moves"].split())

    def store(self, saves):
        """Puts saves in the browser, as an earlier visit would have."""
        self.page.goto(self.site_url)
        stored = {SAVES + key: text for key, text in saves.items()}
        self.page.evaluate("stored => { Object.assign(localStorage, stored) }", stored)
        return self


def position_after(rules, moves, start=None):
    return Game.replay(rules, start, moves.split()).position
