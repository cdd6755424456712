"""What each request about a file, a link or a set-up board does."""

from collections.abc import Callable
from typing import Any

from py_engine.files import BadGameFile, ParsedGame, entries_in, parse_entry, write_game
from py_engine.files.entries import Entry
from py_engine.files.writing import suffix_of
from py_engine.play.match import FRIEND
from py_engine.saves.library import Library, in_progress
from py_engine.travel.drafts import judge
from py_engine.travel.messages import (
    CheckDraft,
    DropEarlierCopies,
    Heading,
    OpenedGame,
    ReadFile,
    TravelAnswer,
    WriteFile,
)
from py_engine.views.scene import scene_of
from py_engine.work import Work

_LONGEST_NAME = 60
_LONGEST_OCCASION = 160


def read_file(_library: Library, request: ReadFile) -> Work[TravelAnswer]:
    """Open the game that was picked, or the only one. Otherwise list them."""
    entries: list[Entry] = []
    try:
        for entry in entries_in(request["data"].encode("latin-1"), request["rules"]):
            entries.append(entry)
            if len(entries) - 1 == request["game"]:
                break
            yield 0
        if request["game"] is None and len(entries) > 1:
            return {"headings": [_heading(entry) for entry in entries]}
        return {"opened": _opened(parse_entry(entries[-1], request["rules"]))}
    except BadGameFile as error:
        return {"fault": error.fault}


def write_file(library: Library, request: WriteFile) -> TravelAnswer:
    game = library.load(request["match"]).game
    first, second = request["names"]
    name = f"{game.rules.name}-{request['date'].replace('.', '-')}{suffix_of(game)}"
    return {"game_file": {"name": name, "text": write_game(game, (first, second), request["date"])}}


def drop_earlier_copies(library: Library, request: DropEarlierCopies) -> TravelAnswer:
    """Each link from a friend opens a match of its own. Keep only the one that holds the rest."""
    match = library.load(request["match"])
    same_game = FRIEND, match.game.rules.name, match.game.start_position
    for saved in library.matches():
        moves = tuple(saved["moves"].split())
        if (
            saved["id"] != match.id
            and in_progress(saved)
            and "moves=" in saved["link"]
            and (saved["opponent"], saved["rules"], saved["start"]) == same_game
            and moves == match.moves[: len(moves)]
        ):
            library.discard(saved["id"])
    return {}


def check_draft(_library: Library, request: CheckDraft) -> TravelAnswer:
    return {"verdict": judge(request["rules"], request["draft"])}


TRAVEL_OPERATIONS: dict[str, Callable[[Library, Any], object]] = {
    "read_file": read_file,
    "write_file": write_file,
    "drop_earlier_copies": drop_earlier_copies,
    "check_draft": check_draft,
}


def _heading(entry: Entry) -> Heading:
    return {
        "players": [name[:_LONGEST_NAME] for name in entry.players],
        "occasion": entry.occasion[:_LONGEST_OCCASION],
    }


def _opened(parsed: ParsedGame) -> OpenedGame:
    game = parsed.game
    outcome = game.outcome
    history = game.history()
    return {
        "heading": _heading(parsed.entry),
        "page": game.rules.game,
        "rules": game.rules.name,
        "rules_named": parsed.rules_named,
        "start": game.staged_start,
        "moves": list(game.moves),
        "scenes": [scene_of(each) for each in history],
        "comments": [parsed.comments.get(at, "") for at in range(len(history))],
        "ending": outcome.reason.value if outcome else None,
        "winner": outcome.winner if outcome else None,
        "result": parsed.other_result,
        "left_out": parsed.left_out,
    }
