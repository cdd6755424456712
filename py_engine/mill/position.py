"""The rules of every mill game, as questions to ask a position."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from py_engine.errors import Refusal, illegal
from py_engine.events import Event
from py_engine.mill.board import members
from py_engine.mill.move import MillMove
from py_engine.mill.rules import FEWEST_PIECES, MillRules
from py_engine.outcome import Outcome, Reason
from py_engine.sides import SIDES, Side, by_side, other


class MillPosition(NamedTuple):
    rules: MillRules
    pieces: tuple[int, int]
    hands: tuple[int, int]
    turn: Side
    quiet: int = 0
    # Each player's way back, if their last turn went from mill to mill under the shuttle ban.
    shuttles: tuple[MillMove | None, MillMove | None] = (None, None)

    @property
    def key(self) -> Hashable:
        """Equal for two positions that count as a repetition."""
        return self.pieces, self.hands, self.turn

    @property
    def text(self) -> str:
        sides = ("".join(self.rules.board.names(pieces)) for pieces in self.pieces)
        return "/".join((*sides, *map(str, self.hands), str(self.turn)))

    @property
    def own(self) -> int:
        return self.pieces[self.turn - 1]

    @property
    def opposing(self) -> int:
        return self.pieces[2 - self.turn]

    @property
    def empty(self) -> int:
        return self.rules.board.everywhere & ~(self.pieces[0] | self.pieces[1])

    @property
    def placing(self) -> bool:
        return self.hands[self.turn - 1] > 0

    @property
    def flying(self) -> bool:
        return self.rules.flying and not self.placing and self.own.bit_count() == FEWEST_PIECES

    @property
    def quiet_limit(self) -> int:
        return self.rules.quiet_limit_with(min(self.pieces_left(1), self.pieces_left(2)))

    @property
    def banned_step(self) -> MillMove | None:
        """The step that the shuttle ban forbids now."""
        back = self.shuttles[self.turn - 1]
        still_there = back and back.origin is not None and self.own >> back.origin & 1
        return back if back and still_there and self._open_for_a_mill(back) else None

    def pieces_left(self, side: Side) -> int:
        return self.pieces[side - 1].bit_count() + self.hands[side - 1]

    def destinations(self, origin: int | None) -> int:
        if origin is None:
            return self.empty
        reach = self.empty if self.flying else self.empty & self.rules.board.neighbours[origin]
        banned = self.banned_step
        return reach & ~(1 << banned.destination) if banned and banned.origin == origin else reach

    def victims(self) -> int:
        """The pieces that a mill may capture: one in a mill is safe while another is not."""
        return self.opposing & ~self.rules.board.in_mills(self.opposing) or self.opposing

    def mills_made(self, step: MillMove) -> list[int]:
        return self.rules.board.mills_at(step.destination, self._own_after(step))

    def captures(self, step: MillMove) -> bool:
        return bool(self.opposing and not self.rules.first_mill_wins and self.mills_made(step))

    def steps(self) -> Iterator[MillMove]:
        """Each placement, slide or flight, without its capture."""
        for origin in (None,) if self.placing else members(self.own):
            for destination in members(self.destinations(origin)):
                yield MillMove(origin, destination)

    def mill_steps(self) -> Iterator[MillMove]:
        """Those of the steps that make a mill."""
        if gaps := self.rules.board.gaps(self.own) & self.empty:
            for origin in (None,) if self.placing else members(self.own):
                for destination in members(self.destinations(origin) & gaps):
                    if self.mills_made(step := MillMove(origin, destination)):
                        yield step

    def moves(self) -> Iterator[MillMove]:
        gaps = self.rules.board.gaps(self.own)
        for step in self.steps():
            if gaps >> step.destination & 1 and self.captures(step):
                yield from (step._replace(victim=victim) for victim in members(self.victims()))
            else:
                yield step

    def legal_moves(self) -> list[str]:
        return [move.text(self.rules.board) for move in self.moves()]

    def origin_refusal(self, origin: int | None) -> Refusal | None:
        if origin is None:
            return None if self.placing else "none_in_hand"
        if self.placing:
            return "must_place"
        if not self.own >> origin & 1:
            return "not_your_piece" if self.opposing >> origin & 1 else "no_piece_there"
        if self.destinations(origin):
            return None
        return "shuttle" if self.empty & self.rules.board.neighbours[origin] else "piece_blocked"

    def destination_refusal(self, step: MillMove) -> Refusal | None:
        if not self.empty >> step.destination & 1:
            return "point_taken"
        if step._replace(victim=None) == self.banned_step:
            return "shuttle"
        return None if self.destinations(step.origin) >> step.destination & 1 else "not_next_to"

    def victim_refusal(self, move: MillMove) -> Refusal | None:
        if move.victim is None:
            return "must_capture" if self.captures(move) else None
        if self.rules.first_mill_wins:
            return "no_capturing"
        if not self.mills_made(move):
            return "no_mill"
        if not self.opposing >> move.victim & 1:
            return "own_piece" if self._own_after(move) >> move.victim & 1 else "nothing_to_take"
        return None if self.victims() >> move.victim & 1 else "safe_in_mill"

    def play(self, text: str) -> "MillPosition":
        move = MillMove.parse(self.rules.board, text)
        refusal = (
            self.origin_refusal(move.origin)
            or self.destination_refusal(move)
            or self.victim_refusal(move)
        )
        if refusal:
            raise illegal(text, refusal)
        return self.after(move)

    def after(self, move: MillMove) -> "MillPosition":
        """The position that follows a move which is known to be legal."""
        placed = move.origin is None
        captured = 0 if move.victim is None else 1 << move.victim
        return MillPosition(
            self.rules,
            by_side(self.turn, self._own_after(move), self.opposing ^ captured),
            by_side(self.turn, self.hands[self.turn - 1] - placed, self.hands[2 - self.turn]),
            other(self.turn),
            0 if placed or captured else self.quiet + 1,
            by_side(self.turn, self._way_back(move), self.shuttles[2 - self.turn]),
        )

    def events(self, text: str) -> Iterator[Event]:
        board, side = self.rules.board, self.turn
        move = MillMove.parse(board, text)
        point = board.points[move.destination]
        if move.origin is None:
            yield {"kind": "placed", "side": side, "point": point}
        else:
            along_a_line = board.neighbours[move.origin] >> move.destination & 1
            yield {
                "kind": "slid" if along_a_line else "flew",
                "side": side,
                "origin": board.points[move.origin],
                "point": point,
            }
        for mill in self.mills_made(move):
            yield {"kind": "mill", "side": side, "points": board.names(mill)}
        if move.victim is not None:
            victim = board.points[move.victim]
            yield {"kind": "captured", "side": side, "point": victim, "count": 1}

    def outcome(self, occurrences: int = 1) -> Outcome | None:
        if self.rules.first_mill_wins and self.rules.board.in_mills(self.opposing):
            return Outcome(other(self.turn), Reason.THREE_IN_A_ROW)
        for side in SIDES:
            if self.pieces_left(side) < FEWEST_PIECES:
                return Outcome(other(side), Reason.TOO_FEW_PIECES)
        if not self.empty:
            winner = other(self.turn) if self.rules.full_board_loses else None
            return Outcome(winner, Reason.FULL_BOARD)
        if next(self.steps(), None) is None:
            return Outcome(other(self.turn), Reason.BLOCKED)
        if self.quiet >= self.quiet_limit:
            return Outcome(None, Reason.NO_CAPTURES)
        if self.rules.repetition_limit and occurrences >= self.rules.repetition_limit:
            return Outcome(None, Reason.REPETITION)
        return None

    def _way_back(self, step: MillMove) -> MillMove | None:
        if not self.rules.shuttle_ban or step.origin is None:
            return None
        shuttled = self.rules.board.mills_at(step.origin, self.own) and self.mills_made(step)
        return MillMove(step.destination, step.origin) if shuttled else None

    def _open_for_a_mill(self, step: MillMove) -> bool:
        return bool(self.empty >> step.destination & 1 and self.mills_made(step))

    def _own_after(self, step: MillMove) -> int:
        left = 0 if step.origin is None else 1 << step.origin
        return self.own ^ left | 1 << step.destination
