"""From a search's score to a height: the chance of winning less the chance of losing."""

from math import tanh
from typing import NamedTuple

from py_engine.mill.rules import MillRules
from py_engine.rule_sets import Rules

# In heights, so the same in every game.
AHEAD = 1 / 3  # the least lead that counts: odds of two to one
MISTAKE = 0.2  # a drop of ten points in the chance of winning
BLUNDER = 0.5


class Scale(NamedTuple):
    """Fitted to played games by `python -m tools.coach_scales`."""

    spread: int  # the score at which the odds are about seven to one
    slip: float  # the least drop that the coach can be trusted to see

    def height(self, score: int) -> float:
        """From -1 to 1."""
        return tanh(score / self.spread)


SCALES = {
    "morabaraba": Scale(320, 0.12),
    "morris": Scale(190, 0.04),
    "oware": Scale(1540, 0.04),
    "nam-nam": Scale(2330, 0.06),
    "oware-to-10": Scale(840, 0.08),
}


def scale_of(rules: Rules) -> Scale:
    """A rule set with no scale of its own has its game's."""
    nearest = "morris" if isinstance(rules, MillRules) else "oware"
    return SCALES.get(rules.name) or SCALES.get(rules.game) or SCALES[nearest]
