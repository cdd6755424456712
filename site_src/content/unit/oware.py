"""The unit's lessons on Oware."""

from py_engine import Game
from site_src.content.page import N_
from site_src.content.scenes import SowingScene
from site_src.content.unit.facts import takes_most
from site_src.content.unit.plan import Activity, Board, ExitQuestion, Plan

_WHERE = N_("Sow your %(seeds)s seeds. Where will the last one land, and how many do you take?")
_THERE = N_("In far pit %(place)s, counting the way you sow. You take %(taken)s.")

COUNTING = Plan(
    "counting",
    N_("Counting on with Oware"),
    "oware",
    aim=N_("Sow seeds, and count on to predict where the last one will land."),
    say=N_(
        "This is Oware, from West Africa. The six pits near you are yours. Pick up all the seeds "
        "in one of them. Drop one in each pit after it, going right along your row. If your last "
        "seed makes 2 or 3 in the far row, you take them."
    ),
    boards=(
        Board(
            SowingScene(Game.start("oware"), "D"),
            N_("Sow pit %(pit)s. Count on %(seeds)s aloud: the first count is the next pit."),
        ),
        Board(
            SowingScene.of((3, 2, 4, 1, 3, 2), (4, 2, 4, 5, 3, 4), "E"),
            N_("Where will pit %(pit)s land? (Count on %(seeds)s. It makes %(taken)s to take.)"),
        ),
    ),
    activities=(
        Activity(
            "1.OA.C.5",
            N_(
                "Number the pits 1 to 12. Count on, and write moves as sums. "
                "Board 2 is %(start)s + %(seeds)s = %(landing)s."
            ),
        ),
        Activity(
            "2.OA.B.2",
            N_("Number the pits 1 to 12. Add in your head to find where each move lands."),
        ),
        Activity(
            "3.OA.A.1",
            N_("Write a multiplication for one row of Board 1, then for both. (6 × 4, 12 × 4)"),
        ),
        Activity(
            "4.OA.B.4",
            N_("Find every way to share 48 seeds equally among pits. (There are 5 factor pairs.)"),
        ),
    ),
    on_paper=N_("Pairs play. Before each move, point and say “I will land here.”"),
    task=(
        "lesson:oware:sow",
        "lesson:oware:round",
        "lesson:oware:count",
        "lesson:oware:take",
        "set:oware:take-1",
    ),
    extra="set:oware:count-1",
    exit=ExitQuestion(_WHERE, _THERE, SowingScene.of((2, 3, 1, 5, 0, 4), (4, 4, 1, 5, 3, 5), "D")),
    questions=(
        N_("Where will the last seed land? How do you know?"),
        N_("Which of your pits can reach the far row?"),
    ),
    worksheets=("1-2", "3-5"),
    easier=N_("Let a finger walk the pits first."),
    harder=N_("Predict without touching. Then find where your partner’s seeds could land."),
)

TAKING = Plan(
    "taking",
    N_("Taking seeds in Oware"),
    "oware-to-10",
    aim=N_("Take from several pits at once, keep your own pits safe, and keep score."),
    say=N_(
        "When your last seed makes 2 or 3 in the far row, look back. If the far pit before it has "
        "2 or 3, take those too, and keep looking back. Your own pits with 1 or 2 seeds are in "
        "danger."
    ),
    boards=(
        Board(
            SowingScene.of((2, 3, 1, 5, 0, 4), (4, 2, 1, 4, 3, 5), "D"),
            N_("Count on %(seeds)s, then look back. You take %(sum)s = %(taken)s."),
        ),
        Board(
            takes_most(SowingScene.of((3, 1, 4, 0, 2, 4), (1, 4, 2, 1, 5, 3))),
            N_("Which of your pits takes the most? (Pit %(pit)s takes %(sum)s = %(taken)s.)"),
        ),
    ),
    activities=(
        Activity(
            "1.OA.D.8",
            N_("For each pit with 1 or 2 seeds, find how many more make 3. Write 1 + ? = 3."),
        ),
        Activity(
            "2.NBT.B.5",
            N_("A full game is won at %(majority)s. Name a score. How many more do you need?"),
        ),
        Activity(
            "3.OA.D.8",
            N_(
                "You have %(had)s and take %(taken)s. How many more to %(majority)s? "
                "(%(needed)s) Make up another."
            ),
        ),
        Activity(
            "5.OA.A.2",
            N_("Write a score problem as one expression: %(majority)s − (%(had)s + %(taken)s)."),
        ),
    ),
    on_paper=N_("Pairs play to 10, saying each new score. If a row is empty, give it a seed."),
    task=("lesson:oware:run", "set:oware:run-1", "lesson:oware:guard"),
    extra="played:oware",
    exit=ExitQuestion(
        N_("Which of your pits takes the most seeds? How many?"),
        N_("Pit %(start)s from the left: %(sum)s = %(taken)s."),
        takes_most(SowingScene.of((4, 2, 0, 5, 2, 1), (2, 1, 2, 4, 0, 5))),
    ),
    questions=(
        N_("Why does the taking stop at this pit?"),
        N_("Which of your pits is in danger? How can you save it?"),
    ),
    worksheets=("1-2", "3-5"),
    easier=N_("Take only from the last pit."),
    harder=N_("Before you take, work out what your partner can take back."),
)

LAPS = Plan(
    "laps",
    N_("Laps and remainders in Oware"),
    "oware",
    aim=N_("Split a big pit into laps and seeds left over, and play by the full rules."),
    say=N_(
        "A big pit goes all the way round. Skip the pit you started from, so a lap is %(lap)s "
        "seeds. If the far row is empty, you must feed it. If a move would take the whole far "
        "row, the seeds stay. Take %(majority)s seeds and you win."
    ),
    boards=(
        Board(
            SowingScene.of((2, 1, 12, 0, 3, 1), (4, 2, 0, 3, 1, 5), "C"),
            N_("Sow the %(seeds)s seeds one by one: a lap of %(lap)s, and %(rest)s more."),
        ),
        Board(
            SowingScene.of((1, 0, 2, 3, 15, 1), (3, 1, 0, 4, 2, 2), "E"),
            N_("Where will the big pit land? (A lap, and %(rest)s more. You take %(taken)s.)"),
        ),
    ),
    activities=(
        Activity(
            "1.OA.C.6",
            N_(
                "Take a lap away from a pile of beans, then count on what is left: "
                "%(seeds)s − %(lap)s = %(rest)s."
            ),
        ),
        Activity(
            "3.OA.A.1",
            N_("How many seeds make 2 laps? And 3 laps? Write each as a multiplication."),
        ),
        Activity(
            "4.OA.A.3",
            N_(
                "%(seeds)s ÷ %(lap)s is %(laps)s, remainder %(rest)s. What does each number mean "
                "on the board? Try 24 seeds, then 22."
            ),
        ),
        Activity(
            "5.OA.A.2",
            N_("Write a big pit as laps and seeds left over: 25 seeds are (2 × 11) + 3."),
        ),
    ),
    on_paper=N_("Pairs play on from Board 2. When time is up, each adds their own row and counts."),
    task=(
        "lesson:oware:lap",
        "lesson:oware:feed",
        "lesson:oware:slam",
        "lesson:oware:win",
        "set:oware:lap-1",
    ),
    extra="beat:oware:ladder-1",
    exit=ExitQuestion(_WHERE, _THERE, SowingScene.of((0, 1, 2, 0, 1, 14), (2, 0, 1, 4, 3, 1), "F")),
    questions=(
        N_("There are 12 pits. Why is a lap %(lap)s seeds?"),
        N_("Where do you land with no seeds left over? (Just before the starting pit.)"),
    ),
    worksheets=("4-5",),
    easier=N_("Keep to one lap. Cover the starting pit with a hand."),
    harder=N_("Invent a board where a move of two laps takes from three pits."),
)
