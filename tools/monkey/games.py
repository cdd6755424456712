"""What the monkey knows of the games: how one stands, and a good move in it."""

from functools import cache

from py_engine import Game, choose_move
from py_engine.errors import GameError
from py_engine.game import STOP
from py_engine.rule_sets import GAMES, RULE_SETS
from py_engine.saves.formats import SavedMatch
from py_engine.sowing.rules import SowingRules
from site_src.content.learn_pages import course_of
from site_src.content.puzzle_sets import read_sets
from tools.monkey.faults import Lost

LESSONS = {(game, each.name): each for game in GAMES for each in course_of(game).lessons}
PUZZLE_SETS = {
    (game, f"{theme}-{number}"): puzzles
    for game, themes in read_sets().items()
    for theme, sets in themes.items()
    for number, puzzles in enumerate(sets, 1)
}


def replayed(match: SavedMatch) -> Game:
    moves = match["moves"].split()
    if not isinstance(RULE_SETS[match["rules"]], SowingRules):
        moves = [move for move in moves if move != STOP]
    try:
        return Game.replay(match["rules"], match["start"], moves)
    except GameError as error:
        raise Lost(f"{match} cannot be played again") from error


def good_move(rules: str, position: str, seed: int) -> str | None:
    """Random taps alone would seldom win a star or solve a puzzle."""
    rules, answers = _answers().get((RULE_SETS[rules].game, position), (rules, []))
    try:
        game = Game.start(rules, position)
        right = [move for move in game.legal_moves() if is_among(move, answers)]
        return choose_move(game, "thinking", seed, among=right or None)
    except GameError:
        return None  # the game is over, or the board is being set up


def is_among(move: str, answers: list[str]) -> bool:
    """An answer names a mill's victim only if it matters."""
    return move in answers or move.partition("x")[0] in answers


@cache
def _answers() -> dict[tuple[str, str], tuple[str, list[str]]]:
    answers = {
        (game, puzzle["position"]): (game, puzzle["solution"][:1])
        for (game, _), puzzles in PUZZLE_SETS.items()
        for puzzle in puzzles
    }
    return answers | {
        (game, lesson.position): (lesson.rules or game, lesson.answers.split())
        for (game, _), lesson in LESSONS.items()
    }
