"""Only a mistake that the player made becomes one of their puzzles."""

import pytest

from tests.engine.browser_tab import Tab
from tests.engine.test_mistakes import WIN_IN_ONE, waiting

SLIP, REPLY = "g4-g7", "e4-e3xd1"


def played_on(opponent, *moves):
    """As a file, a study or a set-up board is."""
    line = {"rules": "morris", "start": WIN_IN_ONE, "moves": moves}
    return Tab().press("fork", line=line, opponent=opponent, source=None)


@pytest.mark.parametrize(
    "opening",
    [
        lambda: played_on("friend", SLIP, REPLY),
        lambda: played_on("friend", SLIP).play(REPLY).reload(),
        lambda: Tab().open(by="link", position=WIN_IN_ONE, moves=f"{SLIP},{REPLY}"),
    ],
    ids=["a file", "a file that was played on", "a friend's link"],
)
def test_a_mistake_that_came_with_the_game_is_shown_and_not_kept(opening):
    tab = opening()

    assert any(moment["challenge"] for moment in tab.change("look_back")["moments"])
    assert waiting(tab) == []


def test_one_that_was_taken_back_and_made_again_is_the_players_own():
    tab = played_on("friend", SLIP).undo().play(f"{SLIP} {REPLY}")
    tab.change("look_back")

    assert [each["played"] for each in waiting(tab)] == [SLIP]
