"""A number as signs that a child can copy by hand, and back again. See docs/saves.md."""

from typing import Literal, NamedTuple, TypedDict

ALPHABET = "0123456789ACEFHJKMNPRTVWXY"
_GROUP = 5
_BASE = len(ALPHABET)

# The letters that the alphabet leaves out, and what a hand may have meant by each.
_LOOK_ALIKES = dict(zip("ODQØIL|ZSGBU", "00001112568V", strict=True))
_SEPARATORS = "-_.,:;/'\"\u00ad\u00b7\u200b\u200e\u200f\u2060\u2212\ufeff"
_DASHES_AND_QUOTES = range(0x2010, 0x2020)
_FULL_WIDTH = range(0xFF01, 0xFF5F)  # ASCII, as East Asian keyboards type it
_LONGEST_TEXT = 300

# A code's length tells its version. No two are less than two apart, so a dropped sign shows.
VERSION_1_LENGTH = 12
LENGTHS = (10, 15, 20, 25, 30, 35, 40, 45, 48)

# No change to one or two signs, and so no swap, adds a multiple of a version's prime to the number.
CHECKS = {1: 8677, 2: 12763}

# Each place starts further along the alphabet, or a beginner's code would be a row of zeros.
_STAGGER = 7


class CodeFault(TypedDict):
    cause: Literal["unknown_sign", "too_short", "too_long", "miscounted", "mistyped", "newer"]
    sign: str  # the one that is unknown


class BadCode(ValueError):
    def __init__(self, fault: CodeFault) -> None:
        super().__init__(fault["cause"])
        self.fault = fault


class Decoded(NamedTuple):
    version: int
    number: int


def spell(number: int) -> str:
    checked, signs = number * CHECKS[2], ""
    length = next(each for each in LENGTHS if checked < _BASE**each)
    for place in range(length):
        checked, digit = divmod(checked, _BASE)
        signs += ALPHABET[(digit + _shift(place, length)) % _BASE]
    return "-".join(signs[start : start + _GROUP] for start in range(0, length, _GROUP))


def read(text: str) -> Decoded:
    if len(text) > _LONGEST_TEXT:
        raise BadCode({"cause": "too_long", "sign": ""})
    digits = [_digit(sign) for sign in map(_narrow, text) if not _is_separator(sign)]
    length = len(digits)
    if not LENGTHS[0] <= length <= LENGTHS[-1]:
        raise BadCode({"cause": "too_short" if length < LENGTHS[0] else "too_long", "sign": ""})
    if length not in (VERSION_1_LENGTH, *LENGTHS):
        raise BadCode({"cause": "miscounted", "sign": ""})
    checked: int = sum(
        (digit - _shift(place, length)) % _BASE * _BASE**place for place, digit in enumerate(digits)
    )
    version = 1 if length == VERSION_1_LENGTH else 2
    number, remainder = divmod(checked, CHECKS[version])
    if remainder:
        raise BadCode({"cause": "mistyped", "sign": ""})
    return Decoded(version, number)


def _shift(place: int, length: int) -> int:
    """It depends on the length, so that a code which has lost its last group fails its check."""
    return place * _STAGGER + length - VERSION_1_LENGTH


def _narrow(sign: str) -> str:
    return chr(ord(sign) - _FULL_WIDTH.start + ord("!")) if ord(sign) in _FULL_WIDTH else sign


def _is_separator(sign: str) -> bool:
    return sign.isspace() or sign in _SEPARATORS or ord(sign) in _DASHES_AND_QUOTES


def _digit(sign: str) -> int:
    meant = _LOOK_ALIKES.get(sign.upper(), sign.upper())
    if len(meant) != 1 or meant not in ALPHABET:
        raise BadCode({"cause": "unknown_sign", "sign": sign})
    return ALPHABET.index(meant)
