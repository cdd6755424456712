"""What happens during a turn, in order. Animation, words, previews and recaps all read these."""

from typing import Literal, TypedDict

from py_engine.sides import Side


class Placed(TypedDict):
    kind: Literal["placed"]
    side: Side
    point: str


class Slid(TypedDict):
    kind: Literal["slid", "flew"]
    side: Side
    origin: str
    point: str


class Mill(TypedDict):
    kind: Literal["mill"]
    side: Side
    points: list[str]


class Lifted(TypedDict):
    """A pit is emptied into the hand: to begin a turn, or to go on from its last seed."""

    kind: Literal["lifted", "relayed"]
    side: Side
    point: str
    count: int


class Sowed(TypedDict):
    """A seed drops into the pit, or passes over it on a lap."""

    kind: Literal["sowed", "skipped"]
    point: str


class Captured(TypedDict):
    """`side` takes what is on the point, or gathers their own pit when the game ends.

    In a relay game that can be in the middle of the sowing, and on the opponent's turn.
    """

    kind: Literal["captured", "gathered"]
    side: Side
    point: str
    count: int


class Slam(TypedDict):
    """Taking these pits empties the row. So they are spared, unless the rules let them be taken."""

    kind: Literal["slam", "slam_taken"]
    points: list[str]


class Swept(TypedDict):
    """The last seeds go to `side`, as the captures that follow.

    First the `count` that are still in the sower's hand fall into the pit.
    """

    kind: Literal["swept"]
    side: Side
    point: str
    count: int


class Ended(TypedDict):
    kind: Literal["ended"]
    winner: Side | None
    reason: str


Event = Placed | Slid | Mill | Lifted | Sowed | Captured | Slam | Swept | Ended
