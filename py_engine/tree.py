"""A game with its variations and comments, as an immutable tree.

A node is a number, and 0 is the start. The nodes lie in one flat tuple, each after its parent, so
nothing here recurses: the browser's stack is too small for a long game. A node's first child
carries its line on, and any others begin variations. Adding a move renumbers nothing.

The tree keeps moves as text. Whoever adds one sees to it that it is legal.
"""

import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, TypedDict

from py_engine.errors import GameError
from py_engine.game import STOP, Game
from py_engine.limits import MOST_MOVES

ROOT = 0

# A tree at all these limits still fits in a game file. No one line is longer than MOST_MOVES.
MOST_TREE_MOVES = 10_000
DEEPEST_NESTING = 50
MOST_COMMENT_CHARACTERS = 150_000

Limit = Literal["too_many_moves", "too_long", "too_deep", "too_many_words"]

_NOT_TEXT = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


class TreeTooBig(GameError):
    """The tree would pass the limit that `reason` names, which is `number`."""

    reason: Limit

    def __init__(self, limit: Limit, number: int) -> None:
        super().__init__(limit, f"a game tree is held to {number:,}: {limit}")
        self.number = number


class BadTree(GameError):
    """The data is not a tree."""


class TreeNode(TypedDict):
    parent: int  # an earlier node; the root's is -1
    move: str  # the root's is ""
    comment: str  # about the position after the move


class TreeData(TypedDict):
    """A tree as JSON."""

    rules: str
    start: str | None  # None for the usual opening
    nodes: list[TreeNode]


class Node(NamedTuple):
    parent: int
    move: str
    comment: str = ""


class Step(NamedTuple):
    """A move, or the bracket before a variation's first move or after its last."""

    kind: Literal["move", "open", "close"]
    node: int


class Tree:
    """Begin with `Tree.of(game)`. Each edit gives a new tree, or raises `TreeTooBig`."""

    __slots__ = ("_children", "_depths", "_nestings", "_nodes", "_rules", "_start")

    def __init__(self, rules: str, start: str | None, nodes: Iterable[Node]) -> None:
        self._rules, self._start, self._nodes = rules, start, tuple(nodes)
        if len(self._nodes) > MOST_TREE_MOVES + 1:
            raise TreeTooBig("too_many_moves", MOST_TREE_MOVES)
        if sum(len(node.comment) for node in self._nodes) > MOST_COMMENT_CHARACTERS:
            raise TreeTooBig("too_many_words", MOST_COMMENT_CHARACTERS)
        if not self._nodes or self._nodes[ROOT][:2] != (-1, ""):
            raise BadTree("malformed", "a tree begins with its root")
        self._children: list[list[int]] = [[] for _ in self._nodes]
        self._depths, self._nestings = [0], [0]
        for node, (parent, move, _) in enumerate(self._nodes[1:], start=1):
            self._link(node, parent, move)

    def _link(self, node: int, parent: int, move: str) -> None:
        if not (0 <= parent < node and move):
            raise BadTree("malformed", f"node {node} needs a move and an earlier parent")
        self._depths.append(self._depths[parent] + 1)
        self._nestings.append(self._nestings[parent] + bool(self._children[parent]))
        self._children[parent].append(node)
        if self._depths[node] > MOST_MOVES + (move == STOP):
            raise TreeTooBig("too_long", MOST_MOVES)
        if self._nestings[node] > DEEPEST_NESTING:
            raise TreeTooBig("too_deep", DEEPEST_NESTING)

    @classmethod
    def of(cls, game: Game) -> "Tree":
        """The game as a main line, whose nodes are numbered as its moves are."""
        nodes = (Node(at - 1, move) for at, move in enumerate(("", *game.moves)))
        return cls(game.rules.name, game.staged_start, nodes)

    @classmethod
    def from_data(cls, data: TreeData) -> "Tree":
        """Checks the shape, since the data may have been stored. `games` checks the moves."""
        try:
            rules, start = data["rules"], data["start"]
            nodes = [Node(each["parent"], each["move"], each["comment"]) for each in data["nodes"]]
        except (KeyError, TypeError) as error:
            raise BadTree("malformed", "a tree has rules, a start and nodes") from error
        is_typed = isinstance(rules, str) and isinstance(start, str | None)
        if not is_typed or any(tuple(map(type, node)) != (int, str, str) for node in nodes):
            raise BadTree("malformed", "a field of the tree has the wrong type")
        return cls(rules, start, nodes)

    def to_data(self) -> TreeData:
        nodes = [TreeNode(parent=p, move=move, comment=text) for p, move, text in self._nodes]
        return {"rules": self._rules, "start": self._start, "nodes": nodes}

    @property
    def rules(self) -> str:
        return self._rules

    @property
    def start(self) -> str | None:
        return self._start

    @property
    def nodes(self) -> tuple[Node, ...]:
        return self._nodes

    def children(self, node: int) -> list[int]:
        return self._children[node].copy()

    def depth(self, node: int) -> int:
        """How many moves lead to it."""
        return self._depths[node]

    def nesting(self, node: int) -> int:
        """0 on the main line, 1 in a variation of it, and so on."""
        return self._nestings[node]

    def path_to(self, node: int) -> list[int]:
        """The nodes from the root to this one, both included."""
        path = [node]
        while path[-1] != ROOT:
            path.append(self._nodes[path[-1]].parent)
        return path[::-1]

    def moves_to(self, node: int) -> list[str]:
        return [self._nodes[each].move for each in self.path_to(node)[1:]]

    def end_of(self, node: int = ROOT) -> int:
        """The last node of the line that goes on from this one."""
        while self._children[node]:
            node = self._children[node][0]
        return node

    def main_line(self) -> list[int]:
        return self.path_to(self.end_of())

    def variation_start(self, node: int) -> int:
        """The first node of the innermost variation that holds this one. ROOT on the main line."""
        return next(at for at in self.path_to(node) if self._nestings[at] == self._nestings[node])

    def games(self) -> list[Game]:
        """The game at each node. It raises the rules' own error if a move is not legal."""
        games = [Game.start(self._rules, self._start)]
        for parent, move, _ in self._nodes[1:]:
            games.append(games[parent].play(move))
        return games

    def steps(self) -> Iterator[Step]:
        """As a game is printed: a move, each alternative to it in brackets, and then the next."""
        # Each entry is a step to give, or a node whose line is still to be carried on.
        pending: list[Step | int] = [ROOT]
        while pending:
            item = pending.pop()
            if isinstance(item, Step):
                yield item
            elif self._children[item]:
                first, *others = self._children[item]
                pending.append(first)
                for other in reversed(others):
                    pending += (Step("close", other), other, Step("move", other))
                    pending.append(Step("open", other))
                pending.append(Step("move", first))

    def add(self, parent: int, move: str) -> tuple["Tree", int]:
        """The tree with that move after `parent`, and its node. A move already there is reused."""
        for child in self._children[parent]:
            if self._nodes[child].move == move:
                return self, child
        return self._with((*self._nodes, Node(parent, move))), len(self._nodes)

    def remove(self, node: int) -> tuple["Tree", int]:
        """The tree without that move and all that follows it, and the node before it.

        Nodes with a lower number keep theirs. For a whole variation, pass its `variation_start`.
        """
        if node == ROOT:
            raise ValueError("the root cannot be removed")
        numbers = {-1: -1}
        kept: list[Node] = []
        for at, each in enumerate(self._nodes):
            if at != node and each.parent in numbers:
                numbers[at] = len(kept)
                kept.append(each._replace(parent=numbers[each.parent]))
        return self._with(kept), self._nodes[node].parent

    def with_comment(self, node: int, text: str) -> "Tree":
        """An empty text removes the comment."""
        nodes = list(self._nodes)
        nodes[node] = nodes[node]._replace(comment=one_line(text))
        return self._with(nodes)

    def _with(self, nodes: Iterable[Node]) -> "Tree":
        return Tree(self._rules, self._start, nodes)

    def _as_printed(self) -> tuple[object, ...]:
        steps = ((kind, *self._nodes[node][1:]) for kind, node in self.steps())
        return self._rules, self._start, self._nodes[ROOT].comment, *steps

    def __eq__(self, other: object) -> bool:
        """Trees are equal when they print alike, however their nodes are numbered."""
        return isinstance(other, Tree) and self._as_printed() == other._as_printed()

    def __hash__(self) -> int:
        return hash(self._as_printed())

    def __repr__(self) -> str:
        return f"<Tree {self._rules} of {len(self._nodes) - 1} moves>"


def one_line(text: str) -> str:
    """Text as a game file can hold it: single spaces, and no control characters."""
    return " ".join(_NOT_TEXT.sub(" ", text).split())
