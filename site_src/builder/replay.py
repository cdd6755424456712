"""`seeds-and-stones replay`: plays a game file through, and prints what it holds."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

from py_engine.coach.review import Mistake, review
from py_engine.files import LARGEST_FILE, BadGameFile, ParsedGame, entries_in, parse_entry
from py_engine.files.faults import message_of
from py_engine.files.writing import result_text
from py_engine.work import finish

STANDARD_INPUT = Path("-")


def replay(file: Path, rules: str | None, *, reviews: bool, as_json: bool) -> list[str]:
    """Print each game that can be played, and return what is wrong with the others."""
    games: list[dict[str, object]] = []
    faults: list[tuple[int | None, BadGameFile]] = []
    for number, found in _games_in(file, rules):
        if isinstance(found, BadGameFile):
            faults.append((number, found))
            continue
        mistakes = finish(review(found.game))["mistakes"] if reviews else None
        if as_json:
            reviewed = {} if mistakes is None else {"mistakes": mistakes}
            games.append({"game": number, **_record(found), **reviewed})
        else:
            print(f"Game {number}")
            for label, value in (*_rows(found), *_review_rows(found, mistakes)):
                print(_printable(f"  {label + ':':9} {value}".rstrip()))
    if as_json:
        refused = [{"game": at, **error.fault, "message": str(error)} for at, error in faults]
        print(json.dumps({"games": games, "faults": refused}, indent=2))
    return [_printable(f"{file}: {f'game {at}: ' if at else ''}{error}") for at, error in faults]


def _games_in(
    file: Path, rules: str | None
) -> Iterator[tuple[int | None, ParsedGame | BadGameFile]]:
    """Each game by its number. A fault of the whole file has none."""
    try:
        entries = list(entries_in(_read(file), rules))
    except BadGameFile as error:
        yield None, error
        return
    for number, entry in enumerate(entries, start=1):
        try:
            yield number, parse_entry(entry, rules)
        except BadGameFile as error:
            yield number, error


def _read(file: Path) -> bytes:
    """Only as much as shows that a file is too big."""
    if file == STANDARD_INPUT:
        return sys.stdin.buffer.read(LARGEST_FILE + 1)
    with file.open("rb") as opened:
        return opened.read(LARGEST_FILE + 1)


def _record(parsed: ParsedGame) -> dict[str, object]:
    game, outcome = parsed.game, parsed.game.outcome
    return {
        "players": parsed.entry.players,
        "tags": {tag.name: tag.text for tag in parsed.entry.tags.values()},
        "rules": game.rules.name,
        "start": game.start_position,
        "moves": game.moves,
        "position": game.position,
        "result": result_text(game),
        "winner": outcome and outcome.winner,
        "ending": outcome and outcome.reason,
        "nodes": parsed.tree.to_data()["nodes"],
        "notes": list(_notes(parsed)),
    }


def _rows(parsed: ParsedGame) -> Iterator[tuple[str, str]]:
    game, outcome = parsed.game, parsed.game.outcome
    if any(parsed.entry.players):
        yield "players", " - ".join(name or "?" for name in parsed.entry.players)
    yield "rules", game.rules.name
    if parsed.entry.start:
        yield "start", game.start_position
    yield "moves", " ".join(game.moves)
    yield "position", game.position
    if outcome:
        winner = f"player {outcome.winner} wins" if outcome.winner else "a draw"
        yield "result", f"{result_text(game)} ({winner}, {outcome.reason})"
    else:
        yield "result", "* (not finished)"
    if others := len(parsed.tree.nodes) - 1 - game.turns_played:
        yield "note", f"moves in variations, which --json gives: {others}"
    yield from (("note", note) for note in _notes(parsed))


def _notes(parsed: ParsedGame) -> Iterator[str]:
    if not parsed.rules_named:
        yield "the file does not name the rule set; --rules chooses another"
    if parsed.left_out:
        decided = f"the game was decided at move {parsed.game.turns_played}"
        yield f"{decided}; later moves left out: {parsed.left_out}"
    if parsed.other_result:
        yield f"the file gives the result as {parsed.other_result}"
    yield from map(message_of, parsed.warnings)


def _review_rows(parsed: ParsedGame, mistakes: list[Mistake] | None) -> Iterator[tuple[str, str]]:
    if mistakes == []:
        yield "review", "no mistake was found"
    for each in mistakes or ():
        who = parsed.entry.players[each["side"] - 1] or f"player {each['side']}"
        played = f"move {each['number']}, {each['move']}, by {who}"
        yield each["grade"], f"{played}; better was {each['better']}"


def _printable(text: str) -> str:
    """A name in a file must not steer the terminal, nor fail on one that lacks its letters."""
    shown = "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)
    encoding = sys.stdout.encoding or "utf-8"
    return shown.encode(encoding, "backslashreplace").decode(encoding)
