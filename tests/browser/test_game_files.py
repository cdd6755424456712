from pathlib import Path

from playwright.sync_api import expect

from tests.browser.test_sharing import dialog, paste


def test_a_saved_game_names_no_you_and_an_opened_one_says_what_it_left_out(game):
    game.open("morris", "opponent=relaxed&side=1&moves=d6,d2")
    with game.page.expect_download() as saved:
        game.share_and_open("Share this game", "Save a game file")
    assert '[White "Player 1"]' in Path(saved.value.path()).read_text(encoding="utf-8")

    game.enter("Close").share_and_open("Open a game")
    paste(game, '[Rules "three-mens-morris"] [White "You"]\n1. a1 d4 (1... a1) 2. d1 g7 3. g1')
    expect(dialog(game)).to_contain_text("Player 1 (You) wins!")
    expect(dialog(game)).to_contain_text("We left out a variation from “1... a1” on line 2.")
