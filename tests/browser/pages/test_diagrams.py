"""What is drawn and written is read back off the page, and played through the public Game."""

import re

from playwright.sync_api import expect

from py_engine import Game

PITS = "ABCDEFabcdef"
READ = """svg => [...svg.querySelectorAll(":scope > :is(use, text)[x]")].map(mark => [
    mark.getAttribute("href") ?? mark.getAttribute("class") ?? "numeral",
    Number(mark.getAttribute("x")), Number(mark.getAttribute("y")), mark.textContent,
])"""


class Drawing:
    def __init__(self, holder):
        self.marks = holder.locator("svg.diagram").evaluate(READ)

    def pits(self, kind):
        return [self._pit(x, y) for mark, x, y, _ in self.marks if mark == kind]

    @property
    def rows(self):
        numerals = {self._pit(x, y): int(n) for mark, x, y, n in self.marks if mark == "numeral"}
        assert all(pit in self.pits(f"#s{count}") for pit, count in numerals.items())
        return [numerals[pit] for pit in PITS]

    @property
    def stores(self):
        from_the_right = sorted(self.marks, key=lambda mark: -mark[1])
        return [int(count) for mark, _, _, count in from_the_right if mark == "score"]

    def oware(self, score=None):
        """Where no score is drawn or told, the missing seeds are shared between the stores."""
        missing = 48 - sum(self.rows)
        score = missing // 2 if score is None else score
        fields = [*self.rows, score, missing - score, "S"]
        return Game.start("oware", "-".join(map(str, fields)))

    @staticmethod
    def _pit(x, y):
        return ("fedcba" if y < 150 else "ABCDEF")[x // 100]


def numbers(element):
    return [int(number) for number in re.findall(r"\d+", element.inner_text())]


def happened(game, kind):
    return [event for event in game.events() if event["kind"] == kind]


def test_the_worked_example_is_a_real_capture_and_says_that_it_is_made_up(page, site_url):
    page.goto(site_url + "oware/rules.html")
    example = page.locator("[data-example]")
    expect(example).to_contain_text("made-up example")
    steps = example.locator("li").all()
    before, sown, after = map(Drawing, steps)
    game = before.oware(before.stores[0]).play(*before.pits("#from"))
    captures = happened(game, "captured")
    hauls = [capture["count"] for capture in captures]
    stopper = PITS.index(captures[-1]["point"]) - 1

    assert sown.pits("#take") == [capture["point"] for capture in captures]
    assert "-".join(map(str, [*after.rows, *after.stores, "N"])) == game.position
    assert [numbers(step.locator("p")) for step in steps] == [
        [before.stores[0], len(happened(game, "sowed"))],
        [*hauls, after.rows[stopper]],
        [*hauls, sum(hauls), game.scores[0]],
    ]
