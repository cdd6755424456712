import json

import pytest

from py_engine import Game, IllegalMove
from py_engine.limits import MOST_MOVES
from py_engine.tree import (
    DEEPEST_NESTING,
    MOST_COMMENT_CHARACTERS,
    MOST_TREE_MOVES,
    ROOT,
    BadTree,
    Node,
    Tree,
    TreeTooBig,
)

GAME = Game.replay("morris", None, ["d6", "d2", "f4"])


def grown(*lines):
    """The game, with each of these lines added from the start."""
    tree = Tree.of(GAME)
    for line in lines:
        node = ROOT
        for move in line.split():
            tree, node = tree.add(node, move)
    return tree


def printed(tree):
    marks = {"open": "(", "close": ")"}
    return " ".join(marks.get(kind) or tree.nodes[node].move for kind, node in tree.steps())


def under(parents):
    return Tree("morris", None, [Node(-1, ""), *(Node(parent, "a1") for parent in parents)])


def test_a_game_is_the_main_line_and_a_move_off_it_begins_a_variation():
    tree = grown("d6 b4 a1", "d6 b4 a4", "d6 g7", "d6 d2 f4 g1")
    assert printed(tree) == "d6 d2 ( b4 a1 ( a4 ) ) ( g7 ) f4 g1"
    assert tree.games()[3] == GAME
    assert tree.main_line() == [0, 1, 2, 3, 8]
    assert (tree.moves_to(6), tree.depth(6), tree.nesting(6)) == (["d6", "b4", "a4"], 3, 2)
    assert [tree.variation_start(node) for node in (3, 5, 6)] == [ROOT, 4, 6]
    assert tree.games() == [Game.replay(tree.rules, tree.start, tree.moves_to(n)) for n in range(9)]


def test_a_move_that_is_there_already_is_not_added_twice():
    tree = Tree.of(GAME)
    assert tree.add(1, "d2") == (tree, 2)


def test_removing_a_move_takes_all_that_follows_it_and_nothing_else():
    tree = grown("d6 b4", "d6 g7 a7", "d6 b4 a1").with_comment(6, "Kept")
    smaller, before = tree.remove(4)
    assert (printed(smaller), before) == ("d6 d2 ( g7 a7 ) f4", 1)
    assert smaller.nodes[-1] == (4, "a7", "Kept")
    assert printed(tree) == "d6 d2 ( b4 a1 ) ( g7 a7 ) f4"


def test_a_comment_is_one_line_of_text():
    assert Tree.of(GAME).with_comment(1, " Too\n\0slow ").nodes[1].comment == "Too slow"


def test_trees_that_print_alike_are_equal():
    assert grown("a1", "d6 b4") == grown("d6 b4", "a1") != grown("a1")
    assert Tree.of(GAME) != Tree.of(GAME).with_comment(ROOT, "Hello")


def test_the_longest_line_is_flat_json_and_is_walked_without_recursion():
    tree = under(range(MOST_MOVES))
    assert Tree.from_data(json.loads(json.dumps(tree.to_data()))) == tree
    assert len(tree.moves_to(tree.end_of())) == MOST_MOVES


@pytest.mark.parametrize(
    ("make", "most", "limit"),
    [
        (lambda n: under(range(n)), MOST_MOVES, "too_long"),
        (lambda n: under([ROOT] * n), MOST_TREE_MOVES, "too_many_moves"),
        (lambda n: under(sorted([*range(0, 2 * n, 2)] * 2)), DEEPEST_NESTING, "too_deep"),
        (lambda n: under([]).with_comment(0, "a" * n), MOST_COMMENT_CHARACTERS, "too_many_words"),
    ],
)
def test_each_limit_is_met_exactly_and_refused_beyond(make, most, limit):
    make(most)
    with pytest.raises(TreeTooBig) as raised:
        make(most + 1)
    assert (raised.value.reason, raised.value.number) == (limit, most)


@pytest.mark.parametrize("damage", [{"parent": 1}, {"parent": "0"}, {"move": ""}, {"comment": 1}])
def test_damaged_data_is_refused(damage):
    data = Tree.of(GAME).to_data()
    data["nodes"][1] |= damage
    for bad in (data, {**data, "nodes": []}, {}, None):
        with pytest.raises(BadTree):
            Tree.from_data(bad)


def test_playing_a_tree_through_finds_an_illegal_move_in_any_variation():
    with pytest.raises(IllegalMove):
        grown("d6 d6").games()
