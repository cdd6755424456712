"""Variations, comments and tags, into a file and out again."""

from random import Random

import pytest

from py_engine import RULE_SETS, Game
from py_engine.files import read_games, write_game
from py_engine.game import STOP
from py_engine.sowing.rules import SowingRules
from py_engine.tree import (
    DEEPEST_NESTING,
    MOST_COMMENT_CHARACTERS,
    MOST_TREE_MOVES,
    ROOT,
    Node,
    Tree,
)
from tests.engine.browser_tab import Tab
from tests.engine.test_game_files import read, refusal

SCRAPS = [
    *'{}()[]";#%\\*\n',
    *("d6", "F f", "1.", "1-0", "stop", "Zoë", "¿qué?", "棋", "South: Ama", '[Event "x"]'),
    *("position startpos moves d6", "morris/#moves=d6", "Too slow."),
]


def random_tree(rules, seed):
    """Every other one begins at a set position, with either side to move."""
    random, start = Random(seed), Game.start(rules)
    for _ in range(seed % 2 * random.randrange(1, 4)):
        start = start.play(random.choice(start.legal_moves()))
    games = [Game.start(rules, start.position)]
    tree, node = Tree.of(games[ROOT]), ROOT
    for _ in range(random.randrange(120)):
        if games[node].outcome or random.random() < 0.15:
            node = random.choice([at for at, game in enumerate(games) if not game.outcome])
        stops = isinstance(RULE_SETS[rules], SowingRules) and random.random() < 0.04
        move = STOP if stops else random.choice(games[node].legal_moves())
        game = games[node].play(move)
        tree, node = tree.add(node, move)
        games[node : node + 1] = [game]
    for node in random.choices(range(len(games)), k=len(games) // 4):
        tree = tree.with_comment(node, " ".join(random.choices(SCRAPS, k=random.randint(1, 4))))
    return tree


def movetext(tree):
    return write_game(tree).partition("\n\n")[2].strip()


@pytest.mark.parametrize("rules", RULE_SETS)
def test_variations_and_comments_are_read_back_as_they_were_written(rules):
    for seed in range(12):
        tree = random_tree(rules, seed)
        record = read(write_game(tree))
        assert (record.tree, record.warnings, record.other_result) == (tree, [], ""), seed
        assert record.game == tree.games()[tree.end_of()]


@pytest.mark.parametrize(
    ("text", "written"),
    [
        (
            "{Hi} d6 (a1 a4 (g7) b2) (g1) d2",
            "{Hi} 1. d6 (1. a1 a4 (1... g7) 2. b2) (1. g1) 1... d2 *",
        ),
        ("d6 d2 ({Or} f4 {this})", "1. d6 d2 (1... f4 {Or this}) *"),
        ("d6 d2 (d2 f4)", "1. d6 d2 (1... d2 2. f4) *"),
        ("a1 b2 d1 d2 g1xb2 (xd2)", "1. a1 b2 2. d1 d2 3. g1xb2 (3. g1xd2) *"),
        ("F (a good move!) f", "1. F {a good move!} 1... f"),
        ("f f b (c a)", "1. F f 2. B (2. C a)"),
    ],
)
def test_a_variation_is_an_alternative_to_the_move_before_it(text, written):
    assert movetext(read(text).tree) == written


@pytest.mark.parametrize(
    ("variation", "kept", "text", "reason"),
    [
        ("1... f4 2. f4 a1", " (1... f4)", "2. f4", "point_taken"),
        ("1... f4 (1... d6) 2. a1", " (1... f4 2. a1)", "1... d6", "point_taken"),
        ("1... d9 2. a1", "", "1... d9", "malformed"),
    ],
)
def test_a_variation_is_kept_up_to_a_bad_move_which_is_reported(variation, kept, text, reason):
    record = read(f"1. d6 d2\n({variation})")
    assert movetext(record.tree) == f"1. d6 d2{kept} *"
    assert record.warnings == [
        {"code": "bad_variation", "line": 2, "number": 0, "text": text, "reason": reason}
    ]


def test_a_tree_at_its_limits_is_read_back_and_a_larger_one_is_reported():
    nodes = [Node(-1, "", "a" * MOST_COMMENT_CHARACTERS), *[Node(ROOT, "d6")] * MOST_TREE_MOVES]
    tree = Tree("morris", None, nodes)
    text = write_game(tree)
    assert read(text).tree == tree
    assert refusal(text.removesuffix("*\n") + "(a1)").reason == "too_many_variations"
    wordy = read(f"d6 {{{'a' * MOST_COMMENT_CHARACTERS}}} d2 {{more}}")
    assert [each["code"] for each in wordy.warnings] == ["comments_cut"]
    deep = "d6" + " (d6" * DEEPEST_NESTING + ")" * DEEPEST_NESTING
    assert len(read(deep).tree.nodes) == DEEPEST_NESTING + 2


def test_a_heading_is_saved_again_whole_and_its_result_only_while_the_game_is_unchanged():
    tab = Tab("oware")

    def opened(text):
        return tab.ask("read_file", data=text, rules="oware", game=None)

    def saved(tree):
        request = {"heading": first["heading"], "names": ["P", "Q"], "date": "2031.04.09"}
        return opened(tab.ask("write_file", tree=tree, played=None, **request)["text"])

    first = opened('Final\n[South "Ama"] [Date "2002.11.05"] [Annotator "Esi"] F (E) f {Oh} 1-0')
    again = saved(first["tree"])
    assert again["tree"] == first["tree"]
    assert (again["heading"]["players"], again["heading"]["result"]) == (["Ama", "Q"], "1-0")
    tags = {tag["name"]: tag["value"] for tag in again["heading"]["tags"]}
    assert tags == {"Title": "Final", "Date": "2002.11.05", "Annotator": "Esi"}
    played_on, _ = Tree.from_data(first["tree"]).add(2, "B")
    assert saved(played_on.to_data())["heading"]["result"] == ""


@pytest.mark.parametrize(
    ("text", "moves", "comment"),
    [
        ("1. F f; a good move\n2. B e", "F f B e", "a good move"),
        ("1. d6 d2; d7 was better\n2. f4", "d6 d2 f4", "d7 was better"),
        ("1. F f ; South: needs to feed\n2. B e", "F f B e", "South: needs to feed"),
        ("1. F f\n; South: needs to feed\n2. B e", "F f B e", "South: needs to feed"),
        ("d6; d2; f4; b4", "d6 d2 f4 b4", ""),
    ],
)
def test_words_after_a_semicolon_are_a_comment_however_they_begin(text, moves, comment):
    (parsed,) = read_games(text.encode())

    assert (" ".join(parsed.game.moves), parsed.tree.nodes[2].comment) == (moves, comment)


def test_words_that_lead_into_a_variation_still_name_its_move():
    (parsed,) = read_games(b"1. F ({Better is} 1. B c) f")

    assert "(1. B {Better is B.}" in movetext(parsed.tree)


@pytest.mark.parametrize("tag", ["[South 'Ama']", "[South ‘Ama’]", "[South «Ama»]", "# south: Ama"])
def test_a_name_reads_the_same_in_any_quotes_and_under_any_case(tag):
    (parsed,) = read_games(f"{tag}\n1. F f".encode())

    assert parsed.entry.players[0] == "Ama"
