"""A game: a position, the moves that led to it, and its outcome."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice

from py_engine.errors import illegal
from py_engine.events import Event
from py_engine.history import NOTHING_SEEN, Blocks, Seen, ending_with, item_at, seen_again
from py_engine.mill import setup as mill_setup
from py_engine.mill.position import MillPosition
from py_engine.mill.rules import MillRules
from py_engine.outcome import Outcome, Reason
from py_engine.rule_sets import Rules, rules_named
from py_engine.sides import Side
from py_engine.sowing import setup as sowing_setup
from py_engine.sowing.position import SowingPosition

State = MillPosition | SowingPosition

# A position, the move that led to it, its outcome, and the positions that could yet repeat.
_Turn = tuple[State, str | None, Outcome | None, Seen]

STOP = "stop"


class Game:
    """An immutable game. Begin with `Game.start`; `play` returns the game one turn later."""

    __slots__ = ("_last_move", "_outcome", "_seen", "_state", "_turns", "_turns_played")

    def __init__(
        self, state: State, previous: "Game | None" = None, last_move: str | None = None
    ) -> None:
        # A capture or a placement cannot be reversed, so nothing before it can repeat.
        earlier = previous._seen if previous and state.quiet else NOTHING_SEEN
        seen, occurrences = seen_again(earlier, state.key)
        if last_move == STOP and isinstance(state, SowingPosition):
            outcome: Outcome | None = state.counted(Reason.AGREED)
        else:
            outcome = state.outcome(occurrences)
        turn = state, last_move, outcome, seen
        self._seen: Seen = seen
        self._state, self._last_move, self._outcome = state, last_move, outcome
        self._turns_played: int = previous._turns_played + 1 if previous else 0
        self._turns: Blocks[_Turn] = ending_with(
            previous._turns if previous else (), self._turns_played, turn
        )

    @classmethod
    def start(cls, rules: str, position: str | None = None) -> "Game":
        rule_set = rules_named(rules)
        if isinstance(rule_set, MillRules):
            return cls(mill_setup.set_up(rule_set, position))
        return cls(sowing_setup.set_up(rule_set, position))

    @classmethod
    def replay(cls, rules: str, position: str | None, moves: Iterable[str]) -> "Game":
        game = cls.start(rules, position)
        for move in moves:
            game = game.play(move)
        return game

    def play(self, move: str) -> "Game":
        if self._outcome:
            raise illegal(move, "game_over")
        if move != STOP:
            return Game(self._state.play(move), self, move)
        if not isinstance(self._state, SowingPosition):
            raise illegal(move, "nothing_to_count")
        return Game(self._state, self, STOP)

    def stop_and_count(self) -> "Game":
        """End a sowing game by agreement: each player adds their own row to their store."""
        return self.play(STOP)

    def legal_moves(self) -> list[str]:
        return [] if self._outcome else self._state.legal_moves()

    @property
    def rules(self) -> Rules:
        return self._state.rules

    @property
    def state(self) -> State:
        """The position as a value, for code that looks inside it."""
        return self._state

    @property
    def position(self) -> str:
        return self._state.text

    @property
    def turn(self) -> Side:
        return self._state.turn

    @property
    def outcome(self) -> Outcome | None:
        return self._outcome

    @property
    def scores(self) -> tuple[int, int]:
        """Seeds won by South and North; in a mill game, pieces taken by players 1 and 2."""
        state = self._state
        if isinstance(state, MillPosition):
            return (
                state.rules.pieces - state.pieces_left(2),
                state.rules.pieces - state.pieces_left(1),
            )
        return state.totals if self.rows_gathered else state.stores

    @property
    def rows_gathered(self) -> bool:
        """Whether the game ended with each player adding their own row to their store."""
        return (
            isinstance(self._state, SowingPosition)
            and self._outcome is not None
            and self._outcome.reason != Reason.MAJORITY
        )

    @property
    def previous(self) -> "Game | None":
        return self._after(self._turns_played - 1) if self._turns_played else None

    @property
    def last_move(self) -> str | None:
        return self._last_move

    @property
    def turns_played(self) -> int:
        return self._turns_played

    @property
    def moves(self) -> tuple[str, ...]:
        turns = islice(chain.from_iterable(self._turns), self._turns_played + 1)
        return tuple(move for _, move, _, _ in turns if move)

    @property
    def start_position(self) -> str:
        return self._after(0).position

    @property
    def staged_start(self) -> str | None:
        """The start position, unless it is the usual opening."""
        start = self.start_position
        return None if start == Game.start(self.rules.name).position else start

    def history(self) -> list["Game"]:
        """The game at its start and after each turn."""
        return [self._after(turns) for turns in range(self._turns_played + 1)]

    def backwards(self) -> Iterator["Game"]:
        """This game, then the game as it stood each turn before."""
        return map(self._after, range(self._turns_played, -1, -1))

    def events(self) -> list[Event]:
        """What happened on the last turn, the ending included."""
        events: list[Event] = []
        if (previous := self.previous) and self._last_move and self._last_move != STOP:
            events += previous.state.events(self._last_move)
        if self.rows_gathered and isinstance(self._state, SowingPosition):
            events += self._state.gathering()
        if self._outcome:
            winner, reason = self._outcome
            events.append({"kind": "ended", "winner": winner, "reason": reason.value})
        return events

    def _after(self, turns: int) -> "Game":
        """The game as it stood after so many turns. It shares the later ones, and reads none."""
        game = object.__new__(Game)
        game._turns, game._turns_played = self._turns, turns
        game._state, game._last_move, game._outcome, game._seen = item_at(self._turns, turns)
        return game

    def _recipe(self) -> tuple[str, str, tuple[str, ...]]:
        return self.rules.name, self.start_position, self.moves

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self._recipe() == other._recipe()

    def __hash__(self) -> int:
        return hash((self._state.key, self._turns_played))

    def __reduce__(self) -> tuple[Callable[..., "Game"], tuple[object, ...]]:
        # The moves are far smaller than the history, and its hashes differ between machines.
        return Game.replay, self._recipe()

    def __repr__(self) -> str:
        return f"<Game {self.rules.name} {self.position}>"
