"""The computer's players. The ladder's ten are fiction; each line tells how that one plays."""

from dataclasses import dataclass

from site_src.content.page import N_


@dataclass(frozen=True)
class Character:
    opponent: str  # the name that choose_move takes
    name: str
    role: str
    emblem: str
    tint: str
    line: str = ""


LADDER_CAST = (
    Character(
        "ladder-1",
        "Thabo",
        N_("The youngest herder"),
        "sprout",
        "#9fe066",
        N_("I am still learning too. Let’s play!"),
    ),
    Character(
        "ladder-2",
        "Naledi",
        N_("A herder who counts stars"),
        "night-sky",
        "#b4cdff",
        N_("My cows love a quiet corner."),
    ),
    Character(
        "ladder-3",
        "Sipho",
        N_("The fastest herder"),
        "cowbell",
        "#ffc078",
        N_("I run after every mill I see!"),
    ),
    Character(
        "ladder-4",
        "Lerato",
        N_("She keeps the gate"),
        "gate",
        "#ffbdd0",
        N_("Two in a row? I will shut that gate."),
    ),
    Character(
        "ladder-5",
        "Kagiso",
        N_("He knows every path"),
        "signpost",
        "#66e6d2",
        N_("I like to stand where paths cross."),
    ),
    Character(
        "ladder-6",
        "Zanele",
        N_("The village teacher"),
        "two-birds",
        "#e3e866",
        N_("Why make one plan when I can make two?"),
    ),
    Character(
        "ladder-7",
        "Tumelo",
        N_("A mountain farmer"),
        "mountains",
        "#8fdcff",
        N_("Leave your cows some room to walk."),
    ),
    Character(
        "ladder-8",
        "Mpho",
        N_("The village potter"),
        "clay-pot",
        "#ecc5a8",
        N_("A mill opens, and a mill shuts again."),
    ),
    Character(
        "ladder-9",
        "Nomvula",
        N_("A patient elder"),
        "rain",
        "#a9d8c0",
        N_("I can wait, as we wait for the rain."),
    ),
    Character(
        "ladder-10",
        "Induna",
        N_("His title means village headman"),
        "shade-tree",
        "#dcc4ff",
        N_("You have come far. Sit, and let us play."),
    ),
)

COMPUTERS = (
    Character("relaxed", N_("Relaxed"), N_("An easy computer player"), "cloud-sun", "#a9d8c0"),
    Character("thinking", N_("Thinking"), N_("A harder computer player"), "cog", "#ffb52e"),
    Character("master", N_("Master"), N_("The hardest computer player"), "owl", "#b4cdff"),
    Character("hint", N_("Strong"), N_("The player who gives the hints"), "lamp", "#c9a2ff"),
)
