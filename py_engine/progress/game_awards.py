"""The awards for finishing a game and for beating one of a ladder's people, which tasks ask for."""

from collections.abc import Collection, Iterator

from py_engine.progress.awards import award_prefix
from py_engine.progress.ladders import LADDERS


def played(game_name: str) -> str:
    return f"played:{game_name}"


def beat(game_name: str, rung: str) -> str:
    return award_prefix("beat", game_name) + rung


def implied_by(awards: Collection[str]) -> set[str]:
    """A star is a win, and a win is a finished game. So these need no record, and no room."""
    return {implied for award in awards for implied in _IMPLIED.get(award, ())}


def _implications() -> Iterator[tuple[str, tuple[str, ...]]]:
    for game_name, ladder in LADDERS.items():
        for rung in ladder.rungs:
            yield ladder.star(rung), (beat(game_name, rung), played(game_name))
            yield beat(game_name, rung), (played(game_name),)


_IMPLIED = dict(_implications())
