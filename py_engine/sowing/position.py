"""The rules of the sowing games, as questions to ask a position."""

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from py_engine.errors import MalformedMove, Refusal, illegal, quoted
from py_engine.events import Event
from py_engine.outcome import Outcome, Reason
from py_engine.sides import SIDES, Side, by_side, other
from py_engine.sowing.relay import relay
from py_engine.sowing.rules import LAST_FEW, PITS, ROW, SowingRules, row_of

_CAPTURED_COUNTS = (2, 3)
_PIT_INDEX = {name: index for index, name in enumerate(PITS)}


class Sowing(NamedTuple):
    """One pit's seeds in Oware, followed to the end."""

    path: list[int]  # every pit passed, the skipped starting pit included
    pits: list[int]  # once the seeds have fallen, before any capture
    run: list[int]  # the opposing twos and threes, from the last seed backwards
    slam: bool  # the run is all that the opposing row holds
    captured: list[int]  # the run, unless the rules spare it


class SowingPosition(NamedTuple):
    rules: SowingRules
    pits: tuple[int, ...]
    stores: tuple[int, int]
    turn: Side
    quiet: int = 0

    @property
    def key(self) -> Hashable:
        """Equal for two positions that count as a repetition."""
        return self.pits, self.stores, self.turn

    @property
    def text(self) -> str:
        return "-".join((*map(str, self.pits), *map(str, self.stores), "SN"[self.turn - 1]))

    @property
    def totals(self) -> tuple[int, int]:
        """The scores if each player added their own row to their store."""
        return self.stores[0] + self.seeds_in_row(1), self.stores[1] + self.seeds_in_row(2)

    @property
    def must_feed(self) -> bool:
        return not self.seeds_in_row(other(self.turn))

    @property
    def drags(self) -> bool:
        """Whether a game that is played to its last seed might as well be counted now."""
        settled = max(self.stores) >= self.rules.majority or sum(self.pits) <= LAST_FEW
        return settled and not self.rules.majority_wins

    def seeds_in_row(self, side: Side) -> int:
        return sum(self.pits[ROW * (side - 1) : ROW * side])

    def refusal(self, pit: int) -> Refusal | None:
        row = row_of(self.turn)
        if pit not in row:
            return "not_your_pit"
        if not self.pits[pit]:
            return "empty_pit"
        if self.rules.relays:
            return self._relay_refusal(pit)
        if self._starves(pit):
            return "must_feed"
        if self.rules.grand_slam == "forbidden" and self.sow(pit).slam:
            others = (each for each in row if self.pits[each] and not self._starves(each))
            return None if all(self.sow(each).slam for each in others) else "grand_slam"
        return None

    def legal_moves(self) -> list[str]:
        return [PITS[pit] for pit in row_of(self.turn) if not self.refusal(pit)]

    def sow(self, start: int) -> Sowing:
        pits = list(self.pits)
        in_hand, pits[start] = pits[start], 0
        path, pit = [], start
        while in_hand:
            pit = (pit + 1) % len(PITS)
            path.append(pit)
            if pit != start:
                pits[pit] += 1
                in_hand -= 1
        opposing = row_of(other(self.turn))
        run = []
        while pit in opposing and pits[pit] in _CAPTURED_COUNTS:
            run.append(pit)
            pit -= 1
        slam = bool(run) and not any(pits[each] for each in opposing if each not in run)
        spared = slam and self.rules.grand_slam != "captures"
        return Sowing(path, pits, run, slam, [] if spared else run)

    def play(self, text: str) -> "SowingPosition":
        start = _read_pit(text)
        if refusal := self.refusal(start):
            raise illegal(text, refusal)
        pits, (south, north) = self._result(start)
        return SowingPosition(
            self.rules,
            tuple(pits),
            (self.stores[0] + south, self.stores[1] + north),
            other(self.turn),
            0 if south or north else self.quiet + 1,
        )

    def events(self, text: str) -> Iterator[Event]:
        start, side = _read_pit(text), self.turn
        if self.rules.relays:
            yield from relay(self.pits, start).events
            return
        sowing = self.sow(start)
        yield {"kind": "lifted", "side": side, "point": text, "count": self.pits[start]}
        for pit in sowing.path:
            yield {"kind": "skipped" if pit == start else "sowed", "point": PITS[pit]}
        if sowing.slam:
            points = [PITS[pit] for pit in sowing.run]
            yield {"kind": "slam_taken" if sowing.captured else "slam", "points": points}
        for pit in sowing.captured:
            count = sowing.pits[pit]
            yield {"kind": "captured", "side": side, "point": PITS[pit], "count": count}

    def gathering(self) -> Iterator[Event]:
        for side in SIDES:
            for pit in row_of(side):
                if count := self.pits[pit]:
                    yield {"kind": "gathered", "side": side, "point": PITS[pit], "count": count}

    def outcome(self, occurrences: int = 1) -> Outcome | None:
        if self.rules.majority_wins and max(self.stores) >= self.rules.majority:
            return Outcome(_leader(*self.stores), Reason.MAJORITY)
        if all(map(self.refusal, row_of(self.turn))):
            return self.counted(Reason.NO_MOVE)
        if occurrences >= self.rules.repetition_limit:
            return self.counted(Reason.REPETITION)
        return None

    def counted(self, reason: Reason) -> Outcome:
        return Outcome(_leader(*self.totals), reason)

    def _starves(self, pit: int) -> bool:
        return pit + self.pits[pit] < row_of(self.turn).stop and self.must_feed

    def _relay_refusal(self, pit: int) -> Refusal | None:
        turn = relay(self.pits, pit)
        if turn.endless:
            return "endless_relay"
        feeds = any(turn.pits[each] for each in row_of(other(self.turn)))
        return "must_feed" if self.must_feed and not feeds and any(turn.pits) else None

    def _result(self, start: int) -> tuple[list[int], Sequence[int]]:
        """The pits after a move, and the seeds that South and North take."""
        if self.rules.relays:
            turn = relay(self.pits, start)
            return turn.pits, turn.taken
        sowing = self.sow(start)
        pits, taken = sowing.pits, 0
        for pit in sowing.captured:
            taken += pits[pit]
            pits[pit] = 0
        return pits, by_side(self.turn, taken, 0)


def _leader(south: int, north: int) -> Side | None:
    return None if south == north else 1 if south > north else 2


def _read_pit(text: str) -> int:
    if text not in _PIT_INDEX:
        raise MalformedMove(
            "malformed", f"{quoted(text)} is not a move: name one pit, A to F or a to f"
        )
    return _PIT_INDEX[text]
