"""The goals of the mill games. Each gives None for a move that meets it, or else the miss."""

from py_engine.coach.threats import step_of
from py_engine.game import Game
from py_engine.learn.attempt import Attempt, Miss, miss
from py_engine.mill.move import MillMove
from py_engine.mill.position import MillPosition
from py_engine.puzzles.solver import reaches_goal


def mill(attempt: Attempt) -> Miss | None:
    if attempt.count("mill"):
        return None
    before, move = _read(attempt)
    lines = before.rules.board.mills_through
    if move.origin is not None and any(
        line >> move.origin & 1 for step in before.steps() for line in before.mills_made(step)
    ):
        return miss("left_the_pair")
    own = before.after(move).opposing
    pairs = [line for line in lines[move.destination] if (line & own).bit_count() == 2]
    if not pairs:
        return miss("alone")
    return miss("line_shared" if all(line & before.opposing for line in pairs) else "only_two")


def open_mill(attempt: Attempt) -> Miss | None:
    before, move = _read(attempt)
    if move.origin is None or not before.rules.board.mills_at(move.origin, before.own):
        return miss("mill_still_shut")
    return None if attempt.forces("capture") else attempt.refuted("capture")


def threaten_two(attempt: Attempt) -> Miss | None:
    before, move = _read(attempt)
    again = before.after(move)._replace(turn=before.turn)
    threats = {step.destination for step in again.mill_steps()}
    if not threats:
        return mill(attempt)
    if len(threats) == 1:
        return miss("one_threat", reply=attempt.defence("capture"))
    return None if attempt.forces("capture") else attempt.refuted("capture")


def room(attempt: Attempt) -> Miss | None:
    before, move = _read(attempt)
    most = max(room_after(before, step) for step in before.steps())
    found = room_after(before, move)
    return None if found == most else miss("little_room", found)


def room_after(position: MillPosition, step: MillMove) -> int:
    """How many points the piece could slide to from where it arrives, captures aside."""
    empty = position.after(step._replace(victim=None)).empty
    return (position.rules.board.neighbours[step.destination] & empty).bit_count()


def took_the_wrong_one(attempt: Attempt, goal: str) -> bool:
    """Whether the same step would have worked with another victim."""
    before, step = attempt.before, step_of(attempt.move)
    same_step = (move for move in before.legal_moves() if move.startswith(step + "x"))
    return any(reaches_goal(before, move, goal, attempt.turns) for move in same_step)


def why_no_win(attempt: Attempt) -> Miss:
    """For a last turn: the win that was there came from a mill, or from hemming in."""
    before = attempt.before
    if attempt.taken:
        return miss("took_no_win")
    mill_wins = any(
        reaches_goal(before, move, "win", 1) for move in before.legal_moves() if "x" in move
    )
    no_mill = mill(attempt) if mill_wins else None
    return no_mill or miss("they_can_move", reply=attempt.defence("win"))


def _read(attempt: Attempt) -> tuple[MillPosition, MillMove]:
    before = _position(attempt.before)
    return before, MillMove.parse(before.rules.board, attempt.move)


def _position(game: Game) -> MillPosition:
    if not isinstance(game.state, MillPosition):
        raise TypeError(f"{game.rules.name} has no mills")
    return game.state
