"""Tells a line's moves from the words that people put around them."""

import re
from collections.abc import Iterator

from py_engine.files.tokens import Token, as_written, names_a_point

MOVES = ("step", "capture", "pits", "numbered", "stop")

_MISTYPED_MOVE = re.compile(r"[a-zA-Z]|\S{0,3}[a-zA-Z]\d.*|[a-z]?(?:[A-Z][a-z])++[A-Z]?")
_NAME_OF_PIT_LETTERS = re.compile(r"[A-F][a-f]{2,}+")  # Dad, Abe, Cafe
_TURN_ABOUT = re.compile(r"[a-f]?(?:[A-F][a-f])*+[A-F]?")
# Collections with no tags name their players in comments, as in "# South: Ama".
_LABEL = re.compile(r"(South|North|White|Black|Event|Site|Date|Round|Result):([^}]*+)", re.I)
_MOST_MOVES_IN_A_TITLE = 4
_NOT_WORDS = ("tag", "remark", "aside", "origin", "noise")
_UNSPOKEN = ("mark", "semicolon", "newline")


def understood(line: list[Token], following: list[Token], *, mid_game: bool) -> Iterator[Token]:
    """A line's tokens, with a title or a sentence as one of kind `prose`.

    Prose that may hold a move has the name "doubtful", so that it can be reported.
    """
    start = _where_moves_start(line, following, mid_game)
    if words := [token for token in line[:start] if token.kind not in _NOT_WORDS]:
        text = as_written(words)
        moves = possible_moves(words)
        # "Group B" and "Ama and Ed" are plainly titles when a game opens under them.
        is_title = _opens_a_game(following) and len(moves) == 1 and len(moves[0].text) <= 2
        is_doubtful = names_a_point(text) or (moves and not is_title)
        yield Token("prose", text, line[0].line, "doubtful" if is_doubtful else "")
    for at, token in enumerate(line):
        if token.kind in ("remark", "aside"):
            # Among moves, "; South: needs to feed" is a comment on them.
            may_be_label = at == 0 and not (mid_game and token.text.startswith(";"))
            yield from _remark(token, may_be_label=may_be_label and not token.depth)
        elif at < start and token.kind not in _NOT_WORDS:
            continue
        elif token.kind == "position" and not token.depth:
            yield token._replace(kind="tag", name="FEN")
        elif token.kind not in _UNSPOKEN or token.depth:
            yield token


def is_a_word(token: Token) -> bool:
    if token.kind == "pits":
        return bool(_NAME_OF_PIT_LETTERS.fullmatch(token.text))
    return token.kind == "word" and not _MISTYPED_MOVE.fullmatch(token.text)


def possible_moves(tokens: list[Token]) -> list[Token]:
    words = {
        at
        for at, token in enumerate(tokens)
        if token.kind in ("word", "stop")
        or (token.kind == "pits" and not _TURN_ABOUT.fullmatch(token.text))
    }
    return [tokens[at] for at in _moves_among(tokens, words)]


def _remark(token: Token, *, may_be_label: bool) -> Iterator[Token]:
    if may_be_label and (label := _LABEL.fullmatch(token.text.lstrip(";/#% \t"))):
        yield Token("tag", label[2].strip(), token.line, label[1].title())
    elif token.text.startswith(";"):
        yield token._replace(kind="comment", text=f"{{{token.text.lstrip(';')}}}")


def _where_moves_start(line: list[Token], following: list[Token], mid_game: bool) -> int:
    """How many of a line's tokens are prose. In mid-game, a line with a move has none."""
    words = {at for at, token in enumerate(line) if not token.depth and is_a_word(token)}
    if not words:
        return 0
    moves = [at for at in _moves_among(line, words) if not line[at].depth]
    after = max(words) + 1
    for at in range(after, len(line) - 1):
        if line[at].text == "1." and not line[at].depth and min(moves, default=at) >= at:
            return at  # Final: 1. F f
    numbered = line[0].kind == "number" and line[0].text.endswith(".")
    if not moves:
        return 0 if numbered and (mid_game or len(words) == 1) else len(line)
    if mid_game or numbered or moves[0] < min(words):
        return 0
    first = _first_of_a_run(line, following)
    if first is None:
        return len(line) if len(words) >= len(moves) else 0
    played = sum(len(line[at].text) if line[at].kind == "pits" else 1 for at in moves)
    if _opens_a_game(following) and played <= _MOST_MOVES_IN_A_TITLE:
        return len(line)
    return first  # We played d6 d2


def _first_of_a_run(line: list[Token], following: list[Token]) -> int | None:
    """Where moves begin that are too many, or too well formed, to be part of a sentence."""
    outer = [at for at, token in enumerate(line) if not token.depth]
    steps = [at for at in outer if line[at].kind == "step"]
    goes_on = bool(following) and following[0].kind == "step"
    if len(steps) > 1 or (goes_on and steps == outer[-1:] and line[steps[0]].text.islower()):
        return steps[0]
    last_word = max((at for at in outer if is_a_word(line[at])), default=-1)
    run = [at for at in outer if at > last_word and line[at].kind == "pits"]
    letters = "".join(line[at].text for at in run)
    # "Ed" is a name and "a cafe" is a place, but "F f", "FfBe" and "f f b" are moves.
    if _TURN_ABOUT.fullmatch(letters):
        return run[0] if len(run) > 1 or len(letters) > 3 else None
    return run[0] if len(run) == len(letters) > 2 else None


def _opens_a_game(line: list[Token]) -> bool:
    return bool(line) and (line[0].kind == "tag" or line[0].text in ("1.", "1)", "1", "0."))


def _moves_among(line: list[Token], words: set[int]) -> list[int]:
    return [
        at
        for at, token in enumerate(line)
        if token.kind in MOVES and at not in words and not _is_an_initial(line, at, words)
    ]


def _is_an_initial(line: list[Token], at: int, words: set[int]) -> bool:
    """A pit's letter that only belongs to a phrase: "A game", "B league final"."""
    letter = line[at].text
    is_a_pit = line[at].kind == "pits" and len(letter) == 1
    return is_a_pit and at + 1 in words and (letter in "Aa" or at + 2 in words)
