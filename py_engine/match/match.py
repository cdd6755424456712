"""One game between two people, or a person and the computer. It owns undo and hints."""

from collections.abc import Sequence
from typing import NamedTuple

from py_engine.coach.hints import HINTS_EACH
from py_engine.errors import GameError, MalformedMove, illegal
from py_engine.game import STOP, Game
from py_engine.limits import MOST_MOVES
from py_engine.mill.position import MillPosition
from py_engine.opponents.roster import FRIEND
from py_engine.problems import Problem
from py_engine.saves.formats import Origin
from py_engine.sides import Side


def check_length(moves: Sequence[str]) -> None:
    if len(moves) - (STOP in moves[-1:]) > MOST_MOVES:
        raise Problem("too_many_moves", number=MOST_MOVES)


class Match(NamedTuple):
    id: str
    origin: Origin
    opponent: str
    side: Side  # the person's against the computer, and the near seat's between friends
    seed: int
    link: str  # the address's own choice of game, by which it finds this match again
    game: Game
    stopped: bool = False  # a mill game ended early, for which the rules have no outcome
    hinted: tuple[tuple[Side, str], ...] = ()  # who asked, and in which position
    climbing: bool = False  # the rung was picked on the ladder, so Play again is for its star
    received: int | None = None  # in a link game, how many of its moves the friend has seen
    pictures: list[str] | None = None  # of sides 1 and 2, while two friends sit face to face
    given: int = 0  # how many of its first moves came with it, and may be anyone's
    scored: bool = False  # Study has given the engine's view of it, since it ended
    revision: int = 0
    stored: bool = False  # not until a person moves in it: till then the page carries it

    @property
    def over(self) -> bool:
        return self.stopped or self.game.outcome is not None

    @property
    def computer_to_move(self) -> bool:
        return not self.over and not self._is_person(self.game.turn)

    @property
    def moves(self) -> tuple[str, ...]:
        return (*self.game.moves, STOP) if self.stopped else self.game.moves

    @property
    def moves_to_send(self) -> int:
        return 0 if self.received is None else len(self.moves) - self.received

    @property
    def hints_left(self) -> int:
        asker = self.game.turn if self.opponent == FRIEND else self.side
        return HINTS_EACH - sum(side == asker for side, _ in self.hinted)

    @property
    def hint_is_free(self) -> bool:
        return (self.game.turn, self.game.position) in self.hinted

    @property
    def can_hint(self) -> bool:
        waiting = self.over or self.computer_to_move
        return not waiting and (self.hint_is_free or self.hints_left > 0)

    @property
    def can_face(self) -> bool:
        """Whether two people are playing at this one screen."""
        return self.opponent == FRIEND and self.received is None

    def seated(self, near: Side, pictures: list[str] | None) -> "Match":
        return self._replace(side=near, pictures=pictures) if self.can_face else self

    def person_may_play(self, move: str) -> bool:
        """On their own turn, though the bell may ring on anyone's."""
        return not self.over and (move == STOP or not self.computer_to_move)

    def with_hint(self) -> "Match":
        if self.hint_is_free:
            return self
        return self._replace(hinted=(*self.hinted, (self.game.turn, self.game.position)))

    def play(self, move: str) -> "Match":
        """Play a move, or `stop`."""
        if self.stopped:
            raise illegal(move, "game_over")
        if move != STOP and self.game.turns_played >= MOST_MOVES:
            raise Problem("too_many_moves", number=MOST_MOVES)
        if move == STOP and isinstance(self.game.state, MillPosition) and not self.over:
            return self._replace(stopped=True)
        return self._replace(game=self.game.play(move))

    def play_all(self, moves: Sequence[str]) -> "Match":
        """Play a list that came from outside, and say which move is at fault."""
        check_length(moves)
        match = self
        for number, move in enumerate(moves, start=1):
            try:
                match = match.play(move)
            except MalformedMove as error:
                raise Problem("malformed_move", move, error.reason, number) from error
            except GameError as error:
                raise Problem("illegal_move", move, error.reason, number) from error
        return match

    def undone(self) -> "Match | None":
        """The match before a person's last choice, if they have made one."""
        if self.stopped:
            return self._back_to(self.game)
        for game in self.game.backwards():
            if game.previous and (game.last_move == STOP or self._is_person(game.previous.turn)):
                return self._back_to(game.previous)
        return None

    def _back_to(self, game: Game) -> "Match":
        received = None if self.received is None else min(self.received, game.turns_played)
        given = min(self.given, game.turns_played)
        return self._replace(game=game, stopped=False, received=received, given=given)

    def _is_person(self, side: Side) -> bool:
        return self.opponent == FRIEND or side == self.side
