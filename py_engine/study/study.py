"""A study: a copy of one game, with the moves that were tried on it and the comments made."""

from typing import NamedTuple, TypedDict

from py_engine.errors import GameError
from py_engine.game import Game
from py_engine.match.links import Line
from py_engine.problems import Problem
from py_engine.study.replays import history_of
from py_engine.tree import ROOT, Node, Tree, TreeData, TreeTooBig


class StudyData(TypedDict):
    """A study as JSON, which the page keeps and hands back."""

    tree: TreeData
    played: int | None  # moves of the main line that are the game's own; None for all of them


class Study(NamedTuple):
    """The game's own moves begin the main line, and no edit takes one away."""

    tree: Tree
    played: int

    @classmethod
    def of(cls, game: Game) -> "Study":
        return cls(Tree.of(game), game.turns_played)

    @classmethod
    def from_data(cls, data: StudyData) -> "Study":
        try:
            tree, played = Tree.from_data(data["tree"]), data["played"]
            length = tree.depth(tree.end_of())
            return cls(tree, length if played is None else range(length + 1)[played])
        except (GameError, LookupError, TypeError) as error:
            raise Problem("damaged_save", "study") from error

    def to_data(self) -> StudyData:
        return {"tree": self.tree.to_data(), "played": self.played}

    def checked(self) -> "Study":
        """Itself, once every move has proved legal."""
        try:
            self.tree.games()
        except GameError as error:
            raise Problem("damaged_save", "study") from error
        return self

    @property
    def game_nodes(self) -> list[int]:
        """The start, and each of the game's own moves."""
        return self.tree.main_line()[: self.played + 1]

    def line_to(self, node: int) -> Line:
        tree = self.tree
        return {"rules": tree.rules, "start": tree.start, "moves": tree.moves_to(node)}

    def node_after(self, moves: list[str]) -> int:
        """As far along these moves as the tree goes."""
        node = ROOT
        for move in moves:
            children = {self.tree.nodes[each].move: each for each in self.tree.children(node)}
            if move not in children:
                break
            node = children[move]
        return node

    def holds(self, other: "Study") -> bool:
        """Whether it has every move and comment of the other."""
        ours, theirs = self.tree, other.tree
        if (ours.rules, ours.start) != (theirs.rules, theirs.start):
            return False
        numbers = {node[:2]: number for number, node in enumerate(ours.nodes)}
        renumbered = {-1: -1}
        for number, (parent, move, comment) in enumerate(theirs.nodes):
            at = numbers.get((renumbered[parent], move))
            if at is None or comment not in ours.nodes[at].comment:
                return False
            renumbered[number] = at
        return True

    def with_move(self, node: int, move: str) -> tuple["Study", int]:
        """It raises the rules' own error for a move that is not legal."""
        played = history_of(self.line_to(node))[-1].play(move)
        tree, added = self.tree.add(node, played.last_move or move)
        return self._replace(tree=tree), added

    def with_comment(self, node: int, text: str) -> "Study":
        return self._replace(tree=self.tree.with_comment(node, text))

    def without_variation(self, node: int) -> tuple["Study", int]:
        """Without the innermost variation that holds this node; and the node that it began from.

        Moves that were tried after the game's last are a variation too.
        """
        if node in self.game_nodes:
            return self, node
        first = self.tree.variation_start(node) or self.tree.main_line()[self.played + 1]
        tree, before = self.tree.remove(first)
        return self._replace(tree=tree), before

    def for_file(self) -> Tree:
        """The tree, with a main line that ends where the game does.

        Moves tried after that become a variation which repeats the last move, as annotators write
        them. A study with no game of its own is one being entered, so its moves are the game.
        """
        last = self.game_nodes[-1]
        if last == ROOT or not self.tree.children(last):
            return self.tree
        nodes, again = self.tree.nodes, last + 1
        # The repeated move goes straight after the last, so every later node moves up by one.
        later = (
            each._replace(parent=each.parent + (each.parent >= last)) for each in nodes[again:]
        )
        repeated = nodes[last]._replace(comment="")
        try:
            return Tree(self.tree.rules, self.tree.start, (*nodes[:again], repeated, *later))
        except TreeTooBig:
            return self.tree  # A full study is still saved whole.

    def with_game(self, game: Game, *, replaces: bool, extends: bool) -> "Study":
        """A game from the same start joins as a variation.

        It becomes the study's game if it `replaces` that, or carries it on and so `extends` it.
        """
        own = self.tree.moves_to(self.game_nodes[-1])
        if replaces or (extends and list(game.moves[: self.played]) == own):
            return Study(_merged(Tree.of(game), self.tree), game.turns_played)
        return self._replace(tree=_merged(self.tree, Tree.of(game)))


def _merged(first: Tree, second: Tree) -> Tree:
    """The first tree, with the second's moves and comments wherever it lacks them."""
    nodes = list(first.nodes)
    numbers = {node[:2]: number for number, node in enumerate(nodes)}
    renumbered = {-1: -1}
    for number, (parent, move, comment) in enumerate(second.nodes):
        link = renumbered[parent], move
        at = renumbered[number] = numbers.setdefault(link, len(nodes))
        if at == len(nodes):
            nodes.append(Node(*link, comment))
        elif not nodes[at].comment:
            nodes[at] = nodes[at]._replace(comment=comment)
    return Tree(first.rules, first.start, nodes)
