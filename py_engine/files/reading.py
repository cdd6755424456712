"""Reads a game file: finds its games, or gives up early on text that has none."""

from collections.abc import Iterator
from itertools import groupby

from py_engine.files.decoding import text_of
from py_engine.files.entries import Entry, Sorter
from py_engine.files.faults import BadGameFile
from py_engine.files.moves import MoveText
from py_engine.files.parsing import ParsedGame, main_line_of, parse_entry
from py_engine.files.playing import Playthrough
from py_engine.files.tokens import Token
from py_engine.tree import MOST_TREE_MOVES

LARGEST_FILE = 1_000_000
# Each stretch of this many tokens has to show a game, since a megabyte can hold a million.
STRETCH = 8_000

# Fewer moves than this may be legal from the opening by chance.
_CONVINCING_MOVES = 10
_FEWEST_MOVES = 4  # in a game that shows a stretch to be worth reading
_GAMES_TRIED = 20  # of a stretch
_MOST_TOKENS_A_MOVE = 10


def read_games(data: bytes, usual: str | None = None) -> list[ParsedGame]:
    """Every game in a file. One that names no rules is first tried under the `usual` ones."""
    return [parse_entry(entry, usual) for entry in entries_in(data, usual)]


def entries_in(data: bytes, usual: str | None = None) -> Iterator[Entry]:
    """A file's games, not yet played through: a long file can be listed quickly."""
    if len(data) > LARGEST_FILE:
        raise BadGameFile("too_big", number=LARGEST_FILE)
    if (text := text_of(data)) is None:
        raise BadGameFile("not_text")
    sorter = Sorter(text)
    given = read = 0
    for line in sorter.lines():
        read += len(line) + 1
        sorter.current.cost += len(line) + 1
        if read >= STRETCH:
            _check_stretch(sorter.take_latest(), sorter.current, line[0].line, usual)
            read = 0
        # The latest may yet give way to a longer telling of itself.
        while given < len(sorter.finished) - 1:
            yield from _told_apart(sorter.finished[given], usual)
            given += 1
    if not sorter.finished:
        raise BadGameFile("no_game")
    for entry in sorter.finished[given:]:
        yield from _told_apart(entry, usual)


def _check_stretch(finished: list[Entry], current: Entry, line: int, usual: str | None) -> None:
    """It passes if a game in it can be played, or if it is part of one very long game."""
    tried = sorted(finished, key=lambda entry: -entry.moves)[:_GAMES_TRIED]
    if _is_bare(current):
        tried += [_bare(ways[-2]) for ways in _layouts(current.tokens[-STRETCH:]) if ways[1:]]
    for entry in tried:
        played = _played(entry, usual)
        if played and (entry.start or played.game.turns_played >= _FEWEST_MOVES):
            return
    if current.all_moves > max(MOST_TREE_MOVES, current.moves):
        raise BadGameFile("too_many_variations", line, MOST_TREE_MOVES)
    if current.moves:
        try:
            main_line = MoveText([token for token in current.tokens if not token.depth])
            main_line_of(current, main_line, usual)
        except BadGameFile:
            if not finished:  # With no other game about, its fault is the file's.
                raise
        else:
            if current.all_moves * _MOST_TOKENS_A_MOVE >= max(current.cost, STRETCH // 2):
                return
    raise BadGameFile("gave_up", line)


def _told_apart(entry: Entry, usual: str | None) -> list[Entry]:
    """Bare lists of moves, one to a paragraph or to a line, are games of their own.

    One game may be laid out just so, which is why the first two are tried both ways.
    """
    if _is_bare(entry):
        for parts in _layouts(entry.tokens):
            if len(parts) > 1 and _are_two_games(parts[0], parts[1], usual):
                games = [_bare(part) for part in parts]
                games[0].unread, games[-1].result = entry.unread, entry.result
                return games
    return [entry]


def _is_bare(entry: Entry) -> bool:
    return not (entry.tags or entry.origin or entry.first_number)


def _layouts(tokens: list[Token]) -> tuple[list[list[Token]], list[list[Token]]]:
    """The tokens by paragraph, and by line."""
    lines = [list(line) for _, line in groupby(tokens, lambda token: token.line)]
    paragraphs: list[list[Token]] = []
    for line in lines:
        if paragraphs and line[0].line == paragraphs[-1][-1].line + 1:
            paragraphs[-1] += line
        else:
            paragraphs.append(line.copy())
    return paragraphs, lines


def _are_two_games(first: list[Token], second: list[Token], usual: str | None) -> bool:
    alone = (_played(_bare(tokens), usual) for tokens in (first, second))
    if not all(each and each.game.turns_played >= _CONVINCING_MOVES for each in alone):
        return False
    together = _played(_bare(first + second), usual)
    return together is None or together.left_out > 0


def _played(entry: Entry, usual: str | None) -> Playthrough | None:
    try:
        return main_line_of(entry, MoveText(entry.tokens), usual)
    except BadGameFile:
        return None


def _bare(tokens: list[Token]) -> Entry:
    entry = Entry()
    entry.tokens = tokens
    return entry
