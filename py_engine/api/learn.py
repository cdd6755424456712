"""What a Learn page asks."""

from typing import TypedDict

from py_engine.coach.hints import Hint, hint_of
from py_engine.game import Game
from py_engine.learn.attempt import Miss
from py_engine.learn.exercise import Exercise, award_of
from py_engine.learn.judge import judge, right_move
from py_engine.progress.courses import CourseProgress, Standing, Trail
from py_engine.progress.puzzle_sets import credit_puzzle
from py_engine.saves.records import Saves
from py_engine.views.scene import Scene, scene_of
from py_engine.views.taps import Taps, taps_of
from py_engine.work import Work


class WorkOnExercise(TypedDict):
    exercise: Exercise
    moves: list[str]  # from the last ExerciseView
    move: str  # to try, or as far as it has been entered


class TryExercise(WorkOnExercise):
    helped: bool  # by a hint, or by an earlier try


class OnTrail(TypedDict):
    trail: Trail
    last: str | None  # the address of the lesson or set that was opened last
    at: str  # the address that is showing


class ExerciseView(TypedDict):
    moves: list[str]  # the right moves so far, and their replies
    turn: int  # which goal is next, from 0
    scene: Scene
    taps: Taps | None  # None once it is solved


class Attempted(TypedDict):
    shown: list[Scene]  # turns to act out before the view
    miss: Miss | None
    view: ExerciseView


class Clue(TypedDict):
    hint: Hint | None


class Learned(TypedDict):
    standing: Standing
    after: str  # where Next leads


def pose(_saves: Saves, request: WorkOnExercise) -> ExerciseView:
    return _view_of(_game_of(request))


def attempt(saves: Saves, request: TryExercise) -> Attempted:
    """A miss costs nothing: the view is then the one that the learner had before it."""
    exercise, game = request["exercise"], _game_of(request)
    verdict = judge(exercise, game, request["move"])
    if verdict.solved and exercise["lesson"]:
        saves.award(award_of(exercise))
    elif verdict.solved:
        credit_puzzle(saves, game.rules.game, exercise["position"], helped=request["helped"])
    return {
        "shown": [scene_of(each) for each in verdict.shown],
        "miss": verdict.miss,
        "view": _view_of(game if verdict.miss else verdict.shown[-1], solved=verdict.solved),
    }


def clue(_saves: Saves, request: WorkOnExercise) -> Work[Clue]:
    move = yield from right_move(request["exercise"], _game_of(request), request["move"])
    return {"hint": hint_of(move) if move else None}


def learned(saves: Saves, request: OnTrail) -> Learned:
    progress = CourseProgress(saves, request["trail"], request["last"])
    return {"standing": progress.standing(), "after": progress.after(request["at"])}


def _game_of(request: WorkOnExercise) -> Game:
    exercise = request["exercise"]
    return Game.replay(exercise["rules"], exercise["position"], request["moves"])


def _view_of(game: Game, solved: bool = False) -> ExerciseView:
    return {
        "moves": list(game.moves),
        "turn": game.turns_played // 2,
        "scene": scene_of(game),
        "taps": None if solved else taps_of(game),
    }
