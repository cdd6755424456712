"""A study takes any move and comment, and leaves its game as it was."""

import random

import pytest

from py_engine import Game
from py_engine.errors import GameError
from py_engine.rule_sets import RULE_SETS
from py_engine.study.outlook import EFFORTS, LONGEST_LINE
from py_engine.study.replays import history_of
from py_engine.tree import DEEPEST_NESTING, MOST_COMMENT_CHARACTERS
from tests.engine.browser_tab import Tab


def line(moves="", rules="morris", start=None):
    return {"rules": rules, "start": start, "moves": moves.split()}


class Board:
    """The study board, as the page drives it."""

    def __init__(self, tab, view):
        self.tab, self.view = tab, view

    @classmethod
    def of(cls, moves="", rules="morris"):
        tab = Tab()
        return cls(tab, tab.ask("study_line", line=line(moves, rules)))

    @classmethod
    def of_match(cls, tab, earlier=None, ply=None, is_own=True):
        study = earlier and earlier.view["study"]
        return cls(tab, tab.change("study_match", ply=ply, earlier=study, is_own=is_own))

    def at(self, node):
        self.view["node"] = node
        return self

    def edit(self, op, **fields):
        self.view = self.tab.ask(op, study=self.view["study"], node=self.view["node"], **fields)
        return self

    def tries(self, moves):
        for move in moves.split():
            self.edit("try_move", move=move)
        return self

    @property
    def here(self):
        return self.view["nodes"][self.view["node"]]

    @property
    def game(self):
        nodes = self.view["study"]["tree"]["nodes"]
        return " ".join(nodes[node]["move"] for node in self.view["game_nodes"][1:])

    def __str__(self):
        nodes = self.view["study"]["tree"]["nodes"]
        signs = {"open": "(", "close": ")"}
        words = (
            signs.get(each["kind"]) or "{move} {comment}".format(**nodes[each["node"]])
            for each in self.view["listing"]
        )
        return " ".join(" ".join(words).split()).replace("( ", "(").replace(" )", ")")


def test_a_tried_move_is_a_variation_whose_way_home_is_where_it_left_the_game():
    board = Board.of("d6 d2 f4").at(1).tries("a1 g7")

    assert str(board) == "d6 d2 (a1 g7) f4"
    assert board.here == {"number": 3, "side": 1, "next": board.view["node"], "home": 1}


def test_trying_the_games_own_move_only_steps_on():
    board = Board.of("d6 d2").tries("d6")

    assert (str(board), board.view["node"]) == ("d6 d2", 1)


def test_moves_tried_after_an_unfinished_game_are_not_the_games():
    board = Board.of("d6").at(1).tries("d2 f4")
    assert (board.game, board.here["home"]) == ("d6", 1)

    assert str(board.edit("remove_variation")) == "d6"


@pytest.mark.parametrize(
    ("game", "written"),
    [("d6 d2", "1. d6 d2 (1... d2 2. f4 b4) *"), ("", "1. f4 b4 *")],
    ids=["a game", "no game yet"],
)
def test_a_file_does_not_say_that_those_moves_were_played(game, written):
    def text_of(study):
        return Tab().ask("write_file", **study, heading=None, names=["A", "B"], date="")["text"]

    board = Board.of(game).at(len(game.split())).tries("f4 b4")
    text = text_of(board.view["study"])
    opened = board.tab.ask("read_file", data=text, rules="morris", game=None)

    assert text.splitlines()[-1] == written
    assert text_of({"tree": opened["tree"], "played": None}) == text


def test_only_the_innermost_variation_is_removed_and_never_a_move_of_the_game():
    board = Board.of("d6 d2").at(1).tries("a1 g7").at(3).tries("b4 c4")
    assert str(board) == "d6 d2 (a1 g7 (b4 c4))"

    assert str(board.edit("remove_variation")) == "d6 d2 (a1 g7)"
    assert str(board.edit("remove_variation").edit("remove_variation")) == "d6 d2"
    assert board.view["node"] == 1


def test_a_comment_is_added_changed_and_removed():
    board = Board.of("d6 d2").at(1)

    assert str(board.edit("set_comment", text="Good.")) == "d6 Good. d2"
    assert str(board.edit("set_comment", text=" Or\nnot. ")) == "d6 Or not. d2"
    assert str(board.edit("set_comment", text="")) == "d6 d2"


def test_an_illegal_move_never_enters_a_study():
    with pytest.raises(GameError):
        Board.of("d6").at(1).tries("d6")


def test_an_edit_beyond_a_limit_is_refused_by_name_and_changes_nothing():
    board = Board.of("d6").at(1).edit("set_comment", text="Kept.")
    board.edit("set_comment", text="a" * (MOST_COMMENT_CHARACTERS + 1))

    assert str(board) == "d6 Kept."
    assert board.view["refused"] == {"limit": "too_many_words", "number": MOST_COMMENT_CHARACTERS}


def test_variations_nest_no_deeper_than_the_limit():
    board, game = Board.of(rules="oware"), Game.start("oware")
    while not board.view["refused"]:
        node = board.view["node"]
        first, *others = game.legal_moves()
        move = min(others or [first], key=lambda each: sum(game.play(each).scores))
        board.tries(first).at(node).tries(move)
        game = game.play(move)

    assert board.view["refused"] == {"limit": "too_deep", "number": DEEPEST_NESTING}


def test_studying_a_match_writes_nothing():
    tab = Tab().start("relaxed").play("d6")
    tab.change("hint")
    before = dict(tab.storage)
    Board.of_match(tab, ply=0).tries("a1").edit("set_comment", text="Mine.")

    assert tab.storage == before


def test_a_match_that_has_moved_on_keeps_its_study():
    tab = Tab().start().play("d6 d2")
    first = Board.of_match(tab, ply=1).tries("a1").edit("set_comment", text="Why?")
    again = Board.of_match(tab.undo().play("b4 f4"), first)

    assert str(again) == "d6 b4 (d2) (a1 Why?) f4"
    assert (again.game, again.here["number"]) == ("d6 b4 f4", 3)


@pytest.mark.parametrize(
    ("played_on", "listed", "game"),
    [("d6,a1,g7", "d6 d2 Sound. (a1 g7)", "d6 d2"), ("d6,d2,g7", "d6 d2 Sound. g7", "d6 d2 g7")],
)
def test_a_game_played_on_from_a_study_comes_back_into_it(played_on, listed, game):
    study = Board.of("d6 d2").at(2).edit("set_comment", text="Sound.")
    again = Board.of_match(Tab().open(opponent="friend", moves=played_on), study, is_own=False)

    assert (str(again), again.game, again.here["number"]) == (listed, game, 3)


@pytest.mark.parametrize(
    ("opponent", "result", "played"), [("friend", "", 3), ("friend", "0-1", 2), ("relaxed", "", 2)]
)
def test_only_friends_carry_on_a_file_s_game_and_only_if_it_has_no_result(opponent, result, played):
    tab = Tab().open(opponent=opponent, moves="d6,d2,g7", side="2")
    earlier = Board.of("d6 d2").view["study"]
    view = tab.change(
        "study_match", ply=None, earlier=earlier, is_own=False, heading={"result": result}
    )

    assert (view["study"]["played"], len(view["nodes"])) == (played, 4)


def tree_of(*moves, rules="morris"):
    nodes = [
        {"parent": at - 1, "move": move, "comment": ""} for at, move in enumerate(("", *moves))
    ]
    return {"rules": rules, "start": None, "nodes": nodes}


@pytest.mark.parametrize(
    "study",
    [
        None,
        {"tree": 3, "played": 0},
        {"tree": tree_of("d6")},
        {"tree": tree_of("d6"), "played": 2},
        {"tree": tree_of("d6"), "played": "1"},
        {"tree": tree_of("d6", "d6"), "played": 1},
        {"tree": tree_of(rules="chess"), "played": 0},
    ],
)
def test_a_damaged_study_is_reported(study):
    tab = Tab()

    assert tab.ask("open_study", study=study, node=0) is None
    assert tab.codes == ["damaged_save"]


def test_a_match_is_studied_afresh_if_its_study_was_damaged():
    tab = Tab().start().play("d6")
    view = tab.change("study_match", ply=None, earlier={"tree": 3}, is_own=True)

    assert (str(Board(tab, view)), tab.codes) == ("d6", ["damaged_save"])


def test_a_line_is_replayed_rightly_whatever_was_replayed_before():
    chance, games = random.Random(1), [Game.start("oware"), Game.start("nam-nam")]
    for _ in range(300):
        game = chance.choice(chance.choice(games).history())
        for _ in range(chance.randrange(4)):
            game = game if game.outcome else game.play(chance.choice(game.legal_moves()))
        games.append(game)
        replayed = history_of(line(" ".join(game.moves), game.rules.name))
        assert replayed == game.history()


def test_a_step_in_a_line_that_was_opened_plays_no_move_again(monkeypatch):
    Board.of("d6 d2 f4 b4").at(1).tries("a1 g7 g1")
    monkeypatch.delattr(Game, "play")

    for moves in ("d6 d2 f4 b4", "d6", "d6 a1 g7"):
        assert history_of(line(moves))[-1].moves == tuple(moves.split())


def outlook(game, effort=0):
    answer = Tab().ask(
        "study_outlook", game=game, on_table=None, moves=game["moves"], effort=effort
    )
    return answer["outlook"]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_rule_set_has_a_best_line_that_can_be_played(rules):
    moves = outlook(line(rules=rules))["best_line"]

    assert Game.replay(rules, None, moves).turns_played == LONGEST_LINE


def test_more_effort_looks_deeper():
    first, second = (outlook(line("F", "oware"), effort) for effort in (0, 1))

    assert first["depth"] < second["depth"]
    assert not second["is_deepest"]


@pytest.mark.parametrize(
    ("start", "leader"), [("a1d1g4g7/b4c3e5/0/0/1", 1), ("b4c3e5/a1d1g4g7/0/0/2", 2)]
)
def test_a_forced_win_names_its_winner_and_ends_the_search(start, leader):
    found = outlook(line(start=start), len(EFFORTS) - 2)

    assert (found["leader"], found["is_forced"], found["is_deepest"]) == (leader, True, True)
    assert Game.replay("morris", start, found["best_line"]).outcome.winner == leader


def test_the_lead_is_the_leaders_whoever_is_to_move():
    for turn in "SN":
        found = outlook(line(rules="oware", start=f"3-3-3-3-3-3-3-3-3-3-3-3-0-12-{turn}"))
        assert found["leader"] == 2
        assert found["lead"] > 6
