"""What a game page asks about game files."""

from typing import Literal, TypedDict

from py_engine.files import BadGameFile, ParsedGame, entries_in, parse_entry, write_game
from py_engine.files.entries import Entry
from py_engine.files.faults import Fault, FileWarning
from py_engine.files.writing import is_free_tag, suffix_of
from py_engine.match.links import Line, Link, line_of, link_to
from py_engine.opponents.roster import FRIEND
from py_engine.saves.records import Saves
from py_engine.sides import Side
from py_engine.study.cards import FileTag, Heading
from py_engine.study.study import Study, StudyData
from py_engine.tree import TreeData
from py_engine.views.scene import Scene, scene_of
from py_engine.work import Work

_LONGEST_NAME = 60
_LONGEST_OCCASION = 160
_LONGEST_TAG = 255  # as PGN has it
_MOST_TAGS = 50
_MOST_WARNINGS = 5


class ReadFile(TypedDict):
    data: str  # one character for each of the file's bytes
    rules: str  # for a game that names none
    game: int | None  # which of several


class WriteTree(StudyData):
    heading: Heading | None
    names: list[str]  # for a side that the heading does not name
    date: str  # for the file's name, and for a game that came from no file


class OpenedGame(Line):
    kind: Literal["game"]
    heading: Heading
    tree: TreeData  # node n is the main line's move n
    warnings: list[FileWarning]  # the first few
    more_warnings: int
    friends_link: str  # the fragment of what was pasted, if that was a friend's turn
    game_name: str
    link: Link  # for its own page, if it is another game's
    rules_named: bool
    scene: Scene  # at the end of the main line
    ending: str | None  # a reason of the rules
    winner: Side | None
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


def write_file(_saves: Saves, request: WriteTree) -> GameFile:
    names, date, tags = request["names"], request["date"], []
    tree = Study.from_data(request).for_file()
    if heading := request["heading"]:
        names = [own or name for own, name in zip(heading["players"], names, strict=True)]
        date = ""  # unless the heading has its own
        tags = [(tag["name"], tag["value"]) for tag in heading["tags"]]
        if heading["result_after"] == tree.depth(tree.end_of()):
            tags.append(("Result", heading["result"]))
    name = f"{tree.rules}-{request['date'].replace('.', '-')}{suffix_of(tree.rules)}"
    return {"name": name, "text": write_game(tree, (names[0], names[1]), date, tags)}


def _heading(entry: Entry, result: str = "", result_after: int = 0) -> Heading:
    tags = {"Title": entry.title} | {
        tag.name: entry.tag(key) for key, tag in entry.tags.items() if key != "result"
    }
    kept = [
        FileTag(name=name, value=value[:_LONGEST_TAG])
        for name, value in tags.items()
        if value and is_free_tag(name)
    ]
    return {
        "players": [name[:_LONGEST_NAME] for name in entry.players],
        "occasion": entry.occasion[:_LONGEST_OCCASION],
        "tags": kept[:_MOST_TAGS],
        "result": result,
        "result_after": result_after,
    }


def _opened(parsed: ParsedGame) -> OpenedGame:
    game = parsed.game
    outcome, line = game.outcome, line_of(game)
    # What was left out matters more than what only disagrees.
    warnings = sorted(parsed.warnings, key=lambda each: each["code"].startswith("wrong_"))
    return {
        **line,
        "kind": "game",
        "heading": _heading(parsed.entry, parsed.other_result, game.turns_played),
        "tree": parsed.tree.to_data(),
        "warnings": warnings[:_MOST_WARNINGS],
        "more_warnings": len(warnings[_MOST_WARNINGS:]),
        "friends_link": parsed.entry.friends_link,
        "game_name": game.rules.game,
        "link": link_to(line, opponent=FRIEND),
        "rules_named": parsed.rules_named,
        "scene": scene_of(game),
        "ending": outcome.reason.value if outcome else None,
        "winner": outcome.winner if outcome else None,
        "left_out": parsed.left_out,
    }
