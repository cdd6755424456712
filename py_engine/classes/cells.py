"""Keeps a spreadsheet from taking a text for a formula, a number, a date or a truth value."""

import re

from py_engine.classes.vocabulary import MONTH

BETWEEN_NAMES = " | "  # where a cell holds several

_NOT_TEXT = re.compile(
    r"['=+\-@\uff1d\uff0b\uff0d\uff20#].*"
    r"|[\d\s.,:/%$€£()-]*\d[\s.%€)]*(?:e[+-]?\d+|\s[ap]|[ap]m)?"
    rf"|(?=.*\d)[\d\s.,/-]*{MONTH}[\d\s.,/-]*"
    r"|true|false|verdadero|falso|vrai|faux",
    re.I,
)


def guarded(text: str) -> str:
    return f"'{text}" if _NOT_TEXT.fullmatch(text) else text


def unguarded(cell: str) -> str:
    """Some spreadsheets save the apostrophe and some drop it. Either way the text comes back."""
    return cell[1:] if cell.startswith("'") and _NOT_TEXT.fullmatch(cell[1:]) else cell
