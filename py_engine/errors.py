"""What the engine raises. The message is for a programmer; a screen words the `reason` code."""

from typing import Literal

Refusal = Literal[
    "game_over",
    "point_taken",
    "must_place",
    "none_in_hand",
    "no_piece_there",
    "not_your_piece",
    "piece_blocked",
    "not_next_to",
    "shuttle",
    "must_capture",
    "no_mill",
    "no_capturing",
    "nothing_to_take",
    "own_piece",
    "safe_in_mill",
    "not_your_pit",
    "empty_pit",
    "must_feed",
    "grand_slam",
    "endless_relay",
    "nothing_to_count",
]

_LONGEST_QUOTE = 80


def quoted(text: object) -> str:
    """Quote someone's input in a message, however long it is."""
    shown = repr(text)
    return shown if len(shown) <= _LONGEST_QUOTE else shown[:_LONGEST_QUOTE] + "..."


class GameError(ValueError):
    """Input that the engine cannot accept."""

    def __init__(self, reason: str, message: str) -> None:
        super().__init__(reason, message)
        self.reason = reason

    def __str__(self) -> str:
        return str(self.args[1])


class UnknownRules(GameError):
    """No rule set has that name."""


class InvalidPosition(GameError):
    """The text is not a position, or no game could reach it."""


class MalformedMove(GameError):
    """The text is not a move in this game's notation."""


class IllegalMove(GameError):
    """The move is well written, but the rules forbid it here."""

    reason: Refusal


_CAUSES: dict[Refusal, str] = {
    "game_over": "the game is over",
    "point_taken": "that point is taken",
    "must_place": "the pieces in hand must be placed first",
    "none_in_hand": "no piece is left in hand",
    "no_piece_there": "there is no piece on the starting point",
    "not_your_piece": "that piece is the opponent's",
    "piece_blocked": "that piece has no empty neighbour",
    "not_next_to": "the two points are not neighbours on a line",
    "shuttle": "the piece has just gone from mill to mill, and may not go straight back",
    "must_capture": "it makes a mill, so it must name a piece to capture",
    "no_mill": "it makes no mill, so it captures nothing",
    "no_capturing": "nothing is captured under these rules",
    "nothing_to_take": "there is no piece to capture on that point",
    "own_piece": "a player cannot capture their own piece",
    "safe_in_mill": "the piece to capture is safe in a mill",
    "not_your_pit": "that pit is the opponent's",
    "empty_pit": "that pit is empty",
    "must_feed": "the opposing row is empty and must be fed",
    "grand_slam": "it would capture the whole opposing row",
    "endless_relay": "the sowing would go on for ever",
    "nothing_to_count": "only a sowing game can be stopped and counted",
}


def illegal(move: str, refusal: Refusal) -> IllegalMove:
    return IllegalMove(refusal, f"{move} is illegal: {_CAUSES[refusal]}")


def cause_of(error: GameError) -> str:
    """Its message, or for an illegal move only the part that says why."""
    return _CAUSES[error.reason] if isinstance(error, IllegalMove) else str(error)
