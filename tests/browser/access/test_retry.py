"""A second go at a mistake, in Look back and later in Learn."""

import pytest
from playwright.sync_api import expect

from tests.browser.clipping import clipped_at
from tests.browser.test_clipping import SIZES
from tests.browser.test_few_choices import CONTROLS

# The dark side has a win in one, and walks into a loss.
MISSED = "c3d3e4/a1d1g4/0/0/2"
LOSS = f"opponent=thinking&side=2&position={MISSED}&moves=g4-g7,e4-e3xd1"


def main_buttons(game):
    controls = game.page.evaluate(CONTROLS, "dialog[open]")
    assert len(controls) <= 7
    return [each["words"] for each in controls if each["is_main"]]


def test_a_mistake_that_had_to_be_shown_comes_back_in_learn_until_it_is_solved(game, audit):
    game.open("morris", LOSS, "over").press("Look back").expect_status("Pick a moment")
    final = game.position
    assert main_buttons(game) == ["Turning point"]
    game.press("Turning point").expect_status("Can you find a better move?")
    expect(game.board.locator(":focus")).to_have_count(1)
    game.click("g4-g7")
    game.expect_status("That is the same move.")
    game.click("g4-a7")
    game.expect_status("That move lets the other side win. Good try!")
    game.wait("ready").expect_position(MISSED)
    assert main_buttons(game) == ["Show me"]

    game.press("Show me").expect_status("This move wins the game!")
    game.click("g4-g1xc3")
    game.expect_status("Now watch the move from the game.")
    game.expect_status("That move lets the other side win. Now you know a better move!")
    assert main_buttons(game) == ["Done"]
    audit("a mistake acted out")
    game.press("Done").expect_position(final)
    assert list(game.saves) == ["mistakes:latest"]

    door = game.page.get_by_role("link", name="From your games")
    game.page.goto(f"{game.site_url}morris/learn.html")
    door.click()
    game.reload().expect_position(MISSED)
    expect(game.board).to_have_attribute("data-near", "2")
    audit("a puzzle from one's own game")
    game.click("g4-g1xd3")
    game.expect_status("You found a better move!")
    game.page.get_by_role("link", name="Next").click()
    expect(game.page.get_by_role("link", name="Puzzle of the day")).to_be_visible()
    expect(door).to_be_hidden()
    game.page.goto(f"{game.site_url}morris/learn.html#mistakes")
    expect(game.notices).to_contain_text("No puzzles from your games are waiting.")


@pytest.mark.parametrize(
    ("page_name", "link"),
    [("es/morris", LOSS), ("fr/oware", "opponent=master&side=1&moves=B,f,B,c,A,a,C,b,stop")],
)
def test_the_question_and_its_answer_are_not_cut_off(game, page_name, link):
    game.open(page_name, link, "over").act("look-back")
    game.root.locator("[data-phase=looking] [data-moment=turned]").click()
    assert clipped_at(game.wait("ready").page, SIZES) == []
    assert clipped_at(game.act("better").page, SIZES) == []
