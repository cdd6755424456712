"""Fit the coach's scales to played games: python -m tools.coach_scales

It prints the table for py_engine/coach/scale.py. docs/coach.md gives the method.
"""

import argparse
from math import tanh
from random import Random

from py_engine.coach.judging import Survey, Turn, compare, search, sign, survey_of
from py_engine.coach.scale import MISTAKE, SCALES, Scale
from py_engine.opponents.master import DECIDED
from py_engine.work import finish
from tools.played_games import RULES, played_games

SLIPS = (0.04, 0.06, 0.08, 0.1, 0.12, 0.15, MISTAKE)  # the thresholds that are tried
TRUSTED = 0.9  # the share of the smallest slips that the referee must confirm
REFEREE = 0.3  # its effort for each move, in Master's moves: 7.5 times the coach's closer look
SAMPLE = 120  # moves of each rule set


def fit_spread(surveys: list[Survey]) -> int:
    """The spread whose heights come nearest to the results, by least squares."""
    pairs = []
    for game, _, turns in surveys:
        result = sign(game.outcome.winner) if game.outcome and game.outcome.winner else 0
        pairs += [(t.score * sign(t.side), result) for t in turns if abs(t.score) < DECIDED]

    def error(spread: int) -> float:
        return sum((tanh(score / spread) - result) ** 2 for score, result in pairs)

    return min(range(50, 4000, 10), key=error)


def refereed(turns: list[Turn]) -> list[tuple[float, bool]]:
    """What the coach says each move lost, and whether a deeper search prefers its rival too."""
    verdicts = []
    for turn in turns:
        _, rival, loss = finish(compare(turn, turn.other_moves))
        if SLIPS[0] <= min(loss, turn.drop) < 2 * SLIPS[-1]:
            played, better = (finish(search(turn.before, REFEREE, [m])) for m in (turn.move, rival))
            verdicts.append((min(loss, turn.drop), better.score > played.score))
    return verdicts


def fit_slip(verdicts: list[tuple[float, bool]]) -> tuple[float, list[bool]]:
    """The least threshold that can be trusted, judged by the slips of up to twice its size."""
    for slip in SLIPS:
        agreed = [agrees for loss, agrees in verdicts if slip <= loss < 2 * slip]
        if agreed and sum(agreed) >= TRUSTED * len(agreed):
            break
    return slip, agreed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", nargs="+", choices=RULES, default=RULES)
    print("| rules | games | spread | slip | smallest slips confirmed |\n" + "|---" * 5 + "|")
    for rules in parser.parse_args().rules:
        surveys = [finish(survey_of(each.game)) for each in played_games(rules)]
        # Drops are in heights, so the rest of the fit needs the new spread.
        old, new = SCALES[rules], Scale(fit_spread(surveys), SCALES[rules].slip)
        if new != old:
            SCALES[rules] = new
            surveys = [finish(survey_of(each.game)) for each in surveys]
        turns = [t for each in surveys for t in each.turns if SLIPS[0] <= t.drop < 2 * SLIPS[-1]]
        slip, agreed = fit_slip(refereed(Random(0).sample(turns, min(SAMPLE, len(turns)))))
        confirmed = f"{sum(agreed)} of {len(agreed)}"
        print(f"| `{rules}` | {len(surveys)} | {new.spread} | {slip} | {confirmed} |", flush=True)


if __name__ == "__main__":
    main()
