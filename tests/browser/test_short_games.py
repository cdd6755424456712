"""Three Men's Morris and Oware to 10, in the page."""

import re
import threading

from playwright.sync_api import expect

from tests.browser.play import GamePage
from tests.browser.test_layout import assert_fits
from tools.host import held_until

THREE = "opponent=friend&rules=three-mens-morris"


def test_three_mens_morris_is_laid_before_the_engine_and_played_with_nothing_to_take(page, host):
    host.faults["*/runtime/*"] = held_until(engine := threading.Event())
    game = GamePage(page, host.url).open("morris", THREE, "loading")
    expect(game.board.locator("[data-point]")).to_have_count(9)
    expect(page.get_by_role("heading", level=1)).to_have_accessible_name("Three Men’s Morris")
    expect(page.locator("[data-tray]:visible b")).to_have_text(["3", "3"])
    assert game.point("d4").bounding_box()["width"] > game.board.bounding_box()["width"] / 5
    game.click("a1")
    game.expect_position("a1//2/3/2")
    engine.set()

    game.wait("ready").play("d4 d1 g1 g4")
    game.point("d4").focus()
    page.keyboard.press("s")  # elsewhere its answer begins with what each side has taken
    expect(page.locator("[data-key-answer]")).to_have_text(re.compile("^Player 1 placed a piece"))
    for key in ("ArrowUp", "ArrowLeft", "Enter"):
        page.keyboard.press(key)
    game.wait("over").expect_status("Player 2 wins! That is three in a row!")
    expect(page.get_by_role("row", name="Mills blocked").get_by_role("cell")).to_have_text(
        ["0", "1"]
    )
    assert_fits(page)


def test_a_board_for_three_mens_morris_is_set_up_from_its_own_opening(game):
    game.open("morris", f"{THREE}&moves=a1,a4,d4,d1,g7", "over")
    game.share_and_open("Set up a board").expect_status("Ready to play.")
    game.click("a1 d1 g1")
    game.expect_status("Player 1 has three in a row already.")
    game.click("g1 g4")
    game.expect_status("Ready to play.")
    game.expect_position("a1d1g4//0/3/1")


def test_ten_seeds_end_the_short_game_of_oware(game):
    game.open("oware", "opponent=friend&rules=oware-to-10&position=4-4-4-4-4-1-1-4-4-1-0-0-8-9-S")
    expect(game.page.get_by_role("heading", level=1)).to_contain_text("First to 10")

    game.play("F").expect_status("It is 10 seeds to 9. That is enough to win the short game.")


def test_the_links_to_a_short_game_s_pages_leave_with_its_rules(game):
    its_pages = game.page.locator('a[href$="-to-10.html"]')
    game.open("oware", "opponent=friend&rules=oware-to-10").press("New game")
    expect(its_pages).not_to_have_count(0)

    game.press("Rules and who starts").choose("Nam-nam").press("Done", "A friend")
    expect(its_pages).to_have_count(0)
