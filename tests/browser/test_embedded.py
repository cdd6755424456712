"""A game inside another site's page."""

import pytest
from playwright.sync_api import expect

from tests.browser.classroom import let_frames_store
from tests.browser.play import SAVES, GamePage, position_after
from tests.engine.browser_tab import nearly_won


def test_a_framed_game_fits_and_leaves_the_hosts_focus_and_scroll_alone(embed):
    game = embed("morris/index.html#opponent=thinking&side=2").wait()
    game.expect_status("The computer placed a piece.")

    expect(game.page.locator("input")).to_be_focused()
    assert game.page.evaluate("() => scrollY") == 0
    assert game.root.locator("html").evaluate("html => [html.scrollWidth, html.scrollHeight]") == [
        800,
        600,
    ]


@pytest.mark.parametrize("address", ["morabaraba/#opponent=ladder", "oware/#opponent=thinking"])
def test_a_small_frame_holds_the_whole_game(embed, address):
    game = embed(address).wait()
    game.page.locator("iframe").scroll_into_view_if_needed()  # or the browser puts off its resizing
    for size in ([360, 600], [620, 600], [640, 480], [560, 400], [500, 400]):
        resize = "(frame, [width, height]) => Object.assign(frame, { width, height }).offsetWidth"
        game.page.locator("iframe").evaluate(resize, size)
        game.page.frames[1].wait_for_function(
            "width => innerWidth === width", arg=size[0], polling=20
        )
        filled = game.root.locator("html").evaluate("html => [html.scrollWidth, html.scrollHeight]")
        assert filled == size


def test_a_framed_game_outlasts_a_reload_and_wins_its_star_in_its_own_tab(embed, tmp_path):
    let_frames_store(tmp_path)
    game = embed("morabaraba/index.html#moves=d6,d2&hints=off", folder=tmp_path).wait().play("f4")
    game.reload().expect_position(position_after("morabaraba", "d6 d2 f4"))

    late = {SAVES + key: text for key, text in nearly_won("late", "ladder-1").items()}
    game.board.evaluate("(_, stored) => { Object.assign(localStorage, stored) }", late)
    game.other_things("Your games", "Thabo").expect_position("a1d1g4g7/b4c3e5/0/0/1")
    game.board.evaluate("() => localStorage.clear()")  # This browser's tabs would share it.
    with game.page.context.expect_page() as opened:
        game.root.get_by_role("link", name="Open in its own tab").click()
    own = GamePage(opened.value).wait()

    own.play("g4-g1xc3").expect_status("You won a star.")
    assert own.page.url.endswith("#hints=off")


def test_a_framed_game_asks_with_its_own_dialog_and_prints_through_a_new_tab(embed):
    game = embed("morabaraba/index.html#opponent=relaxed").wait().play("d6")
    expect(game.root.locator("[data-practice]")).to_be_hidden()
    game.press("New game", "Close").other_things("Read and print")
    with game.page.context.expect_page() as opened:
        game.root.get_by_role("link", name="Print a board").click()
    paper = opened.value
    paper.wait_for_load_state()
    paper.evaluate("() => addEventListener('beforeprint', () => { document.title = 'printing' })")
    paper.get_by_role("link", name="Print", exact=True).click()

    expect(paper).to_have_title("printing")
