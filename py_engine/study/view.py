"""What the page needs to list a study's moves and to find its way among them."""

from typing import Literal, TypedDict

from py_engine.game import Game
from py_engine.sides import Side, other
from py_engine.study.study import Study, StudyData
from py_engine.tree import ROOT, Limit


class NodeView(TypedDict):
    """One node of the tree."""

    number: int  # of its move, counting both sides'; 0 for the start
    side: Side  # who made that move
    next: int  # the node that carries its line on, or itself at the line's end
    home: int  # the last of the game's own nodes on the way here, which may be itself


class ListingItem(TypedDict):
    """A move, or the opening or closing of a variation."""

    kind: Literal["move", "open", "close"]
    node: int


class LimitMet(TypedDict):
    limit: Limit
    number: int


class StudyView(TypedDict):
    study: StudyData
    node: int  # the one to show
    nodes: list[NodeView]  # by node
    listing: list[ListingItem]  # in the order that a game is printed
    game_nodes: list[int]  # the start, and each of the game's own moves
    refused: LimitMet | None  # why the study is as it was


def view_of(study: Study, node: int, refused: LimitMet | None = None) -> StudyView:
    tree, game_nodes = study.tree, study.game_nodes
    starter, own = Game.start(tree.rules, tree.start).turn, set(game_nodes)
    nodes: list[NodeView] = []
    for at, (parent, _, _) in enumerate(tree.nodes):
        number = tree.depth(at)
        side = starter if number % 2 else other(starter)
        home = at if at in own else nodes[parent]["home"]
        nodes.append(
            NodeView(number=number, side=side, next=[*tree.children(at), at][0], home=home)
        )
    return {
        "study": study.to_data(),
        "node": node if node in range(len(nodes)) else ROOT,
        "nodes": nodes,
        "listing": [{"kind": kind, "node": at} for kind, at in tree.steps()],
        "game_nodes": game_nodes,
        "refused": refused,
    }
