"""How to win at Nine Men's Morris."""

from site_src.content.lesson import Lesson
from site_src.content.page import N_

STRATEGY = (
    Lesson(
        "crossing",
        N_("Crossings"),
        "plus",
        "d2/a7/8/8/1",
        (("room", N_("Place a piece where four paths meet.")),),
        N_("A crossing has four ways to slide. A corner has only two."),
        "b4 d6 f4",
    ),
    Lesson(
        "room",
        N_("Find room"),
        "expand",
        "a4a7/e3f2/7/7/1",
        (("room", N_("Let the mill wait, and take the spot with the most room.")),),
        N_("Early in a game, room to move can be worth more than a mill."),
        "d6",
    ),
    Lesson(
        "last",
        N_("The last piece"),
        "flag",
        "b6c4d1e4f2g7/a7d6e3e5f6g4/1/1/1",
        (
            ("capture", N_("Place your last piece so that a slide will make a mill.")),
            ("capture", N_("Now slide to make your own mill.")),
        ),
        N_("Sliding comes next, so plan for it with your last piece."),
        "b2",
    ),
    Lesson(
        "blocker",
        N_("Which piece?"),
        "crosshair",
        "a1b6d1d6f4g4/a4b2d2d5f2g1g7/0/0/1",
        (
            ("trade", N_("Make a mill, then take the piece that blocks your next.")),
            ("capture", N_("Now slide to make your own mill.")),
        ),
        N_("Take the piece that is in your way, and one mill leads to another."),
        "f4-f6xg1",
    ),
    Lesson(
        "quiet",
        N_("A quiet move"),
        "snail",
        "a4b4d5f2g1/d1d2e4g4g7/0/0/1",
        (
            ("capture", N_("Slide closer to a mill that nobody can block.")),
            ("capture", N_("Now slide to make your own mill.")),
        ),
        N_("A move that takes nothing can be the best one."),
        "d5-c5",
    ),
    Lesson(
        "running",
        N_("A running mill"),
        "arrow-left-right",
        "a1a4a7b2b6f4/c3c4d1d3d7f6/0/0/1",
        (
            ("trade", N_("Slide out of one mill and into another.")),
            ("capture", N_("Now slide it back to close the mill.")),
        ),
        N_("That is a running mill. It takes one on every turn!"),
        "a4-b4",
    ),
    Lesson(
        "shut-in",
        N_("Shut them in"),
        "fence",
        "a1c4d3d5f6g1/c3c5e4e5/0/0/1",
        (
            ("win", N_("Leave the dark pieces just one way to go.")),
            ("win", N_("Slide so that no dark piece can move.")),
        ),
        N_("Close their paths one by one, and you need no mill to win."),
        "f6-f4",
    ),
    Lesson(
        "last-three",
        N_("Your last three"),
        "life-buoy",
        "e4f4g1/d1d2e3g4g7/0/0/1",
        (("survive", N_("Fly to block, and leave no other mill open.")),),
        N_("With three left, one mill beats you. Leave each blocker in its place."),
        "e4-d3 f4-d3",
    ),
)
