"""The names of awards. They are stored and stand in printed codes, so they never change."""

from typing import Literal

from py_engine.saves.records import Saves

# How far a grown-up opened a ladder is stored as an award, but is a setting, and can be taken back.
Kind = Literal["star", "opened", "lesson", "puzzle", "helped", "alone", "set", "beat"]

_UNNAMED = {("star", "morabaraba"), ("opened", "morabaraba")}  # from when it had the only ladder


def award_prefix(kind: Kind, game_name: str) -> str:
    return f"{kind}:" if (kind, game_name) in _UNNAMED else f"{kind}:{game_name}:"


def awards_of(saves: Saves, kind: Kind, game_name: str) -> list[str]:
    """Lessons and sets by name, and puzzles by position."""
    prefix = award_prefix(kind, game_name)
    return [award.removeprefix(prefix) for award in saves.awards() if award.startswith(prefix)]
