"""What one player has done, as a row of a grown-up's summary."""

from typing import TypedDict

from py_engine.opponents.roster import FRIEND
from py_engine.progress.awards import awards_of
from py_engine.progress.code import write_code
from py_engine.progress.ladders import LADDERS
from py_engine.progress.puzzle_sets import puzzles_solved
from py_engine.rule_sets import GAMES, RULE_SETS
from py_engine.saves.records import Saves


class GameSummary(TypedDict):
    stars: int
    lessons: int
    puzzles: int
    finished: int  # games, practice aside
    won: int  # against the computer: between friends, nobody knows who sat where


class Summary(TypedDict):
    games: dict[str, GameSummary]
    code: str | None


def summary_of(saves: Saves) -> Summary:
    results = saves.results()

    def of_game(game: str) -> GameSummary:
        finished = [each for each in results if RULE_SETS[each["rules"]].game == game]
        return {
            "stars": len(LADDERS[game].stars(saves)),
            "lessons": len(awards_of(saves, "lesson", game)),
            "puzzles": puzzles_solved(saves, game),
            "finished": len(finished),
            "won": sum(each["result"] == "win" and each["opponent"] != FRIEND for each in finished),
        }

    games = {game: of_game(game) for game in GAMES}
    return {"games": games, "code": write_code(saves)}
