"""The courses of Morabaraba and Nine Men's Morris, which share their first two parts."""

from py_engine.mill.rules import MillRules
from site_src.content import morabaraba_strategy, morris_strategy
from site_src.content.lesson import Course, Lesson
from site_src.content.page import N_


def mill_course(rules: MillRules) -> Course:
    def either(cow: str, piece: str) -> str:
        return cow if rules.game == "morabaraba" else piece

    def placing(light: str, dark: str, lost: int = 0) -> str:
        in_hand = rules.pieces - len(light) // 2 - lost, rules.pieces - len(dark) // 2
        return f"{light}/{dark}/{in_hand[0]}/{in_hand[1]}/1"

    place = Lesson(
        "place",
        N_("Place"),
        "arrow-down-to-dot",
        placing("", ""),
        (("move", either(N_("Tap a spot to place a cow."), N_("Tap a spot to place a piece."))),),
        either(
            N_("The light cows are yours. You take turns to place one."),
            N_("The light pieces are yours. You take turns to place one."),
        ),
        " ".join(rules.board.points),
        arrow="d6",
    )
    mill = Lesson(
        "mill",
        N_("Make a mill"),
        "ellipsis",
        placing("b6d6", ""),
        (("mill", either(N_("Put three cows in a row."), N_("Put three pieces in a row."))),),
        N_("Three in a row on one line is called a mill."),
        "f6",
        arrow="f6",
    )
    make_and_take = either(
        N_("Make a mill, then take a dark cow."), N_("Make a mill, then take a dark piece.")
    )
    take = Lesson(
        "take",
        either(N_("Take a cow"), N_("Take a piece")),
        "hand-grab",
        placing("b2b4", "d5f4"),
        (("capture", make_and_take),),
        either(N_("Each new mill takes one cow."), N_("Each new mill takes one piece.")),
        "b6",
        arrow="b6xf4",
    )
    stop_them = either(
        N_("Stop the dark cows from making a mill."), N_("Stop the dark pieces from making a mill.")
    )
    block = Lesson(
        "block",
        N_("Block"),
        "shield",
        placing("a7e4", "d2f2"),
        (("guard", stop_them),),
        N_("When you see two dark ones in a row, block the third spot."),
        "b2",
        arrow="b2",
    )
    slide_one = either(
        N_("Tap a cow, and slide it to make a mill."),
        N_("Tap a piece, and slide it to make a mill."),
    )
    slide = Lesson(
        "slide",
        N_("Slide"),
        "move-right",
        "a1b6d6f4/a4c3d2g7/0/0/1",
        (("capture", slide_one),),
        N_("When you have none left to place, you slide along the lines."),
        "f4-f6",
        arrow="f4-f6xd2",
    )
    take_the_loose_one = either(
        N_("Make a mill, then take the cow that is not in a mill."),
        N_("Make a mill, then take the piece that is not in a mill."),
    )
    safe = Lesson(
        "safe",
        N_("Safe in a mill"),
        "lock",
        placing("b4b6d5", "d3g1g4g7", lost=1),
        (("capture", take_the_loose_one),),
        N_("A mill keeps its three safe, while there is another to take."),
        "b2",
    )
    open_it = either(N_("Slide a cow out of your mill."), N_("Slide a piece out of your mill."))
    reopen = Lesson(
        "reopen",
        N_("Open and close"),
        "repeat",
        "a1b6d6f6/c3d7f2g1/0/0/1",
        (("open_mill", open_it), ("capture", N_("Now slide it back to close the mill."))),
        N_("A mill takes one each time you close it."),
        "b6-b4 f6-f4",
    )
    two = Lesson(
        "two",
        N_("Two ways"),
        "split",
        placing("a4d7", "e3f6"),
        (
            ("threaten_two", N_("Find the spot that makes two in a row on two lines.")),
            ("capture", N_("One line is blocked, so make your mill on the other.")),
        ),
        N_("Nobody can block two lines at once."),
        "a7",
    )
    fly_one = either(
        N_("Fly a cow across the board to make a mill."),
        N_("Fly a piece across the board to make a mill."),
    )
    fly = Lesson(
        "fly",
        N_("Fly"),
        "bird",
        "a1c5d1/b6d3e4g7/0/0/1",
        (("capture", fly_one),),
        N_("With only three left, you can fly to any empty spot."),
        "c5-g1",
    )
    shut_in = either(
        N_("Slide so that no dark cow can move."), N_("Slide so that no dark piece can move.")
    )
    trap = Lesson(
        "trap",
        N_("Trap and win"),
        "trophy",
        "a4d2d7g4/a1a7g1g7/0/0/1",
        (("win", shut_in),),
        N_("You win when the other side has no room to move."),
        "d2-d1",
    )
    part_one, part_two = (place, mill, take, block, slide), (safe, reopen, two, fly, trap)
    if rules.game == "morabaraba":
        return Course(
            part_one,
            None,
            N_("Take dark cows until only two are left. Then you win!"),
            part_two,
            morabaraba_strategy.STRATEGY,
            morabaraba_strategy.TOURNAMENT_BOARD,
        )
    return Course(
        part_one,
        "three-mens-morris",
        N_("Start on a small board. The first three in a row wins!"),
        part_two,
        morris_strategy.STRATEGY,
    )
