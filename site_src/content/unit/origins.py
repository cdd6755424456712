"""The unit's last lesson, on all three games. It has a map where the others have boards."""

from site_src.content.page import N_
from site_src.content.unit.plan import Activity, ExitQuestion, Minutes, Plan

# Longitude, latitude, game, and one thing that is known.
PLACES = (
    (6, 48, "morris", N_("Found in a Viking ship and in a Spanish king’s book.")),
    (-1, 8, "oware", N_("Enslaved Africans carried it to the Caribbean.")),
    (26, -27, "morabaraba", N_("A herders’ game for generations, and now a sport.")),
)

ORIGINS = Plan(
    "origins",
    N_("Where the games come from"),
    None,
    aim=N_("Place three games on a map, and sort what we know from what we guess."),
    say=N_(
        "People played these games long before there were screens. They taught their children, "
        "and took the games along when they moved. So one game can have many names and many "
        "rules. What does your family play? Who taught them?"
    ),
    boards=(),
    together=N_(
        "Each group reads about one game, then tells the class where it is played, one thing we "
        "know, and one thing nobody is sure of. The Oware page speaks of slavery, so read it "
        "first and plan how to talk about it."
    ),
    activities=(
        Activity(
            "1.MD.C.4",
            N_("Vote for one of the three games, and tally. How many more chose the winner?"),
        ),
        Activity(
            "2.MD.D.10",
            N_("Vote for one of the three games. Draw a picture graph of the votes."),
        ),
        Activity(
            "3.MD.B.3",
            N_("Vote for one of the three games. Draw a bar graph with 2 votes to a square."),
        ),
        Activity(
            "4.NBT.B.4",
            N_("How long from the king’s book to the computer’s proof? (1993 − 1283 = 710 years)"),
        ),
    ),
    on_paper=N_("Pairs play a game from the unit, or teach each other the rules from home."),
    task=("set:oware:win-1", "set:morabaraba:last-mill-1"),
    extra="beat:morris:ladder-1",
    exit=ExitQuestion(
        N_("A board is cut into an old temple. Must it be as old as the temple?"),
        N_("No. Someone could have cut it much later."),
    ),
    questions=(
        N_("How can a game travel with no box and no rule book?"),
        N_("If two families play differently, is one wrong?"),
    ),
    easier=N_("Read one page aloud together. Pupils draw a fact."),
    harder=N_("Put the dates on one timeline, to scale. Why are there gaps? What leaves no trace?"),
    also_needs=N_("A world map, the families’ replies, and a history page for each group."),
    minutes=Minutes(say=4, together=10, maths=4, play=9, exit=3),
)
