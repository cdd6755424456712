"""Games as other programs and people write them. Nothing is left out without a warning."""

import json
from pathlib import Path

import pytest

from py_engine import Game
from py_engine.files import read_games, write_game
from py_engine.files.reading import STRETCH
from tests.engine.test_game_files import OTHER_WON, WON, moves, read, refusal

CASES = json.loads(Path(__file__).with_name("game_file_cases.json").read_text(encoding="utf-8"))
EMPTY = "********/********/******** w p p 0 9 0 9 0 0 -1 -1 -1 -1 0 0 1 ids:nodes"
LINK = "https://school.example/games/morris/index.html#"


def warnings(text):
    return [(each["code"], each["line"], each["text"]) for each in read(text).warnings]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["kind"])
def test_each_worked_case(case):
    if case.get("refused"):
        assert refusal(case["text"]).reason == "malformed_move"
    else:
        game = read(case["text"]).game
        assert (game.rules.name, game.position) == (case["rules"], case["position"])


@pytest.mark.parametrize(
    "text",
    [
        "position startpos moves a7 b6 d7 d6 g7 xb6 f6",
        f"I/engine (77): send: position fen {EMPTY} moves a7 b6 d7 d6 g7 xb6\nf6\n[uci] go :(",
        f"{EMPTY} a7 b6 d7 d6 g7xb6 f6",
        "position startpos moves (3,8) (2,8) (3,1) (2,1) (3,2) -(2,8) (2,2)",
        '[Site "PlayOK"]\n[Round "-"]\n\n1. 1 4 2. 2 5 3.\n3x4 6 1-0',
        "1. 1 4 2. 2 5 3. 3 x4 6",
        f"Your go :) ({LINK}opponent=friend&moves=a7,b6,d7,d6,g7xb6,f6). See you at a cafe!",
        f'<a href="{LINK}rules=morris&amp;moves=a7%2Cb6,d7,d6,g7xb6,f6">A game</a>',
        "We played a7 b6\nd7 d6 g7xb6 f6",
        "Moves:a7 b6 d7 d6 g7xb6 f6",
        "I opened a7\nb6 d7 d6 g7xb6 f6",
        "0. a7 b6 1. d7 d6 ± 2. g7xb6 +1.5 f6 +/-",
    ],
)
def test_one_game_is_read_whole_from_every_source(text):
    record = read(text)
    assert (" ".join(record.game.moves), record.warnings) == ("a7 b6 d7 d6 g7xb6 f6", [])
    assert record.game.rules.name == "morris"


def test_a_playok_slide_is_not_taken_for_a_result():
    record = read('[FEN "a1d1g4g7/b4c3e4f6/0/0/1"] 1. 3-2 13-9 2. 15-24x16 1-0', "oware")
    assert (record.game.moves, record.result) == (("g7-d7", "e4-e5", "g4-g1xc3"), "1-0")


def test_a_log_that_repeats_a_growing_game_gives_it_once_and_each_other_position_apart():
    noise = "I/flutter (77): waiting {\n" * STRETCH
    log = [f"> position fen {EMPTY} moves {each}\n> go\n" for each in ("d6", "d6 d2 f4", "a1")]
    games = read_games((noise + "".join(log)).encode())
    assert [each.game.moves for each in games] == [("d6", "d2", "f4"), ("a1",)]


def test_playstrategy_names_its_players_and_both_pits_of_a_move():
    record = read('[P1 "Ama"] [P2 "Kofi"] 1. c1f2 e2b2')
    assert (record.entry.players, record.game.moves) == (("Ama", "Kofi"), ("C", "b"))
    assert [(each["code"], each["text"]) for each in record.warnings] == [
        ("wrong_landing", "1... e2b2")
    ]


def test_a_playstrategy_position_runs_empty_pits_together():
    game = read("3,2S,1S,2S/1S,3,2S,13S 10 17 S 50").game
    assert game.position == "1-0-0-0-2-13-2-1-2-0-0-0-10-17-S"


def test_the_tournament_board_is_written_under_sanmills_name_and_read_under_the_old_one():
    assert '[Variant "Morabaraba"]' in write_game(Game.start("morabaraba-tournament"))
    sanmills = '[Variant "Twelve Men\'s Morris"] a1'
    ours = f'[Rules "morabaraba-tournament"] {sanmills}'
    assert read(ours).game == read(sanmills).game == Game.start("morabaraba-tournament").play("a1")
    assert (warnings(ours), warnings(sanmills)[0][0]) == ([], "nearest_rules")


@pytest.mark.parametrize("quoting", ['[Site "{}"]', "{{see\n{}}}", "; see {}\n"])
def test_a_link_that_a_file_only_quotes_is_not_its_game(quoting):
    assert moves(quoting.format(f"{LINK}moves=a1") + "\nFinal: 1. d6") == "d6"


def test_only_a_friends_link_is_kept_to_be_followed():
    fragment = "opponent=friend&by=link&id=k3&rules=morris&moves=d6"
    assert read(f"Look: {LINK}{fragment}.").entry.friends_link == fragment
    assert read(f"{LINK}moves=d6").entry.friends_link == ""


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("Last week we played F f again\n1. B e", ("unread", 1, "Last week we played F f again")),
        ("1. d6 d2 1-0\nBetter was f4", ("unread", 2, "Better was f4")),
        ("We played /d6\n1. d2", ("unread", 1, "We played /d6")),
        ("1. d6 d2 2. 14 f4", ("unread", 1, "14")),
        ("position startpos moves d6\nbestmove d2", ("unread", 2, "bestmove d2")),
        ("1. d6 d2 (or else f4)", ("unread", 1, "or else f4")),
        ("1. a1 b2 2. d1 d2\n3. g1", ("half_a_move", 2, "3. g1")),
        ("1. D f 2. E c 3. F+3", ("wrong_count", 1, "3. F+3")),
        ("1. D+2 f", ("wrong_count", 1, "1. D+2")),
    ],
)
def test_what_is_left_out_or_does_not_agree_is_reported(text, warning):
    assert warnings(text) == [warning]


@pytest.mark.parametrize(
    "text", ["Group B\n1. F f", 'Ama and Ed\n[Round "1"]\nF f', "We met at a cafe\nF f"]
)
def test_a_title_is_no_move_and_needs_no_warning(text):
    assert (moves(text), warnings(text)) == ("F f", [])


@pytest.mark.parametrize("text", ["1. foo bar", "31\n25", "1. d6 [d2]", "1. d6 -- 2. d2"])
def test_moves_that_cannot_be_read_refuse_the_game(text):
    assert refusal(f'[Rules "morris"]\n{text}').reason == "malformed_move"


@pytest.mark.parametrize("junk", ["x\n", "1. a1 a1\n", "F * ", "{}", "#moves=x ", "12, "])
def test_the_reader_gives_up_before_the_end_of_a_long_stretch_with_no_game(junk):
    unclosed = "\n{"  # It would be reported if it were reached.
    assert refusal(junk * 2 * STRETCH + unclosed).reason != "unclosed"


@pytest.mark.parametrize("game", ["{}\n", '[Round "1"]\n{}\n'])
def test_it_does_not_give_up_on_a_long_file_of_games(game):
    pair = "".join(game.format(" ".join(each)) for each in (WON, OTHER_WON))
    times = STRETCH // len(WON + OTHER_WON)
    assert len(read_games((pair * times).encode())) == 2 * times
