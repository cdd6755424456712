"""A second go at a mistake: the question, and whether a try is about as good as the answer."""

from typing import TypedDict
from zlib import crc32

from py_engine.coach.hints import Hint, explained, hint_of
from py_engine.coach.judging import MAKING_SURE, Turn, search
from py_engine.coach.scale import MISTAKE, scale_of
from py_engine.coach.setbacks import Setback, setback_of
from py_engine.game import Game
from py_engine.views.scene import Scene, scene_of
from py_engine.views.taps import Taps, taps_of
from py_engine.work import Work, part

_SAME_HEIGHT = 0.01


class Retry(TypedDict):
    """A mistake, and all that is needed to judge another try at it."""

    id: str  # the same whenever this game is looked back on
    rules: str
    start: str
    moves: list[str]  # that lead to the mistake
    played: str
    better: str


class Challenge(TypedDict):
    retry: Retry
    scene: Scene
    taps: Taps | None
    played: Hint
    better: Hint  # with its reason


class Tried(TypedDict):
    scene: Scene  # after the try
    good: Hint | None  # the try and its reason, if it is good enough
    setback: Setback  # of the try, or else of the move that was played


def retry_of(game: Game, turn: Turn, better: str) -> Retry:
    identity = f"{game.rules.name} {game.start_position} {' '.join(game.moves)} {turn.number}"
    return {
        "id": f"{crc32(identity.encode()):08x}",
        "rules": game.rules.name,
        "start": game.start_position,
        "moves": list(turn.before.moves),
        "played": turn.move,
        "better": better,
    }


def game_of(retry: Retry) -> Game:
    """As it stood before the mistake."""
    return Game.replay(retry["rules"], retry["start"], retry["moves"])


def challenge_of(retry: Retry) -> Challenge:
    game = game_of(retry)
    return {
        "retry": retry,
        "scene": scene_of(game),
        "taps": taps_of(game),
        "played": hint_of(retry["played"]),
        "better": explained(game, retry["better"]),
    }


def judge_try(retry: Retry, move: str) -> Work[Tried]:
    game, played, better = game_of(retry), retry["played"], retry["better"]
    is_good = yield from part(is_about_as_good(game, move, played, better), 0, 2)
    bad, good = (played, move) if is_good else (move, better)
    return {
        "scene": scene_of(game.play(move)),
        "good": explained(game, move) if is_good else None,
        "setback": (yield from part(setback_of(game, bad, good), 1, 2)),
    }


def is_about_as_good(game: Game, move: str, played: str, better: str) -> Work[bool]:
    """Within half a mistake of the better move, and nearer to it than to the one played."""
    if move in (played, better):
        return move == better
    scale, heights = scale_of(game.rules), []
    for index, each in enumerate((move, played, better)):
        found = yield from part(search(game, MAKING_SURE, [each]), index, 3)
        heights.append(scale.height(found.score))
    tried, worst, best = heights
    return best - tried <= max(_SAME_HEIGHT, min(MISTAKE, best - worst) / 2)
