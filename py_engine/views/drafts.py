"""Says whether a game can be played from a board that was set up by hand, and if not, why."""

from typing import Literal, TypedDict

from py_engine.game import Game
from py_engine.mill.rules import FEWEST_PIECES, MillRules
from py_engine.outcome import Reason
from py_engine.rule_sets import rules_named
from py_engine.sides import SIDES, Side
from py_engine.sowing.rules import PITS, SEEDS


class Draft(TypedDict):
    """A board as someone has set it up so far."""

    cells: dict[str, int]  # as in a scene
    spare: list[int]  # each player's hand, or their store
    turn: Side


class Flaw(TypedDict):
    code: Literal[
        "too_many", "too_few", "has_mill", "seed_count", "full_board", "stuck", "already_won"
    ]
    side: Side
    count: int
    limit: int


class Playability(TypedDict):
    position: str
    flaw: Flaw | None


def playability_of(rules_name: str, draft: Draft) -> Playability:
    rules = rules_named(rules_name)
    if isinstance(rules, MillRules):
        position, flaw = _mill_position(rules, draft)
    else:
        position, flaw = _sowing_position(draft)
    return {"position": position, "flaw": flaw or _ending(Game.start(rules_name, position))}


def _mill_position(rules: MillRules, draft: Draft) -> tuple[str, Flaw | None]:
    sides = [
        [point for point in rules.board.points if draft["cells"].get(point) == side]
        for side in SIDES
    ]
    text = "/".join(map(str, (*map("".join, sides), *draft["spare"], draft["turn"])))
    counts = [len(side) + hand for side, hand in zip(sides, draft["spare"], strict=True)]
    for side, count in zip(SIDES, counts, strict=True):
        if count > rules.pieces:
            return text, Flaw(code="too_many", side=side, count=count, limit=rules.pieces)
    for side, count in zip(SIDES, counts, strict=True):
        if count < FEWEST_PIECES:
            return text, Flaw(code="too_few", side=side, count=count, limit=FEWEST_PIECES)
    for side, points in zip(SIDES, sides, strict=True):
        if rules.first_mill_wins and rules.board.in_mills(rules.board.set_of(points)):
            return text, Flaw(code="has_mill", side=side, count=0, limit=0)
    return text, None


def _sowing_position(draft: Draft) -> tuple[str, Flaw | None]:
    counts = [*(draft["cells"].get(pit, 0) for pit in PITS), *draft["spare"]]
    text = "-".join((*map(str, counts), "SN"[draft["turn"] - 1]))
    if sum(counts) != SEEDS:
        return text, Flaw(code="seed_count", side=draft["turn"], count=sum(counts), limit=SEEDS)
    return text, None


def _ending(game: Game) -> Flaw | None:
    if game.outcome is None:
        return None
    winner, reason = game.outcome
    if reason == Reason.MAJORITY and not isinstance(game.rules, MillRules):
        side, limit = winner or game.turn, game.rules.majority
        return Flaw(code="already_won", side=side, count=max(game.scores), limit=limit)
    if reason == Reason.FULL_BOARD:
        return Flaw(code="full_board", side=game.turn, count=0, limit=0)
    return Flaw(code="stuck", side=game.turn, count=0, limit=0)
