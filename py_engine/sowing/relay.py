"""A turn of Nam-nam, whose sowing goes on from wherever the last seed lands."""

from typing import NamedTuple

from py_engine.events import Event, Lifted
from py_engine.sides import Side
from py_engine.sowing.rules import FOUR, PITS, owner_of


class Relay(NamedTuple):
    pits: list[int]  # once the turn is over
    taken: list[int]  # by South and by North
    events: list[Event]
    endless: bool = False


def relay(before: tuple[int, ...], pit: int) -> Relay:
    """Sow from a pit until a last seed lands in an empty one or makes a four."""
    turn, sower = Relay(list(before), [0, 0], []), owner_of(pit)
    pits = turn.pits
    lifts: set[tuple[int, ...]] = set()
    while pits[pit]:
        if (lift := (pit, *pits)) in lifts:
            return turn._replace(endless=True)
        in_hand, pits[pit] = pits[pit], 0
        lifted: Lifted = {
            "kind": "relayed" if lifts else "lifted",
            "side": sower,
            "point": PITS[pit],
            "count": in_hand,
        }
        turn.events.append(lifted)
        lifts.add(lift)
        while in_hand:
            pit = (pit + 1) % len(PITS)
            pits[pit] += 1
            in_hand -= 1
            turn.events.append({"kind": "sowed", "point": PITS[pit]})
            if pits[pit] == FOUR:
                taker = owner_of(pit) if in_hand else sower
                _capture(turn, taker, pit)
                if 0 < sum(pits) + in_hand <= FOUR:
                    _sweep(turn, taker, pit, in_hand)
                    return turn
        if pits[pit] == 1:
            break
    return turn


def _capture(turn: Relay, taker: Side, pit: int) -> None:
    count, turn.pits[pit] = turn.pits[pit], 0
    turn.taken[taker - 1] += count
    turn.events.append({"kind": "captured", "side": taker, "point": PITS[pit], "count": count})


def _sweep(turn: Relay, taker: Side, pit: int, in_hand: int) -> None:
    turn.pits[pit] = in_hand
    turn.events.append({"kind": "swept", "side": taker, "point": PITS[pit], "count": in_hand})
    for each, seeds in enumerate(turn.pits):
        if seeds:
            _capture(turn, taker, each)
