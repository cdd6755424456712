"""Something true and good to say of anyone's game."""

from typing import Literal, TypedDict

from py_engine.coach.judging import Turn
from py_engine.coach.reasons import achievement
from py_engine.coach.threats import won_by
from py_engine.mill.rules import MillRules
from py_engine.rule_sets import Rules
from py_engine.sides import Side

PraiseCode = Literal["mills", "haul", "blocks", "agreed", "played", "looked"]


class Praise(TypedDict):
    side: Side
    code: PraiseCode
    count: int


def praise_of(side: Side, turns: list[Turn], rules: Rules) -> Praise:
    own = [turn for turn in turns if turn.side == side]
    hauls = [won_by(side, turn.before, turn.before.play(turn.move)) for turn in own]
    achieved = [achievement(turn.before, turn.move) for turn in own]
    is_mill = isinstance(rules, MillRules)
    counts: dict[PraiseCode, int] = {
        "mills": sum(hauls) if is_mill else 0,
        "haul": max(hauls, default=0),
        "blocks": sum(bool(each and each["code"] == "blocks") for each in achieved),
        "agreed": sum(turn.move == turn.favourite and bool(turn.other_moves) for turn in own),
        "played": len(own),
    }
    for code, count in counts.items():
        if count:
            return {"side": side, "code": code, "count": count}
    return {"side": side, "code": "looked", "count": 0}
