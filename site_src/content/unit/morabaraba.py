"""The unit's lessons on Morabaraba: the plain board, and then the one with diagonals."""

from site_src.content.page import N_
from site_src.content.scenes import MillScene
from site_src.content.unit.facts import shuts_in
from site_src.content.unit.plan import Activity, Board, ExitQuestion, Plan
from site_src.content.worksheets import blocks_a_mill, makes_a_mill, solved

_PLAIN, _TOURNAMENT = "morabaraba", "morabaraba-tournament"

_SLIDE, _LAST_SLIDE = solved(
    makes_a_mill,
    MillScene.sliding(_PLAIN, "a7 d7 g4 b4", "b2 d2 f2 e5"),
    MillScene.sliding(_PLAIN, "c5 c3 b4 g1", "a7 d7 g7 f2"),
)
(_TRAP,) = solved(shuts_in, MillScene.sliding(_PLAIN, "a4 d1 d6 g4", "a1 a7 g1 g7"))
_SLANT, _FLIGHT = solved(
    makes_a_mill,
    MillScene.placing(_TOURNAMENT, "a7 b6", "d2 f4"),
    MillScene.sliding(_TOURNAMENT, "g1 e3 b6", "a4 d7 c3 d5"),
)
(_BLOCK,) = solved(blocks_a_mill, MillScene.placing(_TOURNAMENT, "d6 f2 g4", "a1 c3 e5"))

COWS = Plan(
    "cows",
    N_("The cows of Morabaraba"),
    _PLAIN,
    aim=N_("Slide into a mill, choose a cow to take, and keep room to move."),
    say=N_(
        "This is Morabaraba, from Southern Africa. The pieces are cows, and you each have "
        "%(pieces)s. Place them, then slide them. Each new mill takes a cow, but not from a mill "
        "if there is another to take. You lose with only two cows, or with no move, so leave "
        "yourself a slide. A full board is a draw."
    ),
    boards=(
        Board(
            _SLIDE, N_("Light slides from %(origin)s to %(point)s. Only %(victim)s is not safe.")
        ),
        Board(_TRAP, N_("Which slide leaves Dark with no move? (%(origin)s to %(point)s)")),
    ),
    activities=(
        Activity(
            "1.OA.D.8",
            N_("Place some cows and hide the rest. How many are hidden? Write 7 + ? = %(pieces)s."),
        ),
        Activity(
            "2.OA.C.3",
            N_("Grab some cows and pair them up. Odd or even? Write an even number as a double."),
        ),
        Activity(
            "3.OA.D.8",
            N_(
                "Each side has 7 cows on the %(spots)s spots. How many are empty? "
                "(%(spots)s − 2 × 7 = 10)"
            ),
        ),
        Activity(
            "4.NF.A.1",
            N_(
                "Place 8 of your 12 cows. Group them to name that fraction in other ways. "
                "(4/6, 2/3)"
            ),
        ),
    ),
    on_paper=N_("Pairs play. Before you place your last cow, show a slide that you will have."),
    task=(
        "lesson:morabaraba:reopen",
        "lesson:morabaraba:trap",
        "lesson:morabaraba:way-out",
        "set:morabaraba:slide-1",
    ),
    extra="played:morabaraba",
    exit=ExitQuestion(
        N_("Which slide makes a mill for Light? Which cow may it take?"),
        N_("%(origin)s to %(point)s. Only %(victim)s, as the rest are in a mill."),
        _LAST_SLIDE,
    ),
    questions=(
        N_("What is the same as in Nine Men’s Morris? What is new?"),
        N_("Why might you slide a cow out of your own mill?"),
    ),
    worksheets=("mills-3-5",),
    easier=N_("The first to take three cows wins."),
    harder=N_("Build two mills so that one cow closes a mill on every turn."),
)

DIAGONALS = Plan(
    "diagonals",
    N_("Morabaraba with diagonals"),
    _TOURNAMENT,
    aim=N_("Play on the usual board of Southern Africa, and see how new lines change a game."),
    say=N_(
        "In Southern Africa, most boards have four slanting lines. Cows slide along them and make "
        "mills on them. A cow that goes from one mill into another may not go straight back to "
        "make a mill. Your last three cows can fly to any empty spot."
    ),
    boards=(
        Board(_SLANT, N_("Light places a cow on %(point)s, and makes a slanting mill.")),
        Board(
            _FLIGHT,
            N_("Light has three cows left. Which flies to a mill? (%(origin)s to %(point)s)"),
        ),
    ),
    activities=(
        Activity(
            "1.G.A.2",
            N_("Colour two small trapezoids that make a bigger one. Find another pair."),
        ),
        Activity(
            "3.G.A.1",
            N_("Trace a square, and a quadrilateral that is not a rectangle. What do they share?"),
        ),
        Activity(
            "4.MD.C.7",
            N_("A slanting line cuts a square corner in half. Find each angle. (45 + 45 = 90)"),
        ),
        Activity(
            "5.G.A.1",
            N_(
                "Number the columns and rows 0 to 6. "
                "Write slanting mills as (0, 0), (1, 1), (2, 2)."
            ),
        ),
    ),
    on_paper=N_("Pairs play. At each corner, check all three lines before you move."),
    task=(
        "lesson:morabaraba:slant",
        "lesson:morabaraba:corner",
        "lesson:morabaraba:shuttle",
        "set:morabaraba:fly-1",
    ),
    extra="beat:morabaraba:ladder-1",
    exit=ExitQuestion(
        N_("You are Light. Where must you place your cow, and why?"),
        N_("On %(point)s, or Dark makes a mill there."),
        _BLOCK,
    ),
    questions=(
        N_("How many lines can hold a mill now? (%(lines)s)"),
        N_("Are the corners better spots than before? Why?"),
    ),
    easier=N_("Colour the four slanting lines first."),
    harder=N_("Change one rule, and predict what it will do. Play to find out."),
    also_needs=N_("Crayons. Send the %(letter)s home today."),
)
