"""Finds the name in what is left of a line once its codes are out."""

import re
from itertools import takewhile

from py_engine.classes import vocabulary
from py_engine.classes.code_search import WEB_ADDRESS
from py_engine.classes.names import plain_words, tidy

_MOST_SMALL_WORDS = 5  # that begin in lower case, in one name

_MONTH = rf"{vocabulary.MONTH}\.?"
_WEEKDAY = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?,? "
_DATE = (
    r"\d{1,4}[/.-]\d{1,2}[/.-]\d{2,4}"
    rf"|(?:{_WEEKDAY})?(?:\d{{1,2}}[ -]{_MONTH},?[ -]|{_MONTH} \d{{1,2}}, )\d{{4}}"
)
_TIME = (
    r"(?:(?:today|yesterday|hoy|ayer|hier) )?(?:at |à )?\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?"
    r"(?:\s?[ap]\.?\s?m\b\.?)?(?-i:Z|\s?(?:GMT|UTC|[ECMP][SD]T|CES?T|BST)\b)?(?:[+-]\d\d?:?\d*)?"
)
_STAMP = re.compile(
    rf"[\[(][^\[\]()]{{0,30}}\d:\d\d[^\[\]()]{{0,30}}[\])]"
    rf"|(?<![\w-])(?:(?:{_DATE})(?:T{_TIME})?|{_TIME})(?!\w)",
    re.I,
)
EMAIL = re.compile(r"<?(?<![\w.+-])([\w.+-]+@[\w-]+(?:\.[\w-]+)+)>?")
_BULLET = re.compile(r"\A\s*(?:\d{1,4}[.)]|[-*>\u2022])\s+")
_MEETING_CHAT = re.compile(r"\bFrom\s+(.{1,80}?)\s+to\s+[^:]{1,80}:")
_QUOTED_EMAIL = re.compile(
    r"\A(?:On|El|Le) .{6,50}\d:\d\d(?:\s?[AP]M)?,? (.{1,160}) (?:wrote|escribió|a écrit)\s?:"
)
_LABEL = re.compile(r"(?<!\S)(?:name|nombre|nom|prénom|code|código|codigo)\s?:", re.I)
_SPEAKER = re.compile(r"([^:]*):(?:\s|$)")
_EDGES = " \t,;:|-\u2013\u2014\u2192"
_ENDS = re.compile(r"\A(?:[\s,;:|\u2013\u2014)\]>]|[-=.](?!\S))+")
_QUOTED = re.compile(r"[\"\u201c\u00ab](.*)[\"\u201d\u00bb]")
_WORD = re.compile(r"[^\W\d_]+(?:[-'\u2019](?!s\b)[^\W\d_]+)*|\S")
_NUMBER = re.compile(r"[\d\s.,/#%()-]*")


def without_stamps(line: str) -> str:
    """Times, dates and email addresses give way to tabs, as if they had been cells."""
    line = _MEETING_CHAT.sub(r"\1:", _BULLET.sub("", line))
    line = _QUOTED_EMAIL.sub(r"From: \1", line)
    return EMAIL.sub("\t", _STAMP.sub("\t", line))


def speaker_in(text: str) -> tuple[str, str] | None:
    """What comes before a colon, and after it."""
    text = _LABEL.sub("\t", text)
    speaker = _SPEAKER.match(text)
    return (speaker[1], text[speaker.end() :]) if speaker else None


def name_in(text: str) -> str:
    """The first name in the text, or "". Two neighbouring cells may be its two parts."""
    text = _LABEL.sub("\t", WEB_ADDRESS.sub("\t", text))
    if speaker := speaker_in(text):
        return name_in(speaker[0]) or name_in(speaker[1].replace(":", "\t"))
    cells = [_name_in_cell(cell) for cell in text.split("\t")]
    for first, second in zip(cells, [*cells[1:], ""], strict=True):
        if first:
            return tidy(f"{first} {second}" if _are_one_name(first, second) else first)
    return ""


def number_in(text: str) -> str:
    """Some teachers go by the numbers of their register."""
    number = text.strip(_EDGES + ".)")
    return number if number.isdigit() else ""


def is_sentence(text: str) -> bool:
    words = plain_words(text)
    return (
        sum(word[0].islower() for word in text.split()) > _MOST_SMALL_WORDS
        or not vocabulary.SENTENCE.isdisjoint(words)
        or text.lstrip().startswith(("I ", "I'", "I\u2019"))
    )


def is_title(text: str) -> bool:
    words = plain_words(text)
    return (
        not vocabulary.TITLE.isdisjoint(words)
        or re.search(r"\b20\d\d\b|\w['\u2019]s\b|\A\s*\d+\w{0,2}\b|\A\s*#", text) is not None
    )


def _name_in_cell(cell: str) -> str:
    if not cell:
        return ""
    if is_sentence(cell):
        return _name_in_sentence(cell)
    parts = [part for part in _trimmed(cell).split(",") if not _NUMBER.fullmatch(part)]
    count = 2 if len(parts) > 1 and _continues(parts[0], parts[1]) else 1
    name = _trimmed(",".join(parts[:count]))
    return name if any(map(str.isalnum, name)) else ""


def _name_in_sentence(sentence: str) -> str:
    """Its first run of words with capitals, or all that stands before the word "code"."""
    words = _WORD.findall(sentence)
    is_label = len(words) in (2, 3) and plain_words(words[-1]) in (["code"], ["codigo"])
    if is_label and all(word.isalpha() and not _is_small(word) for word in words[:-1]):
        return " ".join(words[:-1])
    for at, word in enumerate(words):
        if _may_be_name(word):
            return " ".join(takewhile(_may_be_name, words[at:]))
    return ""


def _may_be_name(word: str) -> bool:
    return word[0].isupper() and not _is_small(word)


def _is_small(word: str) -> bool:
    return vocabulary.SMALL.issuperset(plain_words(word))


def _are_one_name(first: str, second: str) -> bool:
    is_short = " " not in first or " " not in second
    return is_short and "," not in first and _continues(first, second)


def _continues(first: str, second: str) -> bool:
    """A class has a digit, and a remark such as "not yet" has no capital."""
    is_remark = second.islower() and not first.islower()
    return second != "" and not is_remark and not any(map(str.isdigit, second))


def _trimmed(text: str) -> str:
    text = _ENDS.sub("", text).rstrip(_EDGES + "([<=").strip()
    quoted = _QUOTED.fullmatch(text)
    return quoted[1].strip() if quoted and '"' not in quoted[1] else text
