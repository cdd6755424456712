"""The study board without sight or a mouse."""

from playwright.sync_api import expect

from tests.browser.play import position_after
from tests.browser.test_study import BLUNDER, comment, lit


def test_a_game_is_studied_by_ear(player):
    lit(player.open("morris", f"view=study&moves={BLUNDER}", state=None)).wait_for()
    player.wait().keys("Home").expect_status("The start.")
    player.enter_board().keys("PageDown").wait().expect_status("Move 1 of 7.")
    assert "Player 1 placed a piece on d6. Move 1 of 7." in player.heard()

    player.play("g7")
    assert "Player 2 placed a piece on g7. Move 2, in a variation." in player.heard()
    player.tab_to(lit(player)).keys("ArrowUp").expect_position(position_after("morris", "d6 a1"))
    expect(lit(player)).to_be_focused()

    graph = player.use("Score").root.get_by_role("slider")
    graph.wait_for()
    player.tab_to(graph).keys("End").expect_status("Move 7 of 7.")
    player.keys("ArrowDown").expect_status("Better was")
    assert "Better was" in graph.get_attribute("aria-valuetext")


def test_the_board_and_its_dialogs_pass_the_audit(game, audit):
    lit(game.open("morris", f"view=study&moves={BLUNDER}", state=None)).wait_for()
    comment(game.wait().press("2 a1").wait().play("g7"), "A corner.").expect_status("A corner.")
    game.enter("Score").root.get_by_role("slider").wait_for()
    audit("Study")
    game.enter("Score", "More").button("Comment").wait_for()
    audit("its menu")
    game.enter("Comment")
    audit("a comment")
