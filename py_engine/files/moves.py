"""An entry's moves and variations, spelled as the engine spells them."""

import re
from collections.abc import Iterable

from py_engine.files.faults import BadGameFile, FileWarning, warning
from py_engine.files.fen import RINGS
from py_engine.files.prose import is_a_word, possible_moves
from py_engine.files.tokens import Token, as_written
from py_engine.game import STOP
from py_engine.limits import MOST_MOVES
from py_engine.tree import MOST_TREE_MOVES

_POINT = re.compile(r"([a-g][1-7])|(\d),(\d)|(\d+)")
# PlayOK numbers the points from 1, in reading order.
_READING_ORDER = sorted((point for ring in RINGS for point in ring), key=lambda p: (-int(p[1]), p))
_NUMBERED = {str(number): point for number, point in enumerate(_READING_ORDER, start=1)}
_LONGEST_MOVE = 20


class Written:
    """A move, with all that the file attaches to it."""

    __slots__ = ("comments", "count", "label", "line", "move", "variations")

    def __init__(self, move: str, line: int, label: str) -> None:
        self.move, self.line = move, line
        self.label = label  # the file's own number before it, such as "12."
        self.count: int | None = None  # of the seeds that it is said to take
        self.comments: list[str] = []
        self.variations: list[list[Written]] = []  # each begins with an alternative to this move

    @property
    def shown(self) -> str:
        return f"{self.label} {self.move}".lstrip()


class _Line:
    def __init__(self, opened_at: int, label: str) -> None:
        self.opened_at, self.label = opened_at, label
        self.moves: list[Written] = []
        self.opening: list[str] = []  # comments before its first move
        self.number = 0
        self.has_words = False

    @property
    def comments(self) -> list[str]:
        return self.moves[-1].comments if self.moves else self.opening


class MoveText:
    """The main line, whose moves hold the variations."""

    def __init__(self, tokens: list[Token]) -> None:
        self._tokens = tokens
        self._open = [_Line(0, "")]
        self.size = 0  # in moves, those of the variations included
        self.warnings: list[FileWarning] = []
        for at, token in enumerate(tokens):
            self._take(at, token)
        self.moves, self.opening = self._open[0].moves, self._open[0].opening

    def _take(self, at: int, token: Token) -> None:
        line, kind, text = self._open[-1], token.kind, token.text
        if kind == "open":
            self._open.append(_Line(at, line.moves[-1].label if line.moves else ""))
        elif kind == "close" and len(self._open) > 1:
            self._close(self._open.pop(), at)
        elif kind == "number":
            self._number(line, at, token)
        elif kind == "comment":
            line.comments.append(text[1:-1])
        elif kind == "count" and line.moves:
            line.moves[-1].count = int(text[1:])
        elif kind == "capture" and line.moves:
            line.moves[-1].move = f"{line.moves[-1].move[:_LONGEST_MOVE]}x{_points_in(text)}"
        elif token.depth and is_a_word(token):
            line.has_words = True
        elif kind not in ("count", "mark", "semicolon", "newline", "result"):
            for move in _moves_in(kind, text):
                self._add(line, Written(move, token.line, line.label))

    def _add(self, line: _Line, written: Written) -> None:
        if len(line.moves) >= MOST_MOVES + (written.move == STOP):
            raise BadGameFile("too_long", written.line, MOST_MOVES)
        if self.size == MOST_TREE_MOVES:
            raise BadGameFile("too_many_variations", written.line, MOST_TREE_MOVES)
        self.size += 1
        line.moves.append(written)
        line.label = line.label and line.label.rstrip(".") + "..."

    def _number(self, line: _Line, at: int, token: Token) -> None:
        digits = token.text.rstrip(".:\u2026)")
        begins_its_line = not at or self._tokens[at - 1].line != token.line
        is_in_turn = int(digits) - line.number in (0, 1)
        if digits == token.text and line.moves and not (begins_its_line or is_in_turn):
            self.warnings.append(warning("unread", token.line, text=token.text))
        else:
            line.number = int(digits)
            line.label = digits + ("..." if token.text.endswith(("..", "\u2026")) else ".")

    def _close(self, variation: _Line, at: int) -> None:
        """Brackets round anything but an alternative to the last move are kept as a comment."""
        line = self._open[-1]
        if not (variation.moves or variation.has_words):
            line.comments.extend(variation.opening)
        elif variation.has_words or not line.moves:
            inside = self._tokens[variation.opened_at + 1 : at]
            line.comments.append(as_written(inside))
            if possible_moves(inside):
                self.warnings.append(warning("unread", inside[0].line, text=line.comments[-1]))
        else:
            first, replaced = variation.moves[0], line.moves[-1]
            if first.move.startswith("x"):
                first.move = replaced.move.partition("x")[0] + first.move
            if not first.comments and "".join(variation.opening).strip()[-1:].isalpha():
                variation.opening.append(f"{first.move}.")  # or "Better is" would follow its move
            first.comments[:0] = variation.opening
            replaced.variations.append(variation.moves)


def _moves_in(kind: str, text: str) -> Iterable[str]:
    if kind in ("step", "numbered"):
        return [_points_in(text)]
    if kind == "capture":
        return ["x" + _points_in(text)]
    return text if kind == "pits" else [text]


def _points_in(text: str) -> str:
    return "-".join(
        name or (RINGS[int(ring) - 1][int(place) - 1] if ring else _NUMBERED.get(number, number))
        for name, ring, place, number in _POINT.findall(text.lower())
    )
