"""`seeds-and-stones replay`: plays a game file through, and prints what it holds."""

import sys
from collections.abc import Iterator
from pathlib import Path

from py_engine.files import LARGEST_FILE, BadGameFile, ParsedGame, entries_in, parse_entry
from py_engine.files.writing import result_of

STANDARD_INPUT = Path("-")


def replay(file: Path, rules: str | None) -> list[str]:
    """Print each game that can be played, and return what is wrong with the others."""
    try:
        entries = list(entries_in(_read(file), rules))
    except BadGameFile as error:
        return [_printable(f"{file}: {error}")]
    faults = []
    for number, entry in enumerate(entries, start=1):
        try:
            parsed = parse_entry(entry, rules)
        except BadGameFile as error:
            faults.append(_printable(f"{file}: game {number}: {error}"))
            continue
        print(f"Game {number}")
        for label, value in _rows(parsed):
            print(_printable(f"  {label + ':':9} {value}".rstrip()))
    return faults


def _read(file: Path) -> bytes:
    """Only as much as shows that a file is too big."""
    if file == STANDARD_INPUT:
        return sys.stdin.buffer.read(LARGEST_FILE + 1)
    with file.open("rb") as opened:
        return opened.read(LARGEST_FILE + 1)


def _rows(parsed: ParsedGame) -> Iterator[tuple[str, str]]:
    game, outcome = parsed.game, parsed.game.outcome
    if any(parsed.entry.players):
        yield "players", " - ".join(name or "?" for name in parsed.entry.players)
    yield "rules", game.rules.name
    if parsed.entry.tag("fen") or parsed.entry.tag("position"):
        yield "start", game.start_position
    yield "moves", " ".join(game.moves)
    yield "position", game.position
    if outcome:
        winner = f"player {outcome.winner} wins" if outcome.winner else "a draw"
        yield "result", f"{result_of(game)} ({winner}, {outcome.reason})"
    else:
        yield "result", "* (not finished)"
    if not parsed.rules_named:
        yield "note", "the file does not name the rule set; --rules chooses another"
    if parsed.left_out:
        decided = f"the game was decided at move {game.turns_played}"
        yield "note", f"{decided}; later moves left out: {parsed.left_out}"
    if parsed.other_result:
        yield "note", f"the file gives the result as {parsed.other_result}"


def _printable(text: str) -> str:
    """A name in a file must not steer the terminal, nor fail on one that lacks its letters."""
    shown = "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)
    encoding = sys.stdout.encoding or "utf-8"
    return shown.encode(encoding, "backslashreplace").decode(encoding)
