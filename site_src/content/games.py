"""The three games and the variants of each, as the pages speak of them."""

from dataclasses import dataclass, replace
from typing import Self

from py_engine.mill.board import Board
from py_engine.mill.rules import MillRules
from py_engine.rule_sets import RULE_SETS
from site_src.content.page import N_


@dataclass(frozen=True)
class Variant:
    """One rule set of a game. Its picture is in pages/boards/variants.html."""

    rules: str
    title: str
    differs: str
    suffix: str = ""  # of its own rules page and paper board, unless the default's serve it
    own_name: bool = False  # its title names a game, and so is not put after its family's
    house_rule: bool = False  # made up here, and so not to be called traditional

    @property
    def board(self) -> Board | None:
        """The points and lines of a mill game."""
        rules = RULE_SETS[self.rules]
        return rules.board if isinstance(rules, MillRules) else None


@dataclass(frozen=True)
class GameInfo:
    name: str  # the engine's name for it, and its folder
    title: str
    played_in: str
    pitch: str
    variants: tuple[Variant, ...]  # the default first
    shown: Variant | None = None

    @property
    def variant(self) -> Variant:
        """The one that a page is about."""
        return self.shown or self.variants[0]

    @property
    def board(self) -> Board | None:
        return self.variant.board

    @property
    def other_boards(self) -> dict[str, dict[str, object]]:
        """How scripts/board/mill-board.ts lays each rule set that has another board than this."""
        return {
            variant.rules: _layout(rules)
            for variant in self.variants
            if isinstance(rules := RULE_SETS[variant.rules], MillRules)
            and (rules.board is not self.board or rules.first_mill_wins)
        }

    @property
    def every_point(self) -> list[str]:
        return sorted(
            {point for variant in self.variants if variant.board for point in variant.board.points}
        )

    @property
    def versions(self) -> list[Self]:
        """The game as each variant has it that has pages of its own."""
        return [
            replace(self, shown=variant)
            for variant in (None, *self.variants)
            if not variant or variant.suffix
        ]


GAMES = (
    GameInfo(
        "morabaraba",
        N_("Morabaraba"),
        N_("South Africa, Botswana and Lesotho"),
        N_("Line up three cows. Then climb the ladder."),
        (
            Variant("morabaraba", N_("Plain board"), N_("There are no slanting lines.")),
            Variant(
                "morabaraba-tournament",
                N_("Tournament board"),
                N_("Slanting lines make mills too."),
                "-tournament",
            ),
            Variant(
                "morabaraba-sesotho",
                N_("Sesotho board"),
                N_("Lesotho’s board has a cross in the middle."),
                "-sesotho",
            ),
            Variant(
                "morabaraba-full-board-loses",
                N_("Full board loses"),
                N_("If the plain board fills up, the stuck player loses."),
            ),
        ),
    ),
    GameInfo(
        "morris",
        N_("Nine Men’s Morris"),
        N_("Europe and around the world"),
        N_("Make three in a row. Then take a piece."),
        (
            Variant("morris", N_("With flying"), N_("Your last three pieces can go anywhere.")),
            Variant("morris-no-flying", N_("No flying"), N_("Your last three pieces still slide.")),
            Variant(
                "three-mens-morris",
                N_("Three Men’s Morris"),
                N_("A short game. Three in a row wins."),
                "-three-mens",
                own_name=True,
            ),
        ),
    ),
    GameInfo(
        "oware",
        N_("Oware"),
        N_("Ghana and West Africa"),
        N_("Sow the seeds and count ahead. Take 25 to win."),
        (
            Variant("oware", N_("Abapa"), N_("Take 2s and 3s, but a whole row stays.")),
            Variant(
                "oware-to-10",
                N_("First to 10"),
                N_("A short game, by our own house rule."),
                "-to-10",
                house_rule=True,
            ),
            Variant(
                "nam-nam",
                N_("Nam-nam"),
                N_("Keep sowing and take 4s, as children do in Ghana."),
                "-nam-nam",
            ),
            Variant(
                "oware-no-slam",
                N_("No grand slams"),
                N_("A move that would take a whole row is not allowed."),
                "-no-slam",
            ),
            Variant(
                "oware-slam",
                N_("Grand slams count"),
                N_("You may take a whole row, and that ends the game."),
                "-slam",
            ),
        ),
    ),
)


def is_small(board: Board) -> bool:
    """Three points by three, which are drawn large: each has a ninth of the square."""
    return all(point[0] in "adg" and point[1] in "147" for point in board.points)


def point_xy(point: str, board: Board | None = None) -> tuple[int, int]:
    """Where a point is drawn, in a square of 700 with a1 at the bottom left."""
    step = 700 / 9 if board and is_small(board) else 100
    right, up = ord(point[0]) - ord("d"), int(point[1]) - 4
    return round(350 + step * right), round(350 - step * up)


def _layout(rules: MillRules) -> dict[str, object]:
    board = rules.board
    layout: dict[str, object] = {"lines": board.drawing}
    if is_small(board):
        layout["large"] = {point: "{},{}".format(*point_xy(point, board)) for point in board.points}
    if rules.first_mill_wins:
        layout["firstMillWins"] = True
    return layout
