"""The game file reader comes only when it is needed, and a game never depends on it."""

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import BREAK_PYTHON, open_file, pick_file, sow, visit_until_offline_ready
from tests.browser.play import GamePage
from tools.host import block_page

pytestmark = pytest.mark.cold

LATE_ARCHIVE = "*/runtime/late-*"


def test_the_reader_is_fetched_once_when_first_needed_and_outlives_a_restart(page, host):
    game = GamePage(page, host.url).open("oware", "opponent=friend")
    sow(page, "A")
    assert host.requests(LATE_ARCHIVE) == []

    opener = open_file(game)
    expect(opener).to_contain_text("Zoë against Kofi")
    game.enter("Back")
    with page.expect_worker():
        page.workers[0].evaluate(BREAK_PYTHON)
        pick_file(page, "José")

    expect(opener).to_contain_text("José against Kofi")
    assert len(host.requests(LATE_ARCHIVE)) == 1


def test_without_the_reader_the_page_says_so_and_the_game_goes_on(page, host):
    host.faults[LATE_ARCHIVE] = block_page
    game = GamePage(page, host.url).open("oware", "opponent=friend")

    opener = open_file(game)
    expect(opener).to_contain_text("We could not load the part that opens game files.")
    page.keyboard.press("Escape")
    sow(page, "A")

    host.faults.clear()
    expect(open_file(game)).to_contain_text("Zoë against Kofi")


def test_the_offline_copy_opens_a_game_file(new_context, host):
    context = new_context(service_workers="allow")
    page = visit_until_offline_ready(context, host.url)
    host.faults["*"] = block_page

    game = GamePage(page, host.url).open("oware", "opponent=friend")

    expect(open_file(game)).to_contain_text("Zoë against Kofi")
