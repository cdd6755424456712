"""A link that carries a match out of a frame cannot be edited into counting for more."""

from tests.engine.browser_tab import WINNING_MOVES, Tab, nearly_won


def test_practice_that_is_relabelled_as_a_ladder_game_earns_nothing():
    frame = Tab("morabaraba", nearly_won("late", "ladder-9", origin="practice")).open(match="late")
    link = frame.view["carry"]
    assert Tab("morabaraba").open(**link).codes == []

    own = Tab("morabaraba").open(**link | {"carry": link["carry"].replace("practice", "ladder")})

    assert own.codes == ["changed_link"]
    assert own.play(WINNING_MOVES["morabaraba"]).view["ending"]["won"]
    assert (own.stars, own.tallies) == ([], {})
