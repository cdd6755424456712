"""Ways of playing a sowing game: each liking says how much a pit appeals, from 0 to 1."""

from collections.abc import Callable

from py_engine.sowing.position import SowingPosition
from py_engine.sowing.rules import PITS, ROW, row_of

_AT_RISK = (1, 2)  # one more seed makes these a capture


def big_handfuls(position: SowingPosition, pit: int) -> float:
    return position.pits[pit] == max(_own_row(position))


def small_handfuls(position: SowingPosition, pit: int) -> float:
    return position.pits[pit] == min(seeds for seeds in _own_row(position) if seeds)


def first_pit(position: SowingPosition, pit: int) -> float:
    """The leftmost pit that has seeds, as its owner sees the row."""
    return not any(_own_row(position)[: pit % ROW])


def last_pit(position: SowingPosition, pit: int) -> float:
    return not any(_own_row(position)[pit % ROW + 1 :])


def staying_home(position: SowingPosition, pit: int) -> float:
    """A handful that ends in the sower's own row."""
    return pit % ROW + position.pits[pit] < ROW


def guarding(position: SowingPosition, pit: int) -> float:
    """Leaving fewer ones and twos in the sower's row."""
    after = position.play(PITS[pit])
    return 1 - sum(after.pits[each] in _AT_RISK for each in row_of(position.turn)) / ROW


def aiming(position: SowingPosition, pit: int) -> float:
    return bool(_threats_after(position, pit))


def two_at_once(position: SowingPosition, pit: int) -> float:
    return len(_threats_after(position, pit)) > 1


def saving_up(position: SowingPosition, pit: int) -> float:
    """Leaving the fullest pit alone, and better still adding to it."""
    fullest = max(reversed(row_of(position.turn)), key=position.pits.__getitem__)
    if pit == fullest:
        return 0
    return 1 if pit < fullest <= pit + position.pits[pit] else 0.8


def leaving_few_moves(position: SowingPosition, pit: int) -> float:
    """Keeping the opposing pits empty."""
    return _own_row(position.play(PITS[pit])).count(0) / ROW


def _own_row(position: SowingPosition) -> list[int]:
    return [position.pits[pit] for pit in row_of(position.turn)]


def _threats_after(position: SowingPosition, pit: int) -> set[int]:
    """The pits where the sower's last seed would capture, were it their turn again."""
    again = position.play(PITS[pit])._replace(turn=position.turn)
    sowings = (again.sow(each) for each in row_of(again.turn) if again.pits[each])
    return {sowing.captured[0] for sowing in sowings if sowing.captured}


SOWING_LIKINGS: dict[str, Callable[[SowingPosition, int], float]] = {
    liking.__name__: liking
    for liking in (
        big_handfuls,
        small_handfuls,
        first_pit,
        last_pit,
        staying_home,
        guarding,
        aiming,
        two_at_once,
        saving_up,
        leaving_few_moves,
    )
}
