"""How to win at Morabaraba, and what differs on the tournament board."""

from site_src.content.lesson import Lesson
from site_src.content.page import N_

_TOURNAMENT = "morabaraba-tournament"

STRATEGY = (
    Lesson(
        "way-out",
        N_("Leave a slide"),
        "door-open",
        "a7b2b4c3c4d1e3e5f6g1g4/a1a4b6c5d2d3d7e4f4g7/1/1/1",
        (("survive", N_("Place your last cow so that you can still slide.")),),
        N_("Keep two spots to slide to. One dark cow cannot fill both."),
        "f2",
    ),
    Lesson(
        "space",
        N_("Find room"),
        "expand",
        "a4b2b6d1d5d7e3e5/a1a7b4c5d2d6e4g7/3/3/1",
        (("room", N_("Place a cow where it has the most ways to slide.")),),
        N_("The board fills up fast. Cows with room are hard to trap."),
        "f4",
    ),
    Lesson(
        "patience",
        N_("A mill can wait"),
        "hourglass",
        "a1a7b4c4d2d5d6e3e4f6/a4b2b6c3c5d3d7f2g4g7/1/1/1",
        (
            ("trade", N_("Use your last cow to block the dark mill.")),
            ("capture", N_("Now slide to make your own mill.")),
        ),
        N_("If nobody can stop your mill, you have time to block first."),
        "g1",
    ),
    Lesson(
        "running",
        N_("A running mill"),
        "arrow-up-down",
        "b6c5d5e3e5f6/a7c3c4d2d7e4/0/0/1",
        (
            ("trade", N_("Slide out of one mill and into another.")),
            ("capture", N_("Now slide it back to close the mill.")),
        ),
        N_("That is a running mill. It takes one on every turn!"),
        "d5-d6",
    ),
    Lesson(
        "choose",
        N_("Which cow?"),
        "crosshair",
        "a1b4d1d2e4f4g4/a4b6c5d6e3e5f6/0/0/1",
        (("trade", N_("Make a mill, then take a cow to stop their running mill.")),),
        N_("Before you take, look for the mills that the dark cows plan."),
        "g4-g1xc5 g4-g1xe5",
    ),
    Lesson(
        "wait",
        N_("Make them move"),
        "snail",
        "a4b6d1d3d7f6g4/a1a7d6g7/0/0/1",
        (
            ("capture", N_("Wait with a spare cow, so that the dark cow must move.")),
            ("capture", N_("Now slide to make your own mill.")),
        ),
        N_("Nobody may skip a turn, so the cow in your way had to go."),
        "d3-c3 d3-d2 d3-e3",
    ),
    Lesson(
        "shut-in",
        N_("Shut them in"),
        "fence",
        "b2d2d3d7e3f4g1/a1a4d1f2/0/0/1",
        (
            ("win", N_("Leave the dark cows just one slide.")),
            ("win", N_("Slide so that no dark cow can move.")),
        ),
        N_("Close their paths one by one, and you need no mill to win."),
        "b2-b4",
    ),
    Lesson(
        "last-three",
        N_("Your last three"),
        "life-buoy",
        "b6f2g4/a4d7f4g1g7/0/0/1",
        (("survive", N_("Fly to block, and leave no other mill open.")),),
        N_("With three left, one mill beats you. Leave each blocker in its place."),
        "b6-a7 f2-a7",
    ),
)

TOURNAMENT_BOARD = (
    Lesson(
        "slant",
        N_("Slanting mills"),
        "move-up-right",
        "a1b2/d6f4/10/10/1",
        (("capture", N_("Make a mill on a slanting line.")),),
        N_("This board has four more lines, and each can hold a mill."),
        "c3",
        rules=_TOURNAMENT,
    ),
    Lesson(
        "corner",
        N_("Watch the corners"),
        "scan",
        "b4d2/e5g7/10/10/1",
        (("guard", N_("Stop the dark cows from making a mill.")),),
        N_("Here each corner is on three lines. Check all three."),
        "f6",
        rules=_TOURNAMENT,
    ),
    Lesson(
        "shuttle",
        N_("Not straight back"),
        "ban",
        "b6c5d6e5f6/a4c3d1f4g7/0/0/1",
        (
            ("mill", N_("Slide out of one mill and into another.")),
            ("move", N_("That cow may not slide straight back, so play another move.")),
        ),
        N_("On this board, a running mill must wait a turn."),
        "d6-d5",
        rules=_TOURNAMENT,
    ),
)
