"""What no first move needs comes later, and a game outlives its failing to come."""

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import (
    BREAK_PYTHON,
    SAVE_DATA,
    expect_failure,
    expect_state,
    open_file,
    pick_file,
    repeated,
    sow,
    try_again,
    visit_until_offline_ready,
)
from tests.browser.play import GamePage
from tools.host import block_page

pytestmark = pytest.mark.cold

LATE_ARCHIVE = "*/runtime/late-*"


def test_the_reader_is_fetched_once_when_first_needed_and_outlives_a_restart(page, host):
    page.add_init_script(SAVE_DATA)  # Or it would also come unasked, after the first moves.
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
    assert not repeated(host.requests(LATE_ARCHIVE))


def test_without_the_late_archive_the_page_says_so_and_the_game_goes_on(page, host):
    host.faults[LATE_ARCHIVE] = block_page
    game = GamePage(page, host.url).open("oware", "opponent=friend")

    opener = open_file(game)
    expect(opener).to_contain_text("We could not load that part.")
    page.keyboard.press("Escape")
    position = sow(page, "A")
    page.get_by_role("button", name="Hint").click()
    expect(page.locator("[data-notices]")).to_contain_text("We could not load that part.")
    expect_state(page, "ready")
    expect(page.locator("[data-board]")).to_have_attribute("data-position", position)

    # Master cannot move without it, so that game waits for Try again.
    late_in_a_game = "1-1-0-0-0-1-0-1-1-0-0-0-21-22-S"
    page.goto(f"{host.url}oware/index.html#opponent=master&position={late_in_a_game}")
    expect(page.locator("[data-board]")).to_have_attribute("data-position", late_in_a_game)
    expect_state(page, "ready")
    page.locator('[data-point="F"]').click()
    expect_failure(page, "blocked")
    host.faults.clear()
    try_again(page)
    expect(open_file(game)).to_contain_text("Zoë against Kofi")


def test_the_offline_copy_opens_a_game_file(new_context, host):
    context = new_context(service_workers="allow")
    page = visit_until_offline_ready(context, host.url)
    host.faults["*"] = block_page

    game = GamePage(page, host.url).open("oware", "opponent=friend")

    expect(open_file(game)).to_contain_text("Zoë against Kofi")
