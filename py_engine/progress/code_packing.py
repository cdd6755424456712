"""A player's awards as one number, which is small while they have done little. See docs/saves.md.

Awards of one kind and game make a track, which children mostly earn in order. So a number is
either how far each track has come, and the exceptions to that; or else one bit for each award.
Either way, awards that are added to the end of the places leave every number's meaning as it was.
"""

from collections.abc import Collection, Sequence
from itertools import accumulate

_EXCEPTION_BITS = 8


class UnknownAward(ValueError):
    """The number holds an award that has no place here."""


def pack(held: Collection[str], places: Sequence[str]) -> int:
    one_each = "1" + "".join(str(int(award in held)) for award in places)
    return min(int(bits[::-1], 2) for bits in (one_each, _by_track(held, places) or one_each))


def unpack(number: int, places: Sequence[str]) -> set[str]:
    bits = _Reader(number)
    if bits.take(1):
        held = {award for award in places if bits.take(1)}
    else:
        exceptions = {bits.take(_EXCEPTION_BITS) for _ in range(bits.count_ones())}
        counts = [(track, bits.count_ones() * 4 + bits.take(2)) for track in _tracks(places)]
        if any(n > len(track) for track, n in counts) or max(exceptions, default=0) >= len(places):
            raise UnknownAward
        held = {award for track, n in counts for award in track[:n]}
        held ^= {places[place] for place in exceptions}
    if bits.left:
        raise UnknownAward
    return held


def _by_track(held: Collection[str], places: Sequence[str]) -> str | None:
    """The bits, lowest first. Each count is Rice-coded: its fours in unary, then the rest."""
    counts, exceptions = "", []
    for track in _tracks(places):
        agreement = [0, *accumulate(1 if award in held else -1 for award in track)]
        count = agreement.index(max(agreement))
        counts += _unary(count // 4) + _binary(count % 4, 2)
        exceptions += [places.index(a) for at, a in enumerate(track) if (a in held) != (at < count)]
    if max(exceptions, default=0) >> _EXCEPTION_BITS:
        return None
    listed = "".join(_binary(place, _EXCEPTION_BITS) for place in exceptions)
    return "0" + _unary(len(exceptions)) + listed + counts


def _tracks(places: Sequence[str]) -> list[list[str]]:
    tracks: dict[str, list[str]] = {}
    for award in places:
        tracks.setdefault(award.rpartition(":")[0], []).append(award)
    return list(tracks.values())


def _unary(number: int) -> str:
    return "1" * number + "0"


def _binary(number: int, width: int) -> str:
    return f"{number:0{width}b}"[::-1]


class _Reader:
    """A number's bits, lowest first, and then zeros for ever."""

    def __init__(self, number: int) -> None:
        self.left = number

    def take(self, width: int) -> int:
        self.left, taken = divmod(self.left, 1 << width)
        return int(taken)

    def count_ones(self) -> int:
        count = 0
        while self.take(1):
            count += 1
        return count
