"""What each address of a game will open, for the page to show before the engine arrives."""

from typing import TypedDict

from py_engine.match.life import usual_opponent
from py_engine.match.resuming import resumable
from py_engine.progress.ladders import LADDERS, NEXT_RUNG, LadderView
from py_engine.saves.records import Saves


class Forecast(TypedDict):
    resumes: dict[str, str]  # a match's id, by link key
    opponents: dict[str, str]  # whom a link that names no one opponent seats; "" is the ladder
    ladder: LadderView


def forecast_of(saves: Saves, game_name: str) -> Forecast:
    ladder = LADDERS[game_name].view(saves)
    opponents = {"": usual_opponent(game_name), NEXT_RUNG: ladder["furthest"]}
    return {"resumes": resumable(saves, game_name), "opponents": opponents, "ladder": ladder}
