"""What changes a match once it is open: a move, the computer's answer, Undo and a hint."""

from py_engine.coach.hints import Hint, find_hint
from py_engine.game import STOP
from py_engine.match.match import Match
from py_engine.match.storing import revise
from py_engine.opponents import think
from py_engine.problems import Problem
from py_engine.progress.results import credit, take_back_stop
from py_engine.saves.records import Saves
from py_engine.work import Work


def play(saves: Saves, match: Match, move: str) -> Match:
    """A person's move, or their `stop`."""
    if not match.person_may_play(move):
        return match
    return _advance(saves, match, move, store=True)


def answer(saves: Saves, match: Match) -> Work[Match]:
    if not match.computer_to_move:
        return match
    move = yield from think(match.game, match.opponent, match.seed)
    return _advance(saves, match, move, store=False)


def undo(saves: Saves, match: Match) -> Match:
    before = match.undone()
    if before is None:
        return match
    if match.game.last_move == STOP:
        take_back_stop(saves, match.id)
    if match.scored:
        # With no link, a task or the ladder starts a game that counts in its place.
        before = before._replace(origin="practice", link="", scored=False)
        saves.tell(Problem("now_practice"))
    return revise(saves, before)


def hint(saves: Saves, match: Match, begun: str) -> Work[tuple[Match, Hint | None]]:
    if not match.can_hint:
        return match, None
    from py_engine.match.fair_play import refuse_help_in_a_copy  # no first move needs it

    refuse_help_in_a_copy(saves, match)
    found = yield from find_hint(match.game, match.seed, begun)
    return match if match.hint_is_free else revise(saves, match.with_hint()), found


def _advance(saves: Saves, match: Match, move: str, *, store: bool) -> Match:
    try:
        after = revise(saves, match.play_all([move]), store=store)
    except Problem as problem:
        saves.tell(problem)
        return match
    if after.stored:
        credit(saves, after.id, after.origin, after.game, after.opponent, after.side)
    return after
