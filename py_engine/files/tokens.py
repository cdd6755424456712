"""Cuts a game file into lines of tokens."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from py_engine.files.faults import BadGameFile
from py_engine.tree import DEEPEST_NESTING

# A longer line is given in pieces, so that the reader can give up on it part of the way along.
_LONGEST_LINE = 1000

_DASH = r"[-\u2010-\u2015\u2212]"
_POINT = "[a-gA-G][1-7]"
_RING_POINT = r"\([1-3],[1-8]\)"  # in Sanmill's older logs
_TAKES = r"[xX\u00d7]"
_QUOTE = r'["\u201c\u201d\u201e]'
_HALF = r"(?:1/2|\u00bd|0[.,]5)"
_NOT_IN_A_MOVE = r"[^\W\dA-Ga-gxX]"
_PART_OF_A_WORD = rf"(?:{_NOT_IN_A_MOVE}[^\W\d]|[^\W\d]{_NOT_IN_A_MOVE})"
_LINE_START = r"(?<![^\n])"
_GAP = r"[ \t,|\x22\x1a\x1c-\x1f\xa0\u1680\u2000-\u200b\u202f\u205f\u3000\ufeff]"

# The first that matches names the token. Each repeat is possessive or ends the scan when it
# fails, so that no text is read twice.
_KINDS = {
    "newline": r"\n(?:\s*\n)?|\Z",
    "tag": rf"""\[[ \t]*+(?!(?:{_POINT}|[A-Fa-f])\b(?![ ]")|\d++\.)(?P<name>\w++)[ \t:]*+
        (?:"(?P<exact>(?:[^\n\\"]++|\\.)*+)"
          |{_QUOTE}(?P<loose>[^\n]*?){_QUOTE}
          |(?P<bare>[^\[\]\n"]*+))[ \t]*+\]""",
    "bad_tag": rf"\[[ \t]*+\w++[ \t:]*+{_QUOTE}[^\n]*+",
    "comment": r"\{[^}]*+\}?",
    "semicolon": rf"""(?<=\w);(?=[ \t]*+(?:{_POINT}|[a-fA-F]{{1,2}}\b|\d++\.))
        (?![ ][^\n{{;]{{0,40}}?{_PART_OF_A_WORD})""",
    "remark": r"(?:;|//(?!\d))[^\n]*+",
    "capture": rf"{_TAKES}[ ]?{_POINT}(?![^\WxX])|-{_RING_POINT}|x\d\d?\b",
    "step": rf"""{_POINT}(?:(?:[ ]?{_DASH}>?[ ]?)?{_POINT})?(?![^\WxX])
        |{_RING_POINT}(?:->{_RING_POINT})?""",
    "open": r"\(",
    "close": r"\)",
    "position": r"""(?:\d{1,4}-){14}[SN]\b
        |(?:[a-g][1-7]){0,25}/(?:[a-g][1-7]){0,25}/\d\d?/\d\d?/[12]\b
        |[*O@X]{8}/[*O@X]{8}/[*O@X]{8}(?:[ \t]++(?:[a-z]\b|-?\d++(?!\.)|[a-z]++:\S*+)){0,32}+
        |[\dS,]{1,24}+/[\dS,]{1,24}+[ ]\d\d?[ ]\d\d?[ ][SN](?:[ ]\d++(?!\.))?""",
    "numbered": r"\d\d?(?:-\d\d?)?(?=x\d)",  # PlayOK's, where nothing else could be meant
    "result": rf"""(?:{_HALF}[ ]?{_DASH}[ ]?{_HALF}|\d\d?[ ]?{_DASH}[ ]?\d\d?)
        (?![\w/])(?!{_DASH})|\*(?!\S)""",
    "number": r"\d{1,4}(?:[.\u2026:]++|(?![^\s),;|\x22]))",
    "pits": r"[A-Fa-f]++(?![\w'\u2019])|(?=(?:[A-F][a-f]){2})[A-Fa-f]++",
    "stop": r"stop\b",
    "count": r"\+[ ]?\d\d?(?!\d|\.\d)(?!(?<=[ ]\d)\.|(?<=[ ]\d\d)\.)",  # of seeds taken
    # Judgements of a move, and of who stands better.
    "mark": r"""[!?.\u2026]++|\$\d++|[-+\u2212]\d\d?\.\d++|[-\u2212]/?\+|\+(?:/?[-=\u2212])?
        |=++(?:/?\+)?|[\u00b1\u2213\u221e\u2a71\u2a72]""",
    "word": r"[^\W\d]++:(?=[a-gA-G1])|[^\s,;(){\[]++|.",
}
_ANY_KIND = "|".join(f"(?P<{kind}>{rule})" for kind, rule in _KINDS.items())
# A spreadsheet's "#N/A," is a cell before the moves, and no reason to pass them over.
_ASIDE = rf"{_LINE_START}[ \t]*+(?!\#[A-Z/0]++[!?]?[,;\t])[\#%][^\n]*+"
_TOKEN = rf"(?P<aside>{_ASIDE})|(?P<gap>{_GAP}*+)(?:{_ANY_KIND})"
# In a log or a message, a line is notation only if it holds nothing else.
_NOTATION = r"""[ \t]*+(?:\[\w++[ ]"|[\#%;][ ]|\{)
    |(?=[^\n\w]*+\w)[-\u2013 \t\da-gA-Gx.,+*/()!?]*+(?![^\n{])"""
# Lines that cannot matter go with the one before, since a log is mostly such lines.
_IDLE_LINES = rf"(?:\n(?!{_NOTATION})(?![^\n]*?(?:position|\#|[a-g][1-7]\b))[^\n]++){{0,20}}+"
_AMONG_OTHER_TEXT = rf"(?P<other>{_LINE_START}(?!{_NOTATION})[^\n]++{_IDLE_LINES})|{_TOKEN}"

_LINE_ENDS = ("\r\r\n", "\r\n", *"\r\f\v\x85\u2028\u2029")
_COLOUR = re.compile(r"\x1b\[[\d;]{0,20}m")  # in what a terminal printed
_TAG_LINE = re.compile(r'\n\[\w+ "')
_IN_QUOTES = re.compile(r"\A['\u2018\u00ab](.*)['\u2019\u00bb]\Z")
_ESCAPE = re.compile(r'\\(["\\])')
_POINT_IN_TEXT = re.compile(r"(?<![a-wyzA-Z])[a-g][1-7](?![^\Wx])")
_LONGEST_TAG = 4000


class Token(NamedTuple):
    kind: str
    text: str
    line: int
    name: str = ""  # a tag's
    depth: int = 0  # of variations; a bracket is inside its own
    gap: str = ""  # what stood before it


def plain(text: str) -> str:
    """With one kind of line end, and no colours."""
    for line_end in _LINE_ENDS:
        text = text.replace(line_end, "\n")
    return _COLOUR.sub("", text)


def names_a_point(text: str) -> bool:
    """Even inside what could not be cut into moves."""
    return bool(_POINT_IN_TEXT.search(text))


def as_written(tokens: Iterable[Token]) -> str:
    return "".join(token.gap + token.text for token in tokens).strip(" \t,|\ufeff")


def lines_of(text: str, line: int = 1, *, among_other_text: bool = False) -> Iterator[list[Token]]:
    """Each line's tokens. A comment or a variation may make one line of several."""
    tokens: list[Token] = []
    opened: list[int] = []  # the line of each variation that is still open
    for found in re.finditer(_AMONG_OTHER_TEXT if among_other_text else _TOKEN, text, re.VERBOSE):
        kind = found.lastgroup or ""
        written = found[kind]
        if kind == "open":
            opened.append(line)
            if len(opened) > DEEPEST_NESTING:
                raise BadGameFile("too_deep", line, DEEPEST_NESTING)
        if kind == "bad_tag":
            raise BadGameFile("bad_tag", line, text=written)
        if kind == "comment" and (written[-1] != "}" or _TAG_LINE.search(written)):
            raise BadGameFile("unclosed", line, text="{")
        if kind == "tag" and not opened:
            bare = _IN_QUOTES.sub(r"\1", (found["bare"] or "").strip())
            value = (found["exact"] or found["loose"] or bare)[:_LONGEST_TAG]
            tokens.append(Token(kind, _ESCAPE.sub(r"\1", value).strip(), line, found["name"]))
        elif kind == "close" and not opened and tokens and tokens[-1].kind == "number":
            tokens[-1] = tokens[-1]._replace(text=tokens[-1].text.rstrip(".)") + written)
        elif kind != "newline" or opened:
            tokens.append(Token(kind, written, line, "", len(opened), found["gap"] or ""))
        if kind == "close" and opened:
            opened.pop()
        if (kind == "newline" and not opened and tokens) or len(tokens) == _LONGEST_LINE:
            yield tokens
            tokens = []
        line += written.count("\n")
    if opened:
        raise BadGameFile("unclosed", opened[0], text="(")
