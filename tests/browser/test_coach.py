"""Hint reasons, Look back and Careful!, as a child meets them."""

import json
import re

from playwright.sync_api import expect

from tests.browser.play import position_after
from tests.engine.browser_tab import saved_match
from tests.engine.referee import seeded_game

ONE_THREAT = "a1e5/b4c4/7/7/1"
WIN_IN_ONE = "a1d1g4/c3d3e4/0/0/1"

# In the page, so that the tap cannot come too late however fast the machine is.
CANCEL_ONCE_UNDER_WAY = """(bar) => new MutationObserver((_, observer) => {
    if (!bar.value) return;
    observer.disconnect();
    document.querySelector("[data-action=leave]").click();
    bar.dataset.cancelled = "";
}).observe(bar, { attributeFilter: ["value"] })"""


def matches(game):
    return [json.loads(text) for key, text in game.saves.items() if key.startswith("match")]


def turn_careful_on(game):
    game.other_things("Say “Careful!”").close_dialogs()


def test_a_hint_says_why_and_outlines_the_line(game):
    game.open("morris", f"opponent=friend&position={ONE_THREAT}").press("Hint")

    game.expect_status("Hint: This move blocks a mill.")
    assert game.marked("hint") == ["a4"]
    expect(game.root.locator(".pointers .shape").first).to_be_visible()


def test_look_back_shows_a_missed_win_and_lets_the_child_try_again(game):
    link = f"opponent=thinking&side=1&position={WIN_IN_ONE}&moves=g4-g7,e4-e3xd1"
    game.open("morris", link, "over").button("Look back").press("Enter")
    game.expect_status("Pick a moment")
    final = game.position

    game.root.locator("[data-moment]:focus").press("Enter")
    game.expect_status("Move 1:")
    game.expect_position(WIN_IN_ONE)
    game.page.keyboard.press("Escape")
    game.wait("over").expect_position(final)
    expect(game.button("Look back")).to_be_focused()

    game.press("Look back", "Turning point").wait("ready").click("g4-g1xe4")
    game.expect_status("You found a better move!")
    game.press("Try again").wait("ready").expect_position(WIN_IN_ONE)
    expect(game.root.locator("[data-practice]")).to_be_visible()
    game.press("Moments").expect_position(final)
    game.press("Study").expect_status("Move 2 of 2.")
    game.press("More", "Look back").expect_status("Pick a moment")
    game.press("Done").wait("ready").expect_position(WIN_IN_ONE)
    game.play("g4-g1xd3").expect_status("You win!")
    assert sorted(match["moves"] for match in matches(game)) == ["g4-g1xd3"]
    assert json.loads(game.saves["mistakes:latest"])["waiting"] == []


def test_look_back_shows_progress_can_be_cancelled_and_praises_both_friends(game):
    moves = ",".join(seeded_game("oware", 0, most_turns=14).moves)
    game.open("oware", f"opponent=friend&moves={moves},stop", "over")
    game.root.locator(".look-back progress").evaluate(CANCEL_ONCE_UNDER_WAY)
    game.press("Look back").root.locator("progress[data-cancelled]").wait_for(state="attached")
    game.wait("over").expect_status("You stopped")

    game.press("Look back").expect_status(re.compile("Player 1 .*! Player 2 .*!"))


def test_careful_holds_a_risky_move_until_the_child_insists(game):
    game.open("morris", f"opponent=friend&position={ONE_THREAT}").play("g7").press("Undo").wait()
    turn_careful_on(game)
    game.reload().click("g7")
    game.expect_status("Careful! That move lets the other side make a mill.")
    expect(game.button("Choose again")).to_be_focused()
    assert game.saved_game().moves == ()

    game.page.keyboard.press("Enter")
    game.expect_status("your turn")
    game.expect_position(ONE_THREAT)
    expect(game.root.locator("[data-point]:focus")).to_be_visible()
    game.click("g1")
    game.press("Play it anyway").expect_status("Player 2, your turn.")
    assert game.position == game.saved_game().position == position_after("morris", "g1", ONE_THREAT)


def test_careful_is_silent_on_the_ladder(game):
    rung = {"rules": "morabaraba", "start": "a1/b4c4/10/10/2", "moves": "g1"}
    game.store(saved_match("rung", origin="ladder", opponent="ladder-1", **rung))
    turn_careful_on(game.open("morabaraba"))

    assert game.play("g7").saved_game().moves[:2] == ("g1", "g7")
