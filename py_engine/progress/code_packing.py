"""A player's awards as one number, which is small while they have done little. See docs/saves.md.

Awards of one kind and game make a track, which children mostly earn in order. The number is the
smallest of three packings. In each, new awards at the end of the places leave its meaning alone.
"""

from collections.abc import Collection, Sequence
from functools import cache

# The first bits, lowest first, name the packing.
_IN_ORDER = "0"  # how far each track has come
_WITH_GAPS = "10"  # each track as empty, as in order, or bit by bit up to its last award
_ONE_EACH = "11"  # a bit for every award


class UnknownAward(ValueError):
    """The number holds an award that has no place here."""


def pack(held: Collection[str], places: Sequence[str]) -> int:
    tracks = [_bits(held, track).rstrip("0") for track in _tracks(tuple(places))]
    packings = [_ONE_EACH + _bits(held, places), _WITH_GAPS + "".join(map(_with_gaps, tracks))]
    if not any("0" in track for track in tracks):
        packings.append(_IN_ORDER + "".join(_count(len(track)) for track in tracks))
    return min(int(bits[::-1], 2) for bits in packings)


def unpack(number: int, places: Sequence[str]) -> set[str]:
    bits = _Reader(number)
    if not bits.take():
        parts = [(track, [True] * bits.take_count()) for track in _tracks(tuple(places))]
    elif not bits.take():
        parts = [(track, bits.take_track()) for track in _tracks(tuple(places))]
    else:
        parts = [(list(places), [bits.take() for _ in places])]
    if bits.left or any(len(flags) > len(awards) for awards, flags in parts):
        raise UnknownAward
    return {a for awards, flags in parts for a, flag in zip(awards, flags, strict=False) if flag}


@cache
def _tracks(places: tuple[str, ...]) -> list[list[str]]:
    """Remembered, since a class has hundreds of codes."""
    tracks: dict[str, list[str]] = {}
    for award in places:
        # The games are played in no order, so each is a track of its own.
        track = award if award.startswith("played:") else award.rpartition(":")[0]
        tracks.setdefault(track, []).append(award)
    return list(tracks.values())


def _bits(held: Collection[str], awards: Sequence[str]) -> str:
    return "".join(["1" if award in held else "0" for award in awards])


def _with_gaps(track: str) -> str:
    if "0" in track:
        return "11" + _count(len(track)) + track[:-1]
    return "10" + _count(len(track)) if track else "0"


def _count(number: int) -> str:
    """Rice-coded: its fours in unary, and then the rest."""
    return "1" * (number // 4) + "0" + f"{number % 4:02b}"


class _Reader:
    """A number's bits, lowest first, and then zeros for ever."""

    def __init__(self, number: int) -> None:
        self.left = number

    def take(self) -> bool:
        self.left, bit = divmod(self.left, 2)
        return bool(bit)

    def take_count(self) -> int:
        fours = 0
        while self.take():
            fours += 1
        return 4 * fours + 2 * self.take() + self.take()

    def take_track(self) -> list[bool]:
        if not self.take():
            return []
        has_gaps, count = self.take(), self.take_count()
        return [*(self.take() for _ in range(count - 1)), True] if has_gaps else [True] * count
