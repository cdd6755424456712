"""Hold the coach to its promises on every played loss: python -m tools.check_coach

The tests check the same promises with less effort. This also has a deeper search judge each better
move that Look back offers. It exits with 1 if a promise is broken.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator

from py_engine import Game
from py_engine.coach.causes import loser_of
from py_engine.coach.judging import search
from py_engine.coach.look_back import LookBack, look_back
from py_engine.coach.review import Review, review
from py_engine.rule_sets import GAMES
from py_engine.sides import Side
from py_engine.work import finish
from tools.coach_scales import REFEREE
from tools.played_games import RULES, played_games


def losses(rules: str) -> list[tuple[Game, Side]]:
    """Each different game that someone lost, with its loser."""
    games = dict.fromkeys(each.game for each in played_games(rules))
    return [(game, loser) for game in games if (loser := loser_of(game))]


def broken_promises(game: Game, report: LookBack, reviewed: Review) -> Iterator[str]:
    """Of a loser's Look back, and the review of the same game."""
    moments = {moment["kind"]: moment for moment in report["moments"]}
    offered = {m["number"]: m["challenge"]["retry"] for m in report["moments"] if m["challenge"]}
    marked = {mistake["number"] for mistake in reviewed["mistakes"]}
    if not offered and report["lesson"] != "lost_from_start":
        yield "no better move"
    if report["lesson"] == "lost_from_start" and game.staged_start is None:
        yield "lost from the usual start"
    for number, retry in offered.items():
        others = set(game.history()[number - 1].legal_moves()) - {game.moves[number - 1]}
        if retry["better"] not in others:
            yield "the better move is not another legal move"
    if "best" in moments and moments["best"]["number"] in marked:
        yield "a move is praised, and marked as a mistake"
    if len({moment["number"] for moment in report["moments"]}) < len(report["moments"]):
        yield "one move is two moments"
    if "turned" in moments and moments["turned"]["number"] > reviewed["stretches"][-1]["first"]:
        yield "the turning point is after the lead changed"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", nargs="+", choices=RULES, default=GAMES)
    columns = (
        "losses",
        "broken",
        "small slips",
        "first move",
        "better moves",
        "confirmed",
        "equal",
    )
    print(f"| rules | {' | '.join(columns)} |\n" + "|---" * (1 + len(columns)) + "|")
    is_broken = False
    for rules in parser.parse_args().rules:
        counts: Counter[str] = Counter()
        for game, loser in losses(rules):
            report = finish(look_back(game, (loser,)))
            broken = list(broken_promises(game, report, finish(review(game))))
            for promise in broken:
                print(f"{promise}: {rules} {','.join(game.moves)}", file=sys.stderr)
            counts.update({"losses": 1, "broken": len(broken), **_tally(game, report)})
            is_broken |= bool(broken)
        print(f"| `{rules}` | {' | '.join(str(counts[each]) for each in columns)} |", flush=True)
    return int(is_broken)


def _tally(game: Game, report: LookBack) -> Counter[str]:
    counts: Counter[str] = Counter()
    for moment in report["moments"]:
        if challenge := moment["challenge"]:
            before, retry = game.history()[moment["number"] - 1], challenge["retry"]
            moves = retry["played"], retry["better"]
            played, better = (finish(search(before, REFEREE, [move])).score for move in moves)
            counts["better moves"] += 1
            counts["confirmed"] += better > played
            counts["equal"] += better == played
            counts["small slips"] += moment["is_gradual"]
            counts["first move"] += moment["number"] <= 2
    return counts


if __name__ == "__main__":
    sys.exit(main())
