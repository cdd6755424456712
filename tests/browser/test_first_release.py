"""What the first release left in a browser beside its saves: players, notes and a tab's history."""

from playwright.sync_api import expect

from tests.browser.classroom import answer, picker, seat
from tests.browser.play import position_after
from tests.engine.test_first_release import LINK_GAME, STORED

PRESS_OWN_BUTTON = """main => {
  main.insertAdjacentHTML("beforeend", '<button data-action="look-back">');
  main.lastChild.click();
}"""


def test_its_players_notes_and_open_tab_carry_on(game):
    page = game.page
    seat(page, game.site_url, STORED)
    page.goto(game.site_url + "oware/learn.html")
    expect(picker(page).locator(".player-tile")).to_have_text(["Cat", "Dog", "Zoë", "Guest"])
    answer(page, "Cat")
    expect(page.get_by_role("link", name="Continue")).to_have_attribute("href", "#step=take")

    game.open("morris", "opponent=friend&by=link&moves=d6,d2")
    page.evaluate("match => history.replaceState({ match }, '')", LINK_GAME)
    game.reload().expect_position(position_after("morris", "d6 d2 f4"))
    expect(game.button("Send your move")).to_be_visible()

    # As its docs said, any such button opens Look back, even in mid-game.
    game.more().close_dialogs()
    page.locator("main").evaluate(PRESS_OWN_BUTTON)
    expect(page.locator("[data-look-back]")).to_be_visible()
