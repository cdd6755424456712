"""The endgame tables come last, and nothing waits for them."""

import threading

import pytest
from playwright.sync_api import expect

from tests.browser.play import GamePage
from tools.host import held_until

pytestmark = pytest.mark.cold

TABLES = "*/runtime/tables-*"
WIN_IN_ONE = "a1a4d7f4/c3e4g1/0/0/1"
AWAIT_TABLES = """() => {
  self.added = new Promise((done) =>
    addEventListener("message", ({ data }) => data.type === "add-tables" && done()));
}"""


def test_the_score_is_searched_until_the_tables_come_and_then_read_from_them(page, host):
    host.faults[TABLES] = held_until(resume := threading.Event())
    game = GamePage(page, host.url).open("morris", f"view=study&position={WIN_IN_ONE}")
    lead = page.locator("[data-outlook=lead]")
    game.press("Score")
    expect(lead).to_have_text("Player 1: a sure win")

    page.workers[0].evaluate(AWAIT_TABLES)
    resume.set()
    page.workers[0].evaluate("self.added")
    game.press("Score", "Score")

    expect(lead).to_have_text("Player 1: a win in 1 move with best play")
