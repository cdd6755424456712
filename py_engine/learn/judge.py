"""Whether a move does what an exercise asks, and what the opponent does about it."""

from collections.abc import Callable
from typing import NamedTuple

from py_engine.game import Game
from py_engine.learn import mill_goals, sowing_goals, trades
from py_engine.learn.attempt import Attempt, Miss, miss, taken_by_last_move
from py_engine.learn.exercise import Exercise, Goal
from py_engine.mill.position import MillPosition
from py_engine.work import Work


class Verdict(NamedTuple):
    shown: list[Game]  # after the learner's move, and after the reply if there is one
    miss: Miss | None = None
    solved: bool = False


def judge(exercise: Exercise, game: Game, move: str) -> Verdict:
    """`game` is the exercise as far as it has been played."""
    goals = goals_left(exercise, game)
    attempt = Attempt(game, game.play(move), move, len(goals), exercise["target"])
    after = attempt.after
    if missed := _CHECKS[goals[0]](attempt):
        reply = missed["reply"]
        return Verdict([after, after.play(reply)] if reply else [after], missed)
    if goals == ["trade"] and (ending := _forced_ending(after)):
        return Verdict([after, ending], solved=True)
    if len(goals) == 1 or after.outcome or (goals[0] == "capture" and attempt.taken):
        return Verdict([after], solved=True)
    answered = after.play(_reply(attempt, goals))
    # The goal was forced, so a reply can end the game only by giving it up.
    return Verdict([after, answered], solved=answered.outcome is not None)


def right_move(exercise: Exercise, game: Game, begun: str) -> Work[str | None]:
    """A move that works: if possible one that finishes the mill which has been `begun`."""
    goals = goals_left(exercise, game)
    moves = sorted(game.legal_moves(), key=lambda move: not move.startswith(begun + "x"))
    for tried, move in enumerate(moves):
        attempt = Attempt(game, game.play(move), move, len(goals), exercise["target"])
        # Asking why a move fails costs far more than asking whether it does.
        searched = goals[0] in ("capture", "win")
        if attempt.forces(goals[0]) if searched else not _CHECKS[goals[0]](attempt):
            return move
        yield tried / len(moves)
    return None


def goals_left(exercise: Exercise, game: Game) -> list[Goal]:
    return exercise["goals"][game.turns_played // 2 :]


def _forced_ending(game: Game) -> Game | None:
    """The game's end, if the opponent's only move brings it: the learner should see that."""
    ways = [game.play(move) for move in game.legal_moves()]
    return ways[0] if len(ways) == 1 and ways[0].outcome else None


def _reply(attempt: Attempt, goals: list[Goal]) -> str:
    if goals[0] == "trade":
        return trades.hardest_reply(attempt)
    return attempt.defence("win" if goals[-1] == "win" else "capture")


def _capture(attempt: Attempt) -> Miss | None:
    if attempt.turns == 1:
        return mill_goals.mill(attempt) if _has_mills(attempt) else sowing_goals.capture(attempt)
    return None if attempt.forces("capture") else attempt.refuted("capture")


def _win(attempt: Attempt) -> Miss | None:
    if attempt.forces("win"):
        return None
    if attempt.after.outcome:
        return miss("game_ended")
    if mill_goals.took_the_wrong_one(attempt, "win"):
        return miss("wrong_victim", reply=attempt.defence("win"))
    if attempt.turns > 1:
        return attempt.refuted("win")
    why_not = mill_goals.why_no_win if _has_mills(attempt) else sowing_goals.why_no_win
    return why_not(attempt)


def _guard(attempt: Attempt) -> Miss | None:
    after = attempt.after
    takes = {reply: taken_by_last_move(after.play(reply)) for reply in after.legal_moves()}
    if not any(takes.values()):
        return None
    reply = max(takes, key=takes.__getitem__)
    return miss("they_took", takes[reply], reply)


def _has_mills(attempt: Attempt) -> bool:
    return isinstance(attempt.before.state, MillPosition)


_CHECKS: dict[Goal, Callable[[Attempt], Miss | None]] = {
    "move": lambda _attempt: None,
    "capture": _capture,
    "win": _win,
    "guard": _guard,
    "survive": trades.survive,
    "trade": trades.trade,
    "room": mill_goals.room,
    "mill": mill_goals.mill,
    "open_mill": mill_goals.open_mill,
    "threaten_two": mill_goals.threaten_two,
    "cross": sowing_goals.cross,
    "land": sowing_goals.land,
    "run": sowing_goals.run,
    "lap": sowing_goals.lap,
    "slam": sowing_goals.slam,
    "relay": sowing_goals.relay,
    "four": sowing_goals.four,
}
