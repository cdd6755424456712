"""The move to praise, and the chance that was missed. A closer search decides among nominees."""

from py_engine.coach.causes import NOMINEES, is_slip
from py_engine.coach.judging import Comparison, Turn, compare, compare_all
from py_engine.coach.reasons import WhyCode, achievement
from py_engine.coach.scale import scale_of
from py_engine.coach.threats import step_of
from py_engine.work import Work, part

_LONG_LIST = 10

# A move that a child can see the point of teaches more than one that only a search understands.
# These are added to heights.
_PLAINNESS: dict[WhyCode, float] = {
    "wins": 0.5,
    "two_mills": 0.5,
    "mill_and_stop": 0.45,
    "mill": 0.4,
    "opens_mill": 0.3,
    "captures": 0.1,
    "blocks": 0.2,
    "saves": 0.1,
}
_A_SEED = 0.04


def best_move(turns: list[Turn]) -> Work[Turn | None]:
    """The sound move that did most, and that most needed finding."""
    chosen = [turn for turn in turns if _is_sound(turn, turn.drop) and _other_steps(turn)]
    chosen.sort(key=lambda turn: max(0, turn.drop) * 2 - _plainness(turn, turn.move))
    merits = {}
    for index, turn in enumerate(chosen[:NOMINEES]):
        loss = (yield from part(compare(turn, _other_steps(turn)), index, NOMINEES)).loss
        # A move with no plain merit is said to look strongest, so it has to be.
        if _is_sound(turn, loss) if achievement(turn.before, turn.move) else loss < 0:
            merits[index] = _plainness(turn, turn.move) - loss
    return chosen[max(merits, key=merits.__getitem__)] if merits else None


def missed_chance(turns: list[Turn]) -> Work[Comparison | None]:
    slips = [turn for turn in turns if is_slip(turn, turn.drop)]
    slips = sorted(slips, key=lambda turn: -turn.drop)[:_LONG_LIST]
    slips.sort(key=lambda turn: -_regret(Comparison(turn, turn.favourite, turn.drop)))
    compared = yield from compare_all(slips[:NOMINEES])
    confirmed = [each for each in compared if is_slip(each.turn, each.loss)]
    return max(confirmed, key=_regret, default=None)


def _is_sound(turn: Turn, loss: float) -> bool:
    """Well short of a slip, so that no review can mark what Look back has praised."""
    return loss < scale_of(turn.before.rules).slip / 2


def _other_steps(turn: Turn) -> list[str]:
    """The other moves, but for the same mill with another victim."""
    return [move for move in turn.other_moves if step_of(move) != step_of(turn.move)]


def _regret(compared: Comparison) -> float:
    turn, better, loss = compared
    return loss + 2 * (_plainness(turn, better) - _plainness(turn, turn.move))


def _plainness(turn: Turn, move: str) -> float:
    done = achievement(turn.before, move)
    if done is None:
        return 0
    seeds = done["count"] if done["code"] == "captures" else 0
    return _PLAINNESS.get(done["code"], 0) + _A_SEED * seeds
