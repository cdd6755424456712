"""Plays written moves under one rule set, and grows their tree."""

import re

from py_engine.errors import GameError, MalformedMove
from py_engine.files.faults import BadGameFile, FileWarning, warning
from py_engine.files.moves import MoveText, Written
from py_engine.game import STOP, Game
from py_engine.limits import MOST_MOVES
from py_engine.outcome import Reason
from py_engine.sowing.position import SowingPosition
from py_engine.sowing.rules import PITS
from py_engine.tree import MOST_COMMENT_CHARACTERS, ROOT, Node, Tree, one_line

# People and other programs play on past these endings.
_DISPUTED_ENDINGS = (Reason.MAJORITY, Reason.REPETITION, Reason.NO_CAPTURES, Reason.FULL_BOARD)

# PlayStrategy writes the pit that is sown, and then the pit of the last seed.
PIT_TO_PIT = re.compile("([a-f][12])-([a-f][12])")
_PITS_BY_SQUARE = dict(zip(re.findall("..", "a1b1c1d1e1f1f2e2d2c2b2a2"), PITS, strict=True))


class Playthrough:
    """Raises `BadGameFile` for a fault in the main line. One in a variation is a warning."""

    def __init__(self, start: Game, text: MoveText) -> None:
        self._start = start
        self._room = MOST_COMMENT_CHARACTERS
        self.warnings: list[FileWarning] = []
        self._nodes = [Node(-1, "", self._comment(text.opening, 1))]
        # Each variation still to be played, with the node and the game that it leaves from.
        self._waiting: list[tuple[list[Written], int, Game]] = []
        letters = "".join(each.move for each in text.moves if each.move in PITS)
        # Typed all in one case, a letter means that pit of whoever is to move.
        self._is_one_case = len(letters) > 2 and (letters.islower() or letters.isupper())
        self.left_out = 0  # moves that were played after the game was decided
        self.game = self._main_line(text.moves)

    def stop_and_count(self) -> None:
        self._nodes.append(Node(self.game.turns_played, STOP))
        self.game = self.game.stop_and_count()

    def tree(self) -> Tree:
        """The main line's nodes come first, so that each has its move's number."""
        while self._waiting:
            moves, node, game = self._waiting.pop()
            if stopped := self._follow(moves, node, game)[1]:
                at, error = stopped
                written, reason = moves[at], error.reason if error else "game_over"
                self.warnings.append(
                    warning("bad_variation", written.line, 0, written.shown, reason)
                )
        return Tree(self._start.rules.name, self._start.staged_start, self._nodes)

    def _main_line(self, moves: list[Written]) -> Game:
        game, stopped = self._follow(moves, ROOT, self._start)
        if stopped:
            at, error = stopped
            where = moves[at].line, at + 1, moves[at].shown
            if error is None:
                self.left_out = len(moves) - at
            elif error.reason == "must_capture" and at == len(moves) - 1:
                self.warnings.append(warning("half_a_move", *where))
            elif isinstance(error, MalformedMove):
                raise BadGameFile("malformed_move", *where) from error
            else:
                raise BadGameFile("illegal_move", *where, error) from error
        return game

    def _follow(
        self, moves: list[Written], node: int, game: Game
    ) -> tuple[Game, tuple[int, GameError | None] | None]:
        """The game as far as the moves go; and which move stopped it, with the rules' objection."""
        variations: list[tuple[list[Written], int, Game]] = []
        stopped: tuple[int, GameError | None] | None = None
        for at, written in enumerate(moves):
            move = self._meant(written.move, game)
            is_decided = game.outcome and game.outcome.reason in _DISPUTED_ENDINGS
            if is_decided or game.turns_played >= MOST_MOVES + (move == STOP):
                stopped = at, None
                break
            try:
                after = game.play(move)
            except GameError as error:
                stopped = at, error
                break
            self._check(written, game, after)
            variations += ((each, node, game) for each in written.variations)
            self._nodes.append(Node(node, move, self._comment(written.comments, written.line)))
            node, game = len(self._nodes) - 1, after
        self._waiting += reversed(variations)
        return game, stopped

    def _meant(self, move: str, game: Game) -> str:
        if not isinstance(game.state, SowingPosition) or move == STOP:
            return move
        if squares := PIT_TO_PIT.fullmatch(move):
            return _PITS_BY_SQUARE[squares[1]]
        if self._is_one_case:
            return move.upper() if game.turn == 1 else move.lower()
        return move

    def _check(self, written: Written, before: Game, after: Game) -> None:
        """What the file says that a sowing did. A mismatch means a slip, or other rules."""
        if not (
            isinstance(before.state, SowingPosition) and isinstance(after.state, SowingPosition)
        ):
            return
        side = before.turn - 1
        taken = after.state.stores[side] - before.state.stores[side]
        with_its_row = after.scores[side] - before.scores[side]
        if written.count not in (None, taken, with_its_row):
            said = f"{written.shown}+{written.count}"
            self.warnings.append(warning("wrong_count", written.line, taken, said))
        if squares := PIT_TO_PIT.fullmatch(written.move):
            first, last = (PITS.index(_PITS_BY_SQUARE[square]) for square in squares.groups())
            if before.state.sow(first).path[-1] != last:
                said = written.shown.replace("-", "")
                self.warnings.append(warning("wrong_landing", written.line, text=said))

    def _comment(self, parts: list[str], line: int) -> str:
        if not parts or self._room < 0:
            return ""
        text = one_line(" ".join(parts))
        kept, self._room = text[: self._room].rstrip(), self._room - len(text)
        if self._room < 0:
            self.warnings.append(warning("comments_cut", line, MOST_COMMENT_CHARACTERS))
        return kept
