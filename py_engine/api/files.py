"""What a game page asks about game files."""

from typing import Literal, TypedDict

from py_engine.api.matches import AboutMatch
from py_engine.files import BadGameFile, ParsedGame, entries_in, parse_entry, write_game
from py_engine.files.entries import Entry
from py_engine.files.faults import Fault
from py_engine.files.writing import suffix_of
from py_engine.match.links import Line, Link, line_of, link_to
from py_engine.match.storing import find
from py_engine.opponents.roster import FRIEND
from py_engine.saves.records import Saves
from py_engine.sides import Side
from py_engine.views.scene import Scene, scene_of
from py_engine.work import Work

_LONGEST_NAME = 60
_LONGEST_OCCASION = 160


class ReadFile(TypedDict):
    data: str  # one character for each of the file's bytes
    rules: str  # for a game that names none
    game: int | None  # which of several


class WriteFile(AboutMatch):
    names: list[str]
    date: str


class Heading(TypedDict):
    """What a file says of a game. Anything that it does not say is ""."""

    players: list[str]
    occasion: str


class OpenedGame(Line):
    kind: Literal["game"]
    heading: Heading
    game_name: str
    link: Link  # for its own page, if it is another game's
    rules_named: bool
    scenes: list[Scene]  # the start, and after each move
    comments: list[str]  # for each scene
    ending: str | None  # a reason of the rules
    winner: Side | None
    result: str  # as the file gives it, where that is not what the moves show
    left_out: int


class ListOfGames(TypedDict):
    kind: Literal["list"]
    headings: list[Heading]


class FaultyFile(TypedDict):
    kind: Literal["faulty"]
    fault: Fault


class GameFile(TypedDict):
    name: str
    text: str


def read_file(_saves: Saves, request: ReadFile) -> Work[OpenedGame | ListOfGames | FaultyFile]:
    """Open the game that was picked, or the only one. Otherwise list them."""
    entries: list[Entry] = []
    try:
        for entry in entries_in(request["data"].encode("latin-1"), request["rules"]):
            entries.append(entry)
            if len(entries) - 1 == request["game"]:
                break
            yield 0
        if request["game"] is None and len(entries) > 1:
            return {"kind": "list", "headings": [_heading(entry) for entry in entries]}
        return _opened(parse_entry(entries[-1], request["rules"]))
    except BadGameFile as error:
        return {"kind": "faulty", "fault": error.fault}


def write_file(saves: Saves, request: WriteFile) -> GameFile:
    game = find(saves, request["match"]).game
    first, second = request["names"]
    name = f"{game.rules.name}-{request['date'].replace('.', '-')}{suffix_of(game)}"
    return {"name": name, "text": write_game(game, (first, second), request["date"])}


def _heading(entry: Entry) -> Heading:
    return {
        "players": [name[:_LONGEST_NAME] for name in entry.players],
        "occasion": entry.occasion[:_LONGEST_OCCASION],
    }


def _opened(parsed: ParsedGame) -> OpenedGame:
    game = parsed.game
    outcome, history, line = game.outcome, game.history(), line_of(game)
    return {
        **line,
        "kind": "game",
        "heading": _heading(parsed.entry),
        "game_name": game.rules.game,
        "link": link_to(line, opponent=FRIEND),
        "rules_named": parsed.rules_named,
        "scenes": [scene_of(each) for each in history],
        "comments": [parsed.comments.get(at, "") for at in range(len(history))],
        "ending": outcome.reason.value if outcome else None,
        "winner": outcome.winner if outcome else None,
        "result": parsed.other_result,
        "left_out": parsed.left_out,
    }
