"""Oware's course."""

from site_src.content.lesson import Course, Lesson
from site_src.content.oware_strategy import NAM_NAM, STRATEGY
from site_src.content.page import N_

_OPENING = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S"

OWARE_COURSE = Course(
    part_one=(
        Lesson(
            "sow",
            N_("Sow"),
            "sprout",
            _OPENING,
            (("move", N_("Tap a pit in your row to sow its seeds.")),),
            N_("You drop one seed in each pit along the way."),
            "A B C D E F",
            arrow="B",
        ),
        Lesson(
            "round",
            N_("Go round"),
            "corner-right-up",
            _OPENING,
            (("cross", N_("Sow round the corner, into the top row.")),),
            N_("This is not Mancala from a shop. No seed drops in your store. No extra turns!"),
            "C D E F",
            arrow="E",
        ),
        Lesson(
            "count",
            N_("Count on"),
            "footprints",
            "2-3-1-3-5-3-4-4-2-4-3-4-5-5-S",
            (("land", N_("Make your last seed land on the star.")),),
            N_("Count one pit for each seed, and you know where you will land."),
            "D",
            target="a",
        ),
        Lesson(
            "take",
            N_("Take seeds"),
            "hand-grab",
            "3-0-2-1-3-1-4-1-5-4-3-5-8-8-S",
            (("capture", N_("Land on the star to make 2 and take them.")),),
            N_("If your last seed makes 2 or 3 in the top row, you take them."),
            "E",
            target="b",
        ),
        Lesson(
            "run",
            N_("Take more"),
            "chevrons-left",
            "2-0-4-1-0-3-1-2-1-5-4-3-11-11-S",
            (("run", N_("Land on the star to take three pits at once.")),),
            N_("You also take the 2s and 3s just before your last pit."),
            "F",
            target="c",
        ),
    ),
    short_game="oware-to-10",
    how_to_win=N_("Start with a short game. Take 10 seeds, and you win!"),
    part_two=(
        Lesson(
            "guard",
            N_("Keep safe"),
            "shield",
            "4-1-5-0-0-4-1-3-1-0-0-2-14-13-S",
            (("guard", N_("Keep the computer from taking your seeds.")),),
            N_("A pit with 1 or 2 seeds can be taken, so keep an eye on yours."),
            "B",
        ),
        Lesson(
            "lap",
            N_("A full lap"),
            "refresh-ccw",
            "2-12-0-3-1-0-3-4-3-0-4-3-7-6-S",
            (("lap", N_("Sow all the way round the board.")),),
            N_("A lap is 11 seeds. The next seed skips the pit that you started from."),
            "B",
        ),
        Lesson(
            "feed",
            N_("Feed"),
            "hand-heart",
            "2-1-2-0-3-0-0-0-0-0-0-0-20-20-S",
            (("cross", N_("Give the empty top row some seeds.")),),
            N_("When the other row is empty, you must feed it if you can."),
            "E",
        ),
        Lesson(
            "slam",
            N_("Grand slam"),
            "ban",
            "3-0-1-0-2-2-1-2-0-0-0-0-19-18-S",
            (("slam", N_("Try to take every seed in the top row.")),),
            N_("That is a grand slam. You may not take a whole row, so the seeds stay."),
            "F",
        ),
        Lesson(
            "win",
            N_("Win"),
            "trophy",
            "1-0-4-0-3-4-1-3-0-2-0-0-22-8-S",
            (("win", N_("You have 22 seeds, so take 3 more to win.")),),
            N_("25 is more than half of the 48 seeds. You win!"),
            "F",
        ),
    ),
    strategy=STRATEGY,
    other_rules=NAM_NAM,
)
