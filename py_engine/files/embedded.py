"""Finds games in text that is mostly something else: a link in a message, a command in a log."""

import re
from collections.abc import Iterator

from py_engine.files.tokens import Token, lines_of, names_a_point
from py_engine.rule_sets import GAMES

_FRAGMENT = "[-A-Za-z0-9_=&;%,./+]"
_OPTION = r"(?:moves|position|rules)="
# An engine's "position" command, or the fragment of a link to a game page.
_GAME = re.compile(
    rf"position (?:fen|startpos)\b|#(?={_OPTION}|{_FRAGMENT}*?[&;]{_OPTION})({_FRAGMENT}++)"
)
_PAGE = re.compile(rf"({'|'.join(GAMES)})(?:/(?:index\.html)?)?(?:\?\S*)?$")
_LONGEST_PAGE = 200
_TAG_OR_COMMENT = re.compile(r'\s*\[\w+ "|(?:.* )?; ')
_ESCAPED = re.compile("%([2-7][0-9A-Fa-f])")
_LONGEST_LINK = 32_000 * 3  # what a page accepts, with every character escaped


def lines_with_games(text: str) -> Iterator[list[Token]]:
    """The text's lines of tokens. Each link or command is an `origin`, followed by its game."""
    for line in lines_of(text, among_other_text=_has_one(text)):
        if line[0].kind == "other":
            yield from _games_in(line[0])
        else:
            yield line


def _has_one(text: str) -> bool:
    """One that a game file quotes in a tag or a comment does not count."""
    if not (found := _GAME.search(text)):
        return False
    before, after = text[: found.start()], text[found.end() :]
    is_in_braces = before.rfind("{") > before.rfind("}") and "}" in after
    return not (is_in_braces or _TAG_OR_COMMENT.match(before.rpartition("\n")[2]))


def _games_in(other: Token) -> Iterator[list[Token]]:
    text, done = other.text.partition("\n")[0], 0
    for found in _GAME.finditer(text):
        yield [_noise(other, text[done : found.start()])]
        if not found[1]:
            yield [Token("origin", "", other.line, "command")]
            start, _, moves = text[found.end() :].partition(" moves")
            yield from lines_of(f"{start} {moves}", other.line)
            return
        page = _PAGE.search(text, max(done, found.start() - _LONGEST_PAGE), found.start())
        yield from _linked(found[1].rstrip(".,;"), page[1] if page else "", other.line)
        done = found.end()
    yield [_noise(other, text[done:])]


def _noise(other: Token, text: str) -> Token:
    """Its text is kept only if it may name a move."""
    return Token("noise", text.strip() if names_a_point(text) else "", other.line)


def _linked(fragment: str, page: str, line: int) -> Iterator[list[Token]]:
    # An address that is copied out of a page's source still has its ampersands escaped.
    fragment = fragment.replace("&amp;", "&")

    def option(name: str) -> str:
        value = f"&{fragment}".partition(f"&{name}=")[2].partition("&")[0][:_LONGEST_LINK]
        return _ESCAPED.sub(lambda code: chr(int(code[1], 16)), value.replace("+", " "))

    yield [
        Token("origin", fragment if option("by") else "", line, "link"),
        Token("tag", option("rules") or page, line, "Rules"),
        Token("tag", option("position"), line, "Position"),
    ]
    # The number keeps a slip among the moves from being taken for a title.
    yield from lines_of(f"1. {option('moves')}", line)
