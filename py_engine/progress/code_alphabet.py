"""A number as twelve signs that a child can copy by hand, and back again. See docs/saves.md."""

from typing import Literal, TypedDict

ALPHABET = "0123456789ACEFHJKMNPRTVWXY"
LENGTH = 12
_GROUP = 4
_BASE = len(ALPHABET)

# The letters that the alphabet leaves out, and what a hand may have meant by each.
_LOOK_ALIKES = dict(zip("ODQØIL|ZSGBU", "00001112568V", strict=True))
_SEPARATORS = "-_.,:;/'\"\u00ad\u00b7\u200b\u200e\u200f\u2060\u2212\ufeff"
_DASHES_AND_QUOTES = range(0x2010, 0x2020)
_FULL_WIDTH = range(0xFF01, 0xFF5F)  # ASCII, as East Asian keyboards type it
_LONGEST_TEXT = 100

# No change to one or two signs, and so no swap, adds a multiple of this prime to the number.
_CHECK = 8677

# Each place starts further along the alphabet, or a beginner's code would be a row of zeros.
_STAGGER = 7


class CodeFault(TypedDict):
    cause: Literal["unknown_sign", "too_short", "too_long", "mistyped"]
    sign: str  # the one that is unknown


class BadCode(ValueError):
    def __init__(self, fault: CodeFault) -> None:
        super().__init__(fault["cause"])
        self.fault = fault


def spell(number: int) -> str:
    checked, signs = number * _CHECK, ""
    for place in range(LENGTH):
        checked, digit = divmod(checked, _BASE)
        signs += ALPHABET[(digit + place * _STAGGER) % _BASE]
    return "-".join(signs[start : start + _GROUP] for start in range(0, LENGTH, _GROUP))


def read(text: str) -> int:
    if len(text) > _LONGEST_TEXT:
        raise BadCode({"cause": "too_long", "sign": ""})
    digits = [_digit(sign) for sign in map(_narrow, text) if not _is_separator(sign)]
    if len(digits) != LENGTH:
        raise BadCode({"cause": "too_short" if len(digits) < LENGTH else "too_long", "sign": ""})
    checked: int = sum(
        (digit - place * _STAGGER) % _BASE * _BASE**place for place, digit in enumerate(digits)
    )
    number, remainder = divmod(checked, _CHECK)
    if remainder:
        raise BadCode({"cause": "mistyped", "sign": ""})
    return number


def _narrow(sign: str) -> str:
    return chr(ord(sign) - _FULL_WIDTH.start + ord("!")) if ord(sign) in _FULL_WIDTH else sign


def _is_separator(sign: str) -> bool:
    return sign.isspace() or sign in _SEPARATORS or ord(sign) in _DASHES_AND_QUOTES


def _digit(sign: str) -> int:
    meant = _LOOK_ALIKES.get(sign.upper(), sign.upper())
    if len(meant) != 1 or meant not in ALPHABET:
        raise BadCode({"cause": "unknown_sign", "sign": sign})
    return ALPHABET.index(meant)
