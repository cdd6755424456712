"""The other boards and rules, chosen and played in the page."""

import threading

from playwright.sync_api import expect

from tests.browser.play import GamePage, position_after
from tests.browser.test_layout import assert_fits
from tools.host import held_until

SHUTTLED = "rules=morabaraba-tournament&position=a7b6d7f6g7/a1b4c3d1e4f2/0/0/1&moves=d7-d6xa1,e4-e5"
LAST_TWELVE = "0-0-0-0-0-2-3-1-0-3-2-1-8-28-S"


def drawn_lines(game):
    return game.board.locator("[data-links]").get_attribute("d").count("M")


def test_a_board_is_chosen_by_picture_and_brings_its_points_lines_and_pages(game):
    game.open("morabaraba", state=None).new_game("The ladder", "Sesotho board")
    expect(game.page.get_by_role("heading", level=1)).to_contain_text("Sesotho board")
    game.press("Play").wait()
    assert (len(game.marked("mark")), drawn_lines(game)) == (25, 22)
    game.point("c4").focus()
    game.page.keyboard.press("ArrowRight")
    game.page.keyboard.press("Enter")
    assert game.wait().saved_game().moves[0] == "d4"
    expect(game.page.get_by_role("link", name="How to play")).to_have_attribute(
        "href", "rules-sesotho.html"
    )
    assert_fits(game.page)

    game.open("morabaraba", SHUTTLED, state=None).expect_position("a7b6d6f6g7/b4c3d1e5f2/0/0/1")
    game.wait().click("d6 d7")
    game.expect_status("That cow just went from mill to mill.")
    assert (game.board.locator("[data-point]").count(), drawn_lines(game)) == (24, 20)
    expect(game.board.locator("[data-point][tabindex='0']")).to_have_count(1)


def test_every_board_takes_its_first_move_before_the_engine_and_even_the_extras(page, host):
    host.faults["*/runtime/*"] = held_until(engine := threading.Event())
    host.faults["*/extras-*"] = held_until(extras := threading.Event())
    game = GamePage(page, host.url)
    page.goto(f"{host.url}oware/index.html#opponent=friend&rules=nam-nam", wait_until="commit")
    expect(game.point("A")).to_have_attribute("data-mark", "sow")
    game.click("A")
    extras.set()
    game.expect_position(position_after("nam-nam", "A"))

    game.open("morabaraba", "opponent=friend&rules=morabaraba-sesotho", "loading").click("d4")
    game.expect_position("d4//11/12/2")
    engine.set()
    assert game.wait("ready").saved_game().moves == ("d4",)


def test_a_relay_is_followed_or_skipped_and_its_slow_ending_can_be_counted(game):
    game.open("oware", "opponent=friend&rules=nam-nam&view=whiteboard").point("A").hover()
    game.expect_status("Then the sowing goes on.")
    game.click("A")
    for pit in "BCDE":
        game.press("Next seed")
        expect(game.point(pit).locator(".numeral")).to_have_text("5")
    game.expect_status("Tap Next seed to pick up that pit.")
    game.press("Next seed").expect_status("5 seeds are in the hand.")
    assert game.marked("held") == ["E"]
    assert_fits(game.page)
    game.press("Skip").wait("ready")
    expect(game.button("Skip")).to_be_hidden()
    expect(game.button("Stop and count")).to_be_hidden()
    assert game.position == position_after("nam-nam", "A")

    game.open("oware", f"opponent=friend&rules=nam-nam&position={LAST_TWELVE}", state=None)
    game.expect_status("Sow, or stop and count.")
    assert_fits(game.page)
    game.press("Stop and count", "Yes, ").wait("over").expect_status("It is 38 seeds to 10.")
    game.press("More", "Undo").wait("ready").play("F")
    game.expect_status("The last four seeds go with the four before them. It is 32 seeds to 16.")
