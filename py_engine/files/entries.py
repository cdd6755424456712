"""Sorts a file's tokens into games."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise

from py_engine.files.embedded import lines_with_games
from py_engine.files.prose import MOVES, understood
from py_engine.files.tokens import Token, plain

_NUMBERED_SLIDE = re.compile(r"[1-9]\d?-[1-9]\d?")


class Entry:
    """One game as it is written, before any rule is asked."""

    def __init__(self) -> None:
        self.title = ""
        self.tags: dict[str, Token] = {}  # by their names in lower case
        self.tokens: list[Token] = []  # moves and what stands for one, numbers, comments, brackets
        self.moves = 0  # tokens of the main line, of which one may hold a run of moves
        self.all_moves = 0  # with those of the variations, and not counting captures apart
        self.result = ""
        self.origin: Token | None = None  # the link or the command that gave it
        self.unread: list[Token] = []  # prose that may hold moves
        self.cost = 0  # tokens of any kind that were read for it
        self.first_number = ""
        self.first_move: Token | None = None

    def tag(self, name: str) -> str:
        """A tag's value, or "" where it is missing or unknown."""
        value = self.tags[name].text if name in self.tags else ""
        return value if value.strip("?.*- ") else ""

    @property
    def start(self) -> str:
        return self.tag("fen") or self.tag("position")

    @property
    def players(self) -> tuple[str, str]:
        first = self.tag("south") or self.tag("white") or self.tag("p1")
        return first, self.tag("north") or self.tag("black") or self.tag("p2")

    @property
    def occasion(self) -> str:
        """Whatever is said of where and when."""
        said = (self.title, *map(self.tag, ("title", "event", "site", "date")))
        round_played = self.tag("round") and f"#{self.tag('round')}"
        return " \u00b7 ".join(dict.fromkeys(filter(None, (*said, round_played))))

    @property
    def friends_link(self) -> str:
        """The fragment of the link that gave it, if that is a turn in a game between friends."""
        return self.origin.text if self.origin else ""

    @property
    def holds_a_game(self) -> bool:
        return self.moves > 0 or any(map(self.tag, ("fen", "position", "rules", "variant")))

    def is_from(self, program: str) -> bool:
        return program in self.tag("site").lower()

    def add(self, token: Token) -> None:
        if token.kind == "origin":
            self.origin = token
        elif token.kind == "tag" and not token.depth:
            self.tags[token.name.lower()] = token
        elif token.kind == "result" and not token.depth:
            self.result = token.text
        else:
            self.tokens.append(token)
            self.all_moves += token.kind in MOVES and token.kind != "capture"
            if token.depth:
                return
            if token.kind == "number" and not self.moves:
                self.first_number = token.text
            elif token.kind not in ("number", "comment", "count"):
                self.moves += 1
                self.first_move = self.first_move or token

    def meant(self, token: Token) -> Token:
        """In a game of PlayOK's, 12 is a point and 12-13 a slide."""
        if token.kind not in ("number", "result") or self.result:
            return token
        if self.first_move:
            has_points = self.first_move.kind == "numbered"
        else:
            is_numbered = self.first_number.endswith(".") and (
                self.tags or self.first_number == "1."
            )
            has_points = bool(is_numbered) or self.is_from("playok")
        is_point = token.text.isdecimal() and len(token.text) <= 2
        is_move = has_points and (is_point or _NUMBERED_SLIDE.fullmatch(token.text))
        return token._replace(kind="numbered") if is_move else token

    def is_ended_by(self, token: Token) -> bool:
        if token.depth or token.kind in ("comment", "result"):
            return False
        if token.kind == "origin":
            return self.moves > 0 or self.origin is not None
        if token.kind == "tag":
            return self.moves > 0 or token.name.lower() in self.tags
        if token.kind == "number" and not self.result:
            # A game that is numbered from 0 has a "1." of its own.
            openers = ("0.", "0)") if self.first_number in ("0.", "0)") else ("0.", "1.", "1)")
            return token.text in openers and self.moves > (0 if self.origin else 1)
        return bool(self.result)

    def carries_on(self, earlier: "Entry") -> bool:
        """A log gives the game so far again at each turn."""
        if not all(each.origin and each.origin.name == "command" for each in (self, earlier)):
            return False
        moves, before = ([token.text for token in each.tokens] for each in (self, earlier))
        return self.start == earlier.start and moves[: len(before)] == before


class Sorter:
    """Reads a text a line at a time, so that its caller can give up on it."""

    def __init__(self, text: str) -> None:
        self._lines = pairwise(chain(lines_with_games(plain(text)), [[]]))
        self._title = ""
        self._unread: list[Token] = []
        self._latest: list[Entry] = []
        self.finished: list[Entry] = []
        self.current = Entry()

    def lines(self) -> Iterator[list[Token]]:
        """Gives each line once it is sorted. After the last, every game is in `finished`."""
        for line, following in self._lines:
            mid_game = self.current.moves > 0 and not self.current.result
            for token in understood(line, following, mid_game=mid_game):
                self._take(self.current.meant(token))
            yield line
        self.current.unread += self._unread
        self._finish()

    def take_latest(self) -> list[Entry]:
        """The games that were finished since this was last asked."""
        latest, self._latest = self._latest, []
        return latest

    def _take(self, token: Token) -> None:
        entry = self.current
        if token.kind == "noise":
            entry.unread += [token] if token.text else []
        elif token.kind == "prose":
            self._title = token.text if entry.moves else self._title or token.text
            # Under the tags of a game with no moves yet, "1. foo bar" is hardly a title.
            if token.name or (entry.tags and not entry.moves and token.text[:1].isdecimal()):
                self._unread.append(token)
        else:
            if entry.is_ended_by(token):
                self._finish()
                entry = self.current
            if not entry.moves:
                entry.title = entry.title or self._title
            if self._unread:
                entry.unread += self._unread
            self._title, self._unread = "", []
            entry.add(token)

    def _finish(self) -> None:
        entry, self.current = self.current, Entry()
        if not entry.holds_a_game:
            (self.finished[-1] if self.finished else self.current).unread += entry.unread
            return
        if self.finished and entry.carries_on(self.finished[-1]):
            self.finished.pop()
        self.finished.append(entry)
        self._latest.append(entry)
