"""Exhaustive search for a puzzle's goal. `turns` always counts the solver's own turns."""

from py_engine.errors import GameError, quoted
from py_engine.game import Game
from py_engine.opponents.model import WIN, Node
from py_engine.opponents.packing import node_of
from py_engine.opponents.search_path import SearchPath

GOALS = ("capture", "win")
MOST_TURNS = 4  # each further turn multiplies the work by up to a thousand


def reaches_goal(game: Game, move: str, goal: str, turns: int) -> bool:
    """Whether the solver's move keeps the goal forced within `turns`, this one included."""
    _check(goal, turns)
    return Proof(game, goal).move_works(node_of(game), node_of(game.play(move)), turns, ply=0)


def best_defence(game: Game, goal: str, turns: int) -> str:
    """The reply that holds out longest against the solver's remaining `turns`, or refutes them."""
    _check(goal, turns)
    if game.outcome:
        raise GameError("game_over", "there is no reply to choose: the game is over")
    proof = Proof(game, goal)
    model = proof.path.model

    def resistance(reply: str) -> tuple[int, int, int]:
        node = node_of(game.play(reply))
        needed = (count for count in range(turns + 1) if proof.is_forced(node, count, ply=1))
        # A defence that is lost anyway should still be seen to try: it stops what captures it can.
        captures = sum(-model.lead(child) > model.lead(node) for child in model.children(node))
        return next(needed, turns + 1), -captures, -(proof.path.score(node, 1) or 0)

    return max(game.legal_moves(), key=resistance)


def _check(goal: str, turns: int) -> None:
    if goal not in GOALS:
        raise GameError("unknown_goal", f"no goal is named {quoted(goal)}: choose from {GOALS}")
    if not 0 <= turns <= MOST_TURNS:
        raise GameError("turn_count", f"turns must be from 0 to {MOST_TURNS}, not {quoted(turns)}")


class Proof:
    """A ply is a turn counted on from the game's. `nodes` counts the positions tried."""

    def __init__(self, game: Game, goal: str) -> None:
        self.path = SearchPath(game)
        self.nodes = 0
        self._to_win = goal == "win"

    def is_forced(self, node: Node, turns: int, ply: int) -> bool:
        """Whether the solver, who is to move, can reach the goal against any defence."""
        self.nodes += 1
        path = self.path
        score = path.score(node, ply)
        if score is None or abs(score) == WIN:
            return self._to_win and score == WIN
        if turns == 0:
            return False
        if turns == 1 and not self._to_win:
            return path.model.best_capture(node) > 0
        path.enter(node, ply)
        forced = any(self.move_works(node, each, turns, ply) for each in path.model.children(node))
        path.leave(node, ply)
        return forced

    def move_works(self, node: Node, after: Node, turns: int, ply: int) -> bool:
        """Whether the solver's move from `node` to `after` reaches the goal or keeps it forced."""
        self.nodes += 1
        path, model = self.path, self.path.model
        if turns == 0:
            return False
        if not self._to_win and -model.lead(after) > model.lead(node):
            return True
        score = path.score(after, ply + 1)
        if score is None or abs(score) == WIN:
            return self._to_win and score == -WIN
        if turns == 1:
            return False
        path.enter(after, ply + 1)
        works = all(self.is_forced(reply, turns - 1, ply + 2) for reply in model.children(after))
        path.leave(after, ply + 1)
        return works
