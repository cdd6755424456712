"""The computer's players: each game's ladder of people, who are fiction, and the plain ones."""

from dataclasses import dataclass

from site_src.content.cast import morabaraba, morris, oware
from site_src.content.page import N_

CASTS = {cast.CHARACTERS[0].game: cast.CHARACTERS for cast in (morabaraba, morris, oware)}


def certificate_of(game: str) -> str:
    """The page that a climber of that game's ladder prints."""
    suffix = "" if game == "morabaraba" else f"-{game}"  # its address came first
    return f"teachers/certificate-ladder{suffix}.html"


@dataclass(frozen=True)
class Computer:
    opponent: str  # the name that `choose_move` takes
    name: str
    role: str
    emblem: str
    tint: str


COMPUTERS = (
    Computer("relaxed", N_("Relaxed"), N_("An easy computer player"), "cloud-sun", "#a9d8c0"),
    Computer("thinking", N_("Thinking"), N_("A harder computer player"), "cog", "#ffb52e"),
    Computer("master", N_("Master"), N_("The hardest computer player"), "owl", "#b4cdff"),
    Computer("hint", N_("Strong"), N_("The player who gives the hints"), "lamp", "#c9a2ff"),
)
