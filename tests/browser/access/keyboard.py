"""Plays a table with the keyboard alone, and listens to it as a screen reader would."""

import re
from collections import deque

from playwright.sync_api import expect

from tests.browser.play import GamePage

ARROWS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]

# Hears whatever is added to any live region, so that a second voice would be noticed.
LISTEN = """{
    window.heard = [];
    const LIVE = "[aria-live], [role=status], [role=alert], [role=log]";
    new MutationObserver((changes) => {
        for (const { target, addedNodes } of changes) {
            const region = target.closest?.(LIVE);
            if (!region || region.ariaLive === "off") continue;
            heard.push(...[...addedNodes].map((node) => node.textContent.trim()).filter(Boolean));
        }
    }).observe(document, { subtree: true, childList: true });
}"""

# Where each arrow leads from each point. The focus is put back afterwards.
SURVEY = """(arrows) => {
    const start = document.activeElement;
    const leads = (from) => arrows.map((key) => {
        from.focus();
        from.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        return [key, document.activeElement.dataset.point];
    });
    const ways = [...document.querySelectorAll("[data-point]")]
        .filter((point) => point.checkVisibility())
        .map((point) => [point.dataset.point, Object.fromEntries(leads(point))]);
    start.focus();
    return Object.fromEntries(ways);
}"""


class BlindPlayer(GamePage):
    def __init__(self, page, site_url):
        super().__init__(page, site_url)
        page.add_init_script(LISTEN)
        self.focused = page.locator(":focus")
        self.variants = {}

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        return self

    def tab_to(self, target):
        for _ in range(40):
            if target.and_(self.focused).count():
                return self
            self.keys("Tab")
        raise AssertionError(f"Tab never reaches {target}")

    def use(self, name):
        """Tabs to a button or a link, and presses Enter."""
        link = self.page.get_by_role("link", name=re.compile(f"^{name}"))
        return self.tab_to(self.button(name).or_(link)).keys("Enter")

    def enter_board(self):
        self.page.locator("[data-narration]").wait_for(state="attached")
        self.tab_to(self.board.locator("[data-point]"))
        self.variants = self.page.evaluate(SURVEY, ARROWS)
        self.heard()
        return self

    def route(self, start, goal):
        routes, reached = {start: []}, deque([start])
        while goal not in routes:
            point = reached.popleft()
            for key, onward in self.variants[point].items():
                if onward not in routes:
                    routes[onward] = [*routes[point], key]
                    reached.append(onward)
        return routes[goal]

    def go(self, point):
        here = self.page.evaluate("() => document.activeElement.dataset.point")
        assert here, "The focus has left the board"
        return self.keys(*self.route(here, point))

    def click(self, moves):
        for name in re.split(r"[-x ]", moves):
            self.go(name).keys("Enter")

    def heard(self):
        """All that was announced since the last time."""
        return " ".join(self.page.evaluate("() => heard.splice(0)"))

    def ask(self, key):
        self.heard()
        return self.keys(key).heard()

    def expect_name(self, point, name):
        expect(self.point(point)).to_have_accessible_name(name)
