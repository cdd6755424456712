"""Game files: Aualé's OGN for sowing games, and Sanmill's PGN for mill games."""

from py_engine.files.faults import BadGameFile
from py_engine.files.parsing import ParsedGame, parse_entry
from py_engine.files.reading import LARGEST_FILE, entries_in, read_games
from py_engine.files.writing import write_game

__all__ = [
    "LARGEST_FILE",
    "BadGameFile",
    "ParsedGame",
    "entries_in",
    "parse_entry",
    "read_games",
    "write_game",
]
