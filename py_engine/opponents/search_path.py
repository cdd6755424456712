"""The positions that a search is passing through, on top of the game so far."""

from itertools import islice

from py_engine.game import Game
from py_engine.opponents.model import WIN, Node
from py_engine.opponents.packing import model_of, node_of


class SearchPath:
    """Counts positions, for the repetition rule. A ply is a turn counted on from the game's."""

    def __init__(self, game: Game) -> None:
        self.model = model_of(game)
        self._seen: tuple[dict[tuple[int, ...], int], ...] = ({}, {})
        for ply, earlier in enumerate(islice(game.backwards(), game.state.quiet + 1)):
            self.enter(node_of(earlier), ply)

    def enter(self, node: Node, ply: int) -> None:
        seen, key = self._seen[ply % 2], node[:-1]
        seen[key] = seen.get(key, 0) + 1

    def leave(self, node: Node, ply: int) -> None:
        self._seen[ply % 2][node[:-1]] -= 1

    def visits(self, node: Node, ply: int) -> int:
        return self._seen[ply % 2].get(node[:-1], 0)

    def score(self, node: Node, ply: int) -> int | None:
        """The model's score for a position that the path is about to enter."""
        model = self.model
        score = model.score(node)
        limit, quiet = model.repetition_limit, node[-1]
        if quiet and limit and score != -WIN and self.visits(node, ply) + 1 >= limit:
            return model.score_repeated(node)
        return score
