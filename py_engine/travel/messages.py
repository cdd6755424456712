"""What a game page asks about files, links and set-up boards, and what it is told."""

from typing import Literal, TypedDict

from py_engine.files.faults import Fault
from py_engine.sides import Side
from py_engine.views.scene import Scene


class ReadFile(TypedDict):
    op: Literal["read_file"]
    data: str  # one character for each of the file's bytes
    rules: str  # for a game that names none
    game: int | None  # which of several


class WriteFile(TypedDict):
    op: Literal["write_file"]
    match: str
    names: list[str]
    date: str


class DropEarlierCopies(TypedDict):
    op: Literal["drop_earlier_copies"]
    match: str


class Draft(TypedDict):
    """A board as someone has set it up so far."""

    cells: dict[str, int]  # as in a scene
    spare: list[int]  # each player's hand, or their store
    turn: Side


class CheckDraft(TypedDict):
    op: Literal["check_draft"]
    rules: str
    draft: Draft


class Flaw(TypedDict):
    code: Literal["too_many", "too_few", "seed_count", "full_board", "stuck", "already_won"]
    side: Side
    count: int
    limit: int


class Verdict(TypedDict):
    position: str
    flaw: Flaw | None


class Heading(TypedDict):
    """What a file says of a game. Anything that it does not say is ""."""

    players: list[str]
    occasion: str


class OpenedGame(TypedDict):
    heading: Heading
    page: str
    rules: str
    rules_named: bool
    start: str | None  # None for the usual opening
    moves: list[str]
    scenes: list[Scene]  # the start, and after each move
    comments: list[str]  # for each scene
    ending: str | None  # a reason of the rules
    winner: Side | None
    result: str  # as the file gives it, where that is not what the moves show
    left_out: int


class GameFile(TypedDict):
    name: str
    text: str


class TravelAnswer(TypedDict, total=False):
    fault: Fault
    headings: list[Heading]
    opened: OpenedGame
    game_file: GameFile
    verdict: Verdict


TravelRequest = ReadFile | WriteFile | DropEarlierCopies | CheckDraft
