"""The unit's vocabulary, for the picture cards."""

from dataclasses import dataclass

from py_engine import Game
from site_src.content.page import N_
from site_src.content.scenes import MillScene, Scene, SowingScene


@dataclass(frozen=True)
class Card:
    word: str
    meaning: str
    picture: str  # a thing that cards.html draws, or how a diagram shows the scene
    scene: Scene | None = None

    @property
    def is_sowing(self) -> bool:
        return isinstance(self.scene, SowingScene)


_OPENING = Game.start("oware")

CARDS = (
    Card(N_("pit"), N_("A hole that holds seeds."), "pit"),
    Card(
        N_("store"),
        N_("Where you keep the seeds that you take."),
        "store",
        SowingScene.of((3, 4, 0, 4, 3, 2), (5, 1, 4, 6, 0, 4)),
    ),
    Card(N_("sow"), N_("Drop one seed in each pit."), "counted", SowingScene(_OPENING, "A")),
    Card(
        N_("take"),
        N_("Make 2 or 3 in the far row, and keep them."),
        "sown",
        SowingScene.of((3, 4, 0, 4, 3, 0), (5, 1, 4, 6, 0, 4), "E"),
    ),
    Card(
        N_("lap"),
        N_("Once round the whole board."),
        "counted",
        SowingScene.of((11, 1, 0, 2, 0, 1), (3, 0, 4, 3, 0, 3), "A"),
    ),
    Card(
        N_("feed"),
        N_("Give seeds to an empty row."),
        "counted",
        SowingScene.of((2, 1, 0, 1, 0, 3), (0, 0, 0, 0, 0, 0), "F"),
    ),
    Card(N_("spot"), N_("A place for one piece."), "spot"),
    Card(N_("cow"), N_("A piece in Morabaraba."), "cow"),
    Card(
        N_("mill"),
        N_("Three of yours on one line."),
        "step",
        MillScene.placing("morris", "a7 d7", "d2 f4", "g7xd2"),
    ),
    Card(
        N_("block"),
        N_("Fill the spot that their mill needs."),
        "step",
        MillScene.placing("morris", "d6 f4", "a1 d1", "g1"),
    ),
    Card(
        N_("slide"),
        N_("Move along a line to the next spot."),
        "step",
        MillScene.sliding("morris", "a7 b4 e3 d1", "g4 f6 c5 b2", "a7-d7"),
    ),
    Card(
        N_("fly"),
        N_("With three left, go to any empty spot."),
        "step",
        MillScene.sliding("morris", "a7 b2 g1", "b4 d2 g7 a1", "g1-d5"),
    ),
)
