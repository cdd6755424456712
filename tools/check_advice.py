"""Check the strategy lessons against the engine: python -m tools.check_advice

Master scores each step's right moves against its wrong ones. Advice that is a habit, and not a
tactic, is also tried in seeded games between a player who follows it and one who does not.
"""

import argparse
from collections.abc import Callable, Collection
from random import Random

from py_engine import Game
from py_engine.learn.judge import judge
from py_engine.learn.mill_goals import room_after
from py_engine.mill.move import MillMove
from py_engine.mill.position import MillPosition
from py_engine.opponents.master import DECIDED, analyse, budget_of
from py_engine.rule_sets import GAMES
from py_engine.sowing.position import SowingPosition
from py_engine.work import finish
from site_src.content.learn_pages import course_of
from site_src.content.lesson import Lesson
from tools.yardsticks import YARDSTICKS, pick

_FEW_SEEDS = 12  # on the board, where the ending begins

Habit = Callable[[Game, str], int]  # how much a move appeals


def _room(game: Game, move: str) -> int:
    state = game.state
    if not isinstance(state, MillPosition) or not state.placing:
        return 0
    return room_after(state, MillMove.parse(state.rules.board, move))


def _a_slide_left(game: Game, move: str) -> int:
    state, after = game.state, game.play(move).state
    if not isinstance(state, MillPosition) or not isinstance(after, MillPosition):
        return 0
    if state.hands[state.turn - 1] != 1:
        return 0
    return len({step.destination for step in after._replace(turn=state.turn).steps()})


def _seeds_at_home(game: Game, move: str) -> int:
    after = game.play(move).state
    if not isinstance(after, SowingPosition) or sum(after.pits) > _FEW_SEEDS:
        return 0
    return after.seeds_in_row(game.turn)


HABITS: tuple[tuple[str, str, Habit], ...] = (
    ("morabaraba", "leave a slide", _a_slide_left),
    ("morabaraba", "place where there is room", _room),
    ("morris", "place where there is room", _room),
    ("oware", "keep seeds at home in the ending", _seeds_at_home),
)


def weigh(game_name: str, lesson: Lesson, budget: int | None = None) -> tuple[int, int]:
    """Master's score for the worst right first move, and for the best wrong one."""
    exercise = lesson.exercise(game_name)
    game = Game.start(exercise["rules"], lesson.position)
    wrong = {move for move in game.legal_moves() if judge(exercise, game, move).miss}
    right = [move for move in game.legal_moves() if move not in wrong]
    nodes = budget or budget_of(game)
    return min(_score(game, [move], nodes) for move in right), _score(game, wrong, nodes)


def share_won(rules: str, habit: Habit, games: int) -> float:
    """Both win at once if they can, and else play as `careful`. One of them has the habit."""
    points = 0.0
    for seed in range(games):
        game, chance, follower = Game.start(rules), Random(seed), 1 + seed % 2
        while not game.outcome:
            moves = _wins(game) or YARDSTICKS["careful"](game)
            if game.turn == follower:
                appeal = {move: habit(game, move) for move in moves}
                moves = [move for move in moves if appeal[move] == max(appeal.values())]
            game = game.play(pick(moves, chance))
        winner = game.outcome.winner
        points += 0.5 if winner is None else winner == follower
    return points / games


def _wins(game: Game) -> list[str]:
    endings = {move: game.play(move).outcome for move in game.legal_moves()}
    return [move for move, ending in endings.items() if ending and ending.winner == game.turn]


def _score(game: Game, among: Collection[str], nodes: int) -> int:
    return finish(analyse(game, nodes, among)).score


def _shown(score: int) -> str:
    return f"{score / 100:+.2f}" if abs(score) < DECIDED else "win" if score > 0 else "loss"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400, help="for each habit")
    parser.add_argument("--budget", type=int, help="nodes a search; Master's own unless given")
    options = parser.parse_args()
    unsound = []
    for game_name in GAMES:
        for lesson in course_of(game_name).strategy:
            right, wrong = weigh(game_name, lesson, options.budget)
            print(f"{game_name} {lesson.name}: right {_shown(right)}, wrong {_shown(wrong)}")
            if right <= wrong and right < DECIDED:
                unsound.append(f"{game_name} {lesson.name}")
    for rules, advice, habit in HABITS if options.games else ():
        share = share_won(rules, habit, options.games)
        without = share_won(rules, lambda _game, _move: 0, options.games)
        print(f"{rules}, {advice}: scores {share:.1%}, and {without:.1%} without the habit")
        if share <= without:
            unsound.append(f"{rules}, {advice}")
    if unsound:
        raise SystemExit(f"The engine does not bear out: {'; '.join(unsound)}")


if __name__ == "__main__":
    main()
