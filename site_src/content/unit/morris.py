"""The unit's lessons on Nine Men's Morris, which begin on the small board."""

from py_engine import Game
from site_src.content.page import N_
from site_src.content.scenes import MillScene
from site_src.content.unit.plan import Activity, Board, ExitQuestion, Plan
from site_src.content.worksheets import blocks_a_mill, makes_a_mill, solved, threatens_two

_SMALL = "three-mens-morris"


def _mirrored(points: str) -> str:
    """The same points, with left and right changed over."""
    return points.translate(str.maketrans("abcdefg", "gfedcba"))


(_MILL,) = solved(makes_a_mill, MillScene.placing(_SMALL, "a1 d4", "a4 d1"))
_BLOCK, _LAST_BLOCK = solved(
    blocks_a_mill,
    MillScene.placing(_SMALL, "a4 d1", "a7 d7"),
    MillScene.placing(_SMALL, "a4 d7", "g1 g7"),
)
_LIGHT, _DARK = "a7 b4 g1", "a4 d3 f6"
_FORK, _MIRRORED_FORK = solved(
    threatens_two,
    MillScene.placing("morris", _LIGHT, _DARK),
    MillScene.placing("morris", _mirrored(_LIGHT), _mirrored(_DARK)),
)

MILLS = Plan(
    "mills",
    N_("Making mills in Morris"),
    _SMALL,
    aim=N_("Make a mill, and look at the other side’s pieces in time to block theirs."),
    say=N_(
        "This is Three Men’s Morris. You each have three pieces. Take turns to put one on an empty "
        "spot. Then take turns to slide one along a line to the next empty spot. Three of yours "
        "on one line make a mill. On this small board, the first mill wins."
    ),
    boards=(
        Board(_MILL, N_("Light places a piece on %(point)s, and makes a mill.")),
        Board(_BLOCK, N_("Dark has two on a line. Where must Light go? (%(point)s)")),
    ),
    activities=(
        Activity(
            "1.OA.A.2",
            N_(
                "Count the lines across, down and slanting. How many in all? "
                "(3 + 3 + 2 = %(lines)s)"
            ),
        ),
        Activity(
            "2.OA.C.4",
            N_("The spots stand in equal rows. Write them as a sum. (3 + 3 + 3 = %(spots)s)"),
        ),
        Activity(
            "4.G.A.1",
            N_("Find parallel lines, perpendicular lines and an acute angle on the board."),
        ),
    ),
    on_paper=N_(
        "Pairs play short games, taking turns to start. Say “block!” when you stop a mill."
    ),
    task=(
        "lesson:morris:place",
        "lesson:morris:mill",
        "lesson:morris:take",
        "lesson:morris:block",
        "set:morris:block-1",
    ),
    extra="set:morris:mill-1",
    exit=ExitQuestion(
        N_("You are Light. Where must you place your piece, and why?"),
        N_("On %(point)s, or Dark makes a mill there."),
        _LAST_BLOCK,
    ),
    questions=(
        N_("Which spot is on the most lines? (The middle.)"),
        N_("What will your partner do next? How do you know?"),
    ),
    worksheets=("mills-1-2",),
    easier=N_("Trace each line with a finger before you move."),
    harder=N_("The first player may not start in the middle. Which start is best now?"),
)

SYMMETRY = Plan(
    "symmetry",
    N_("Mills and symmetry"),
    "morris",
    aim=N_("Threaten two mills at once, and see that a good move stays good in the mirror."),
    say=N_(
        "This is Nine Men’s Morris. Place your nine pieces in turn, then slide them. Each new mill "
        "takes one of the other side’s pieces, but not from a mill if there is another to take. "
        "Your last three can fly to any empty spot. You win when they have only two, "
        "or cannot move."
    ),
    boards=(
        Board(
            MillScene(Game.start("morris")),
            N_(
                "Play a few turns against the class. The dashes show where the board folds in half."
            ),
            has_mirror_lines=True,
        ),
        Board(_FORK, N_("Which spot gives Light two ways to make a mill? (%(point)s)")),
    ),
    activities=(
        Activity(
            "1.G.A.3",
            N_("Fold the square board into halves, then quarters. Name each equal share."),
        ),
        Activity(
            "3.G.A.2",
            N_("Fold the square board into 8 equal parts. What fraction is each? (1/8)"),
        ),
        Activity(
            "4.G.A.3",
            N_("Fold the board onto itself, and rule every line of symmetry. (There are four.)"),
        ),
    ),
    on_paper=N_("Pairs play. Try to make two threats at once. Say “two ways!” and show both."),
    task=(
        "lesson:morris:slide",
        "lesson:morris:safe",
        "lesson:morris:two",
        "lesson:morris:fly",
        "set:morris:two-ways-1",
    ),
    extra="played:morris",
    exit=ExitQuestion(
        N_("This is Board 2 in a mirror. Which spot gives Light two ways now?"),
        N_("The mirror twin, %(point)s."),
        _MIRRORED_FORK,
    ),
    questions=(
        N_("Is the mirror image of a mill always a mill? (Yes.)"),
        N_("Why can Dark not stop two threats?"),
    ),
    worksheets=("mills-1-2", "mills-3-5"),
    easier=N_("One child places a counter, and the other places its mirror twin."),
    harder=N_("Count mirror twins as one. How many different first moves are there? (Six.)"),
    also_needs=N_("A ruler, and a spare board to fold."),
)
