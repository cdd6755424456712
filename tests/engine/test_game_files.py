from pathlib import Path

import pytest

from py_engine import Game
from py_engine.files import LARGEST_FILE, BadGameFile, read_games, write_game
from py_engine.tree import Tree

SAMPLES = Path(__file__).parents[1] / "samples"
CLUB_NIGHT = (SAMPLES / "club-night.ogn").read_text(encoding="utf-8")
WON = "DfEcFaBbFfAdFcCaEaFeD"
OTHER_WON = "FaEbAfBcAeAdBbEcDeCdFfBaEbFcDe"


def read(text, usual=None):
    (record,) = read_games(text.encode(), usual)
    return record


def moves(text, usual=None):
    return " ".join(read(text, usual).game.moves)


def refusal(data, usual=None):
    with pytest.raises(BadGameFile) as raised:
        read_games(data if isinstance(data, bytes) else data.encode(), usual)
    return raised.value


def test_an_ogn_file_gives_each_game_with_its_names_comments_and_result():
    first, second = read_games(CLUB_NIGHT.encode())
    assert first.entry.players == ('Zoë "Z"', "Kofi")
    assert first.entry.occasion == "Club night · 2031.04.09 · #1"
    assert ("".join(first.game.moves), first.game.scores) == (WON, (25, 7))
    assert first.tree == Tree.of(first.game).with_comment(5, "The first seeds of the game.")
    assert (second.game.turns_played, second.game.outcome) == (14, None)


def test_a_sanmill_file_is_read_along_its_main_line():
    (record,) = read_games((SAMPLES / "morris.pgn").read_bytes())
    assert record.game.position == "a7b4c3d1d2d3e3e4e5/c5f6/0/0/2"
    assert record.game.outcome == (1, "too_few_pieces")
    assert record.tree.nodes[7].comment == "The block was on e3."


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n", "\n\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_file_reads_the_same_however_it_was_saved(encoding, line_end):
    text = CLUB_NIGHT.replace("25-7", "25–7").replace("\n", line_end)
    first, second = read_games(text.encode(encoding))
    assert (first.entry.players[0], first.result) == ('Zoë "Z"', "25-7")
    assert [first.game, second.game] == [each.game for each in read_games(CLUB_NIGHT.encode())]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-32-be", "cp1252"])
def test_a_file_of_moves_with_no_prose_is_still_text(encoding):
    (record,) = read_games("\u00a0".join(WON).encode(encoding))
    assert record.game.moves == tuple(WON)


@pytest.mark.parametrize(
    "text",
    [
        "FfBe",
        "F f B e",
        "F,f,B,e",
        "F; f; B; e",
        "1.Ff 2.Be",
        "1) F f 2.) B e",
        "1. F 1... f 2. B 2… e *",
        "1\tF\tf\n2\tB\te\n",
        '"Move","South","North"\n"1","F","f"\n"2","B","e"\n',
        "Move;South;North\n#N/A;F;f\n2;B;e\n",
        "f f b e",
        "F F B E",
        "F! f?! B $1 e",
        "A game at the cafe\n\nF f\nB e\n\nSent from my phone",
        "Dad\nFfBe",
        "B league final\nFfBe",
        "\x1b[1;32mFf\x1b[0mBe",
        "2031-04-09\n==========\n1. F f 2. B e",
        "1. Our first game\n1. F f 2. B e",
        "Final: 1. F f 2. B e",
        "[event “Club”] [Round 2]\nF {or (E} f (a {)} (b)) B ; then C\ne",
        "  # C c\n% D d\nFfBe",
        "position startpos moves FfBe",
    ],
)
def test_oware_moves_are_read_as_people_write_them(text):
    assert moves(text) == "F f B e"


@pytest.mark.parametrize(
    "text", ["G4-G1XC3", "g4–g1×c3", "g4 — g1 x c3", "g4g1xc3", "1. g4-g1! {Now!}\nxc3 1-0"]
)
def test_mill_moves_are_read_as_people_write_them(text):
    assert moves(f'[FEN "a1d1g4g7/b4c3e4/0/0/1"] {text}') == "g4-g1xc3"


def test_a_title_above_the_tags_names_its_game():
    text = 'Round one\n[South "Ama"]\nF f\n\nRound two\n\n[South "Esi"]\nB e'
    assert [each.entry.title for each in read_games(text.encode())] == ["Round one", "Round two"]


@pytest.mark.parametrize(
    "between", ["\n", "\n\n", " 25-7 ", "\n# South: Ama\n", '\n[Event "Next"]\n', "\n1. "]
)
def test_games_are_told_apart_with_or_without_tags(between):
    text = " ".join(WON) + between + " ".join(OTHER_WON)
    assert ["".join(each.game.moves) for each in read_games(text.encode())] == [WON, OTHER_WON]


def test_one_game_on_several_lines_stays_one_game():
    assert "".join(read(f"{OTHER_WON[:14]}\n\n{OTHER_WON[14:]}").game.moves) == OTHER_WON


def test_oware_played_on_past_25_seeds_opens_at_the_deciding_move():
    record = read(f"{WON}cAd 30-18")
    assert ("".join(record.game.moves), record.left_out, record.other_result) == (WON, 3, "30-18")


def test_a_score_that_counts_the_rows_ends_the_game_by_agreement():
    assert read("1. F 20-28").game.outcome == (2, "agreed")
    resigned = read("1. F 0-1")
    assert (resigned.game.outcome, resigned.other_result) == (None, "0-1")


@pytest.mark.parametrize(
    ("text", "usual", "rules"),
    [
        ("d6 d2", None, "morris"),
        ("d6 d2", "morabaraba-sesotho", "morabaraba-sesotho"),
        ("a1 d2 b2 d3 c3xd2", "morabaraba", "morabaraba-tournament"),
        ("d4 d2", "morabaraba", "morabaraba-sesotho"),
        ('[Variant "Twelve Men’s Morris"] d6', "morris", "morabaraba-tournament"),
        ('[Variant "Nine Men\'s Morris"] [Rules "morris-no-flying"] d6', None, "morris-no-flying"),
        ("F", "nam-nam", "nam-nam"),
        ("F", "morris", "oware"),
    ],
)
def test_the_rules_come_from_the_tags_or_else_from_the_moves(text, usual, rules):
    assert read(text, usual).game.rules.name == rules


def test_sanmill_positions_run_clockwise_from_the_inner_square():
    fen = "O*@*****/*O******/*******@ b p p 2 7 2 6 0 0 0 0 0 0 0 0 1"
    game = read(fen).game
    assert game.position == "d5f6/a7e4/7/6/2"
    assert f'[FEN "{fen}"]\n[SetUp "1"]' in write_game(game)


def test_a_sowing_game_is_written_with_its_captures_and_its_score():
    game = Game.replay("oware", None, [*"DfEcF", "stop"])
    assert write_game(game, ('Zoë "Z"\n', ""), "2031.04.09") == (
        '[Variant "Oware Abapa"]\n[Event "?"]\n[Site "?"]\n[Date "2031.04.09"]\n[Round "?"]\n'
        '[South "Zoë \\"Z\\""]\n[North "?"]\n[Result "20-28"]\n[Rules "oware"]\n\n'
        "1. D f 2. E c 3. F+2 20-28\n"
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1. F f\n2. F e", "line 2: move 3, '2. F', is illegal: that pit is empty"),
        ("1. d6 d6", "line 1: move 2, '1... d6', is illegal: that point is taken"),
        ("a1 b2 d1 d2 g1 b4", "move 5, 'g1', is illegal: it makes a mill"),
        ("1. d9 d2\n2. a1 a4", "line 1: move 1, '1. d9', is not a move"),
        ("F f\nB oops e", "line 2: move 4, 'oops', is not a move"),
        ("F f\nthen B\ne", "line 2: move 3, 'then', is not a move"),
        ("d6\ndd2\na1", "line 2: move 2, 'dd2', is not a move"),
        ("Ff\nBg\nCc", "line 2: move 3, 'Bg', is not a move"),
        ("FfBeXc", "move 5, 'Xc', is not a move"),
        ("F f {good\nB e", "line 1: '{' is never closed"),
        ('F {good\n[Event "Next"]\nB {bad}', "line 1: '{' is never closed"),
        ("F f\n(B e", "line 2: '(' is never closed"),
        ('[FEN "4-4-4\nF', "line 1: the tag '[FEN \"4-4-4' is broken"),
        ('[Variant "El Filja"] d6', "the rules 'El Filja'"),
        ('[FEN "4-4-4-4-4-4-4-4-4-4-4-4-1-0-S"] F', "holds 49 seeds"),
        ("OOO*****/@@******/******** w p r 3 6 2 7 1 0 0 0 0 0 0 0 3", "a mill and its capture"),
        ("", "no game was found"),
        ("Dear parents,\nthe club meets on Friday.", "no game was found"),
        (b"PK\3\4\24\0\6\0FfBe", "not a text file"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(text, message):
    assert message in str(refusal(text))


def test_one_placement_too_many_is_a_slip_and_not_another_game():
    placed = "a1 a4 a7 b4 b2 c3 b6 c5 c4 d1 d2 d5 d3 d6 d7 e4 e3 f2 f4"
    assert refusal(placed, "morris").fault["reason"] == "none_in_hand"
    assert read(placed + " g1", "morris").game.rules.game == "morabaraba"


def test_each_limit_is_met_exactly_and_refused_beyond():
    assert moves("F".ljust(LARGEST_FILE)) == "F"
    assert refusal("F".ljust(LARGEST_FILE + 1)).reason == "too_big"
    assert moves("F" + "(" * 50 + ")" * 50) == "F"
    assert refusal("F" + "(" * 51 + ")" * 51).reason == "too_deep"
    assert read(WON.ljust(5000, "a")).left_out == 5000 - len(WON)
    assert refusal(WON.ljust(5001, "a")).reason == "too_long"
