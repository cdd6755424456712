"""The goals that weigh what a move wins against what it lets the opponent win, in any game."""

from py_engine.game import Game
from py_engine.learn.attempt import Attempt, Miss, miss, taken_by_last_move
from py_engine.opponents.model import WIN, Model, Node
from py_engine.opponents.packing import model_of, node_of
from py_engine.outcome import Reason


def trade(attempt: Attempt) -> Miss | None:
    plies = 2 * attempt.turns
    if -lead_after(attempt.after, plies - 1) == lead_after(attempt.before, plies):
        return None
    return _punished(attempt)


def survive(attempt: Attempt) -> Miss | None:
    return _punished(attempt) if lead_after(attempt.after, 2 * attempt.turns - 1) == WIN else None


def hardest_reply(attempt: Attempt) -> str:
    """Of the replies that leave the learner least, the one that takes most at once."""
    after = attempt.after

    def harm(reply: str) -> tuple[int, bool, int]:
        answered = after.play(reply)
        lead = lead_after(answered, 2 * attempt.turns - 2)
        return -lead, answered.outcome is not None, taken_by_last_move(answered)

    return max(after.legal_moves(), key=harm)


def lead_after(game: Game, plies: int) -> int:
    """The mover's lead in pieces or seeds after so many turns of best play, or WIN or -WIN."""
    if game.outcome:
        winner = game.outcome.winner
        return 0 if winner is None else WIN if winner == game.turn else -WIN
    return _lead(model_of(game), node_of(game), plies, -WIN, WIN)


def _lead(model: Model, node: Node, plies: int, alpha: int, beta: int) -> int:
    """Alpha-beta. An exercise is too short to repeat a position, so no history is kept."""
    score = model.score(node)
    if score is None or abs(score) == WIN:
        return score or 0
    if plies == 0:
        return model.lead(node)
    for child in model.children(node):
        alpha = max(alpha, -_lead(model, child, plies - 1, -beta, -alpha))
        if alpha >= beta:
            break
    return alpha


def _punished(attempt: Attempt) -> Miss:
    if attempt.after.outcome:
        return miss("game_ended")
    reply = hardest_reply(attempt)
    answered = attempt.after.play(reply)
    if answered.outcome and answered.outcome.winner == attempt.after.turn:
        return miss(
            "shut_in" if answered.outcome.reason == Reason.BLOCKED else "they_won", 0, reply
        )
    if taken := taken_by_last_move(answered):
        return miss("they_took", taken, reply)
    return miss("more_to_win")
