"""How to win at Oware, and what differs in Nam-nam."""

from site_src.content.lesson import Lesson
from site_src.content.page import N_

_NAM_NAM = "nam-nam"

STRATEGY = (
    Lesson(
        "watch",
        N_("Count their seeds"),
        "eye",
        "2-0-0-2-2-5-5-0-7-4-4-3-7-7-S",
        (("guard", N_("Count where the star’s seeds land, and empty that pit.")),),
        N_("Count their moves too. One seed in an empty pit takes nothing."),
        "D",
        target="c",
    ),
    Lesson(
        "raise",
        N_("Make it three"),
        "shield-plus",
        "4-1-2-1-0-2-3-4-4-0-4-5-9-9-S",
        (("guard", N_("Add a seed to the pit with the star.")),),
        N_("A pit of 3 is safe from one more seed, because that makes 4."),
        "B",
        target="C",
    ),
    Lesson(
        "overload",
        N_("Spoil their count"),
        "weight",
        "2-4-0-2-1-3-1-2-4-0-0-3-13-13-S",
        (("guard", N_("Drop a seed on the star, so that its seeds go too far.")),),
        N_("One more seed in their pit moves the place where it lands."),
        "F",
        target="c",
    ),
    Lesson(
        "back",
        N_("Take more back"),
        "scale",
        "1-4-2-1-0-5-1-1-4-4-0-3-11-11-S",
        (
            ("trade", N_("You will lose some seeds, so get ready to take more.")),
            ("capture", N_("Now take your seeds.")),
        ),
        N_("When you cannot keep them all safe, plan a bigger take of your own."),
        "A",
    ),
    Lesson(
        "double",
        N_("Two ways"),
        "split",
        "4-3-5-0-4-0-0-4-5-2-2-3-8-8-S",
        (
            ("capture", N_("Find a move that aims at two pits at once.")),
            ("capture", N_("Now take your seeds.")),
        ),
        N_("It is hard to save two pits with one move."),
        "C",
    ),
    Lesson(
        "aim",
        N_("The second lap"),
        "target",
        "0-4-0-3-3-15-3-0-1-0-1-2-8-8-S",
        (("run", N_("Count a lap of 11, then count on to the star.")),),
        N_("The first lap puts a seed in each empty pit. The second takes them."),
        "F",
        target="d",
    ),
    Lesson(
        "kroo",
        N_("Build a kroo"),
        "mountain",
        "4-1-0-0-1-11-0-1-0-0-2-0-14-14-S",
        (
            ("capture", N_("Add one seed to your big pit.")),
            ("capture", N_("Now take your seeds.")),
        ),
        N_("A pit of 12 or more is a kroo. It can take even from an empty pit."),
        "E",
    ),
    Lesson(
        "home",
        N_("Small moves"),
        "snail",
        "0-1-0-1-1-0-0-0-0-0-1-0-21-23-S",
        (
            ("trade", N_("Sow so that none of your pits can reach the top row.")),
            ("trade", N_("Keep your seeds at home once more.")),
        ),
        N_("If you cannot feed an empty row, the game ends and you keep your seeds."),
        "B",
    ),
)

NAM_NAM = (
    Lesson(
        "relay",
        N_("Keep sowing"),
        "repeat",
        "2-1-0-1-1-0-0-1-0-1-2-3-16-20-S",
        (("relay", N_("Land your last seed in a pit that has seeds.")),),
        N_("In Nam-nam you pick that pit up and sow on. An empty pit stops you."),
        "D",
        rules=_NAM_NAM,
    ),
    Lesson(
        "four",
        N_("Make four"),
        "dice-4",
        "0-1-2-2-2-2-3-0-0-3-0-1-16-16-S",
        (("four", N_("Land on the star to make 4 and take them.")),),
        N_("If your last seed makes 4, in any row, you take them."),
        "E",
        target="a",
        rules=_NAM_NAM,
    ),
    Lesson(
        "passing",
        N_("On the way"),
        "gift",
        "3-3-2-0-0-3-3-0-3-3-3-1-12-12-S",
        (("four", N_("Make a 4 in your own row as you go by.")),),
        N_("A 4 made on the way goes to the player whose row it is in."),
        "A",
        rules=_NAM_NAM,
    ),
)
